//! Ordinary C++ gives the same results through NVRTC and the simulator as through g++ and the host.

use std::process::Command;

use libloading::Library;
use ptx_sim::{Error, Launch, Memory, Module};

use crate::nvrtc;

const PRELUDE: &str = include_str!("prelude.h");
const ARITHMETIC: &str = include_str!("arithmetic.cu");
const COOPERATION: &str = include_str!("cooperation.cu");
const NARROW: &str = include_str!("narrow.cu");

// As in `prelude.h`.
const BLOCK: u32 = 128;
const THREADS: usize = 512;
type Inputs = [[u64; 4]; THREADS];
type Outputs = Vec<[u64; 2]>;

/// 100 / 7, and then edge values and random numbers of every length.
fn inputs() -> Inputs {
    const EDGES: [u64; 8] = [0, 1, u64::MAX, 1 << 63, (1 << 63) - 1, 1 << 32, (1 << 32) - 1, 1 << 31];
    let mut random = fastrand::Rng::with_seed(11);
    let mut word = || match random.u8(..4) {
        0 => EDGES[random.usize(..EDGES.len())],
        1 => random.u64(..) >> random.u32(..64),
        _ => random.u64(..),
    };
    std::array::from_fn(|thread| if thread == 0 { [100, 0, 7, 0] } else { std::array::from_fn(|_| word()) })
}

fn on_simulator(module: &Module, kernel: &str) -> Result<Outputs, Error> {
    let mut memory = Memory::new();
    let params = [memory.upload(&inputs()), memory.upload(&[[0u64; 2]; THREADS])];
    let launch = Launch { shared_bytes: 8 * BLOCK, ..Launch::linear(THREADS as u32, BLOCK) };
    module.launch(kernel, &launch, &params, &mut memory)?;
    memory.download(params[1], THREADS)
}

fn compile_for_host(source: &str) -> Library {
    let folder = tempfile::tempdir().unwrap();
    std::fs::write(folder.path().join("cases.cpp"), source).unwrap();
    let arguments = ["-std=c++17", "-O1", "-ffp-contract=off", "-shared", "-fPIC", "cases.cpp", "-o", "cases.so"];
    assert!(
        Command::new("g++").current_dir(&folder).args(arguments).args(nvrtc::includes()).status().unwrap().success()
    );
    // SAFETY: the library has no initialisers.
    unsafe { Library::new(folder.path().join("cases.so")) }.unwrap()
}

fn on_host(library: &Library, kernel: &str) -> Outputs {
    let mut outputs = vec![[0; 2]; THREADS];
    type Case = unsafe extern "C" fn(&Inputs, *mut [u64; 2]);
    // SAFETY: `prelude.h` gives every case this signature, and these sizes.
    unsafe { library.get::<Case>(kernel.as_bytes()).unwrap()(&inputs(), outputs.as_mut_ptr()) };
    outputs
}

/// Compares every case in each build. Each kernel named `bug_...` must instead fail with the error given for it.
fn compare(cases: &str, builds: &[&[&str]], bugs: &[(&str, &str)]) {
    let source = format!("{PRELUDE}{cases}");
    let library = compile_for_host(&source);
    for build in builds {
        let ptx = nvrtc::compile(&source, &[&["-std=c++17", "--device-int128", "--fmad=false"], *build].concat());
        let quote = |error: Error| {
            let line = error.line().and_then(|line| ptx.lines().nth(line as usize - 1));
            format!("{build:?}: {error}\n{}", line.unwrap_or_default())
        };
        let module = Module::parse(&ptx).map_err(quote).unwrap();
        let kernels = Vec::from_iter(module.kernels().filter(|kernel| !kernel.starts_with("bug_")));
        assert_eq!(kernels.len(), cases.matches("\nCASE(").count() + cases.matches("\nEXPECT(").count());
        for kernel in kernels {
            let found = on_simulator(&module, kernel).unwrap_or_else(|error| panic!("{kernel} {}", quote(error)));
            for ((found, expected), inputs) in found.into_iter().zip(on_host(&library, kernel)).zip(inputs()) {
                assert_eq!(found, expected, "{kernel} {build:?} of {inputs:x?}");
            }
        }
        for (kernel, cause) in bugs {
            let message = on_simulator(&module, kernel).map(drop).expect_err(kernel).to_string();
            assert!(message.contains(cause), "{kernel} {build:?}: {message}");
        }
    }
}

#[test]
fn arithmetic() {
    compare(ARITHMETIC, &[&["-arch=compute_75"], &["-arch=compute_120a"], &["-G"]], &[]);
}

#[test]
fn cooperation() {
    let bugs = [
        ("bug_tree_without_barrier", "data race"),
        ("bug_tree_in_lockstep", "data race"),
        ("bug_last_block_without_fence", "data race"),
        ("bug_last_block_without_readers_fence", "the reader has no fence"),
        ("bug_copy_without_wait", "has not been waited for"),
        ("bug_maximum_of_unwritten", "which nothing had written"),
        ("bug_histogram_without_atomics", "data race"),
        ("bug_barrier_in_branch", "divergent barrier"),
        ("bug_shuffle_from_exited", "use of an undefined value"),
        ("bug_halo", "offset 512 of shared array"),
    ];
    compare(COOPERATION, &[&["-arch=compute_80"], &["-arch=compute_120"]], &bugs);
}

/// CUDA's headers convert by these instructions on the device, and in software on the host.
#[test]
fn narrow_floats() {
    compare(NARROW, &[&["-arch=compute_100a"]], &[]);
}
