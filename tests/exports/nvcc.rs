//! The manual's command for nvcc gives imf's bits, or fails.

use std::fs;
use std::os::unix::fs::symlink;
use std::process::Command;

use anyhow::Result;
use device_host::cost::nvidia_tool;
use device_host::runner::{Runner, Simulator};
use device_host::{Kind, catalogue, inputs};
use imf_dist::export::Export;
use imf_dist::header::c_type;

use crate::compilers::{kernels, kernels_reading, word};
use crate::libdevice::{by_cudas_name, nvidias_library, of_cudas_headers};
use crate::{MANUAL, built, check_each, difference_on, function};

/// The manual's sample with this name.
fn sample(name: &str) -> &'static str {
    let mut blocks = MANUAL.split("```").skip(1).step_by(2).filter_map(|block| Some(block.split_once('\n')?.1));
    blocks.find(|text| text.lines().next().is_some_and(|line| line.ends_with(name))).unwrap()
}

/// What the manual's command makes of `source` with a library, once `edit` has changed the command.
fn compiled(source: &str, library: &[u8], edit: impl Fn(&str) -> String) -> Result<String> {
    let folder = tempfile::tempdir()?;
    let dist = folder.path().join("dist");
    fs::create_dir(&dist)?;
    ["imf.h", "imf_libdevice.h"].iter().try_for_each(|name| symlink(built().join(name), dist.join(name)))?;
    fs::write(dist.join("libdevice.10.bc"), library)?;
    fs::write(folder.path().join("kernel.cu"), source)?;
    nvidia_tool(Command::new("sh").current_dir(&folder).args(["-ec", &edit(sample("device.sh"))]))?;
    Ok(fs::read_to_string(folder.path().join("kernel.ptx")).unwrap_or_default())
}

fn library() -> Vec<u8> {
    fs::read(built().join("libdevice.10.bc")).unwrap()
}

/// The PTX of the manual's command, without one of its options.
fn ptx_without(option: &str, source: &str) -> String {
    compiled(source, &library(), |command| command.replace("-cubin", "-ptx").replace(option, "")).unwrap()
}

fn ptx(source: &str) -> String {
    ptx_without("", source)
}

#[test]
fn the_build_fails_unless_imfs_library_is_read() {
    let source = "extern \"C\" __global__ void kernel(float *x) { *x = expf(*x); }";
    compiled(sample("kernel.cu"), &library(), str::to_owned).unwrap();
    compiled(source, &library(), str::to_owned).unwrap();
    compiled(source, &library()[..1000], str::to_owned).unwrap_err();

    let nvidias = fs::read(nvidias_library()).unwrap();
    compiled(source, &nvidias, |command| command.replace("-include imf_libdevice.h", "")).unwrap();
    assert!(compiled(source, &nvidias, str::to_owned).unwrap_err().to_string().contains("imf_libdevice_was_not_read"));
}

/// As for a build that runs nvcc itself. Only the options can make it refuse NVIDIA's library.
#[test]
fn the_options_work_from_the_environment() {
    let moved = |command: &str| {
        let (start, options) = command.split_at(command.find("-Xcicc").unwrap());
        format!("export NVCC_APPEND_FLAGS=\"{}\"\n{start}", options.trim_end())
    };
    let source = "extern \"C\" __global__ void kernel(float *x) { *x = expf(*x); }";
    compiled(source, &library(), moved).unwrap();
    let refusal = compiled(source, &fs::read(nvidias_library()).unwrap(), moved).unwrap_err();
    assert!(refusal.to_string().contains("imf_libdevice_was_not_read"));
}

fn literal(kind: Kind, word: u64) -> String {
    match kind {
        Kind::F32 => format!("{:e}f", f32::from_bits(word as u32)),
        Kind::F64 => format!("{:e}", f64::from_bits(word)),
        _ => format!("{}({word}ull)", c_type(kind)),
    }
}

/// nvcc's own value is often imf's too. But it is a constant, where imf's code is inline PTX, which nothing folds.
#[test]
fn no_function_of_literals_is_left_to_nvcc() {
    let exports = of_cudas_headers();
    let row = |export: &Export| inputs::typical(function(export), 1);
    let of_literals = |export: &Export, index: usize| literal(export.arguments[index], row(export)[index]);
    let source = kernels_reading(&exports, by_cudas_name, c_type, of_literals);
    let folded = |ptx: &str| {
        let is_constant = |export: &Export| {
            let code = ptx.split(&format!(".entry {}(", function(export).kernel())).nth(1).unwrap();
            !code.split(".entry").next().unwrap().contains("inline asm")
        };
        let inexact = exports.iter().filter(|export| function(export).limit() > 0.0);
        Vec::from_iter(inexact.filter(|export| is_constant(export)).map(|export| export.name))
    };
    let ptx = ptx(&source);
    assert_eq!(folded(&ptx), [] as [&str; 0]);
    let simulator = Simulator::new(&ptx).unwrap();
    check_each(&exports, |function| difference_on(&simulator, function, &inputs::typical(function, 1)));
    assert!(folded(&ptx_without("-Xcicc --Xopt -Xcicc -disable-fp-call-folding", &source)).contains(&"expf"));
}

/// LLVM knows quicker ways to these, with other roundings.
#[test]
fn a_power_with_one_literal_is_still_imfs() {
    let powers = Vec::from_iter(Export::all().into_iter().filter(|export| ["powf", "pow"].contains(&export.name)));
    for (place, value) in [(0, 2.0), (0, 10.0), (1, 2.0), (1, 0.5), (1, -0.5), (1, -1.0), (1, 3.0_f64)] {
        let bits = |kind| if kind == Kind::F32 { (value as f32).to_bits().into() } else { value.to_bits() };
        let read = |export: &Export, index| match export.arguments[index] {
            kind if index == place => literal(kind, bits(kind)),
            kind => word(c_type(kind), index),
        };
        let simulator = Simulator::new(&ptx(&kernels_reading(&powers, by_cudas_name, c_type, read))).unwrap();
        check_each(&powers, |function| {
            let mut arguments = inputs::typical(function, 1000);
            arguments.iter_mut().skip(place).step_by(2).for_each(|word| *word = bits(function.arguments[0]));
            difference_on(&simulator, function, &arguments)
        });
    }
}

#[test]
fn a_body_that_the_host_shares_is_not_contracted() {
    let body = "KERNEL(kernel_expf, 1, 1, float x = from_word<float>(x_words[0]); result(0, x * expf(x) + x);)";
    let (source, expf) = (kernels(&[], Export::prototype) + body, catalogue::find("expf").unwrap());
    let arguments = inputs::typical(expf, 300);
    let on_host = arguments.iter().map(|&x| f32::from_bits(x as u32)).map(|x| (x * imf::expf(x) + x).to_bits().into());
    let (on_host, run) = (Vec::<u64>::from_iter(on_host), |ptx: String| Simulator::new(&ptx)?.run(expf, &arguments));
    assert_eq!(run(ptx(&source)).unwrap(), on_host);
    assert_ne!(run(ptx_without("-fmad=false", &source)).unwrap(), on_host);
}
