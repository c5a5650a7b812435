//! `imf.h` through NVRTC, linked with `imf.ltoir` by nvJitLink.

use std::collections::HashSet;
use std::ffi::{CString, c_char, c_int, c_void};
use std::sync::LazyLock;
use std::{fs, ptr};

use anyhow::{Result, ensure};
use imf_dist::export::Export;
use imf_dist::nvvm::{self, fetch, text};
use libloading::Library;
use regex::Regex;

use crate::compilers::kernels;
use crate::libdevice::check_bits;
use crate::{built, cuda_home};

type Handle = *mut c_void;
type Texts = *const *const c_char;

/// Calls a function with a count of options, and the options.
fn with_options<T>(options: &[&str], function: impl FnOnce(c_int, Texts) -> T) -> T {
    let options = Vec::from_iter(options.iter().map(|&option| CString::new(option).unwrap()));
    function(options.len() as c_int, Vec::from_iter(options.iter().map(|option| option.as_ptr())).as_ptr())
}

/// NVRTC's LTO-IR. It finds no header but imf's, unless an option says where, and a warning is an error.
pub fn nvrtc(source: &str, options: &[&str]) -> Result<Vec<u8>> {
    // SAFETY: loading it runs nothing of ours.
    static NVRTC: LazyLock<Library> = LazyLock::new(|| unsafe { Library::new("libnvrtc.so.13") }.unwrap());
    type Create = unsafe extern "C" fn(*mut Handle, *const c_char, *const c_char, c_int, Texts, Texts) -> c_int;
    let (source, include, mut program) = (CString::new(source)?, format!("-I{}", built().display()), ptr::null_mut());
    // SAFETY: the signatures are those of `nvrtc.h`.
    unsafe {
        let create = NVRTC.get::<Create>(b"nvrtcCreateProgram")?;
        assert_eq!(create(&mut program, source.as_ptr(), ptr::null(), 0, ptr::null(), ptr::null()), 0);
        let compile = NVRTC.get::<unsafe extern "C" fn(Handle, c_int, Texts) -> c_int>(b"nvrtcCompileProgram")?;
        let status = with_options(&[&["-dlto", &include], options].concat(), |count, all| compile(program, count, all));
        let log = text(&fetch(&NVRTC, program, "nvrtcGetProgramLog")?);
        ensure!(status == 0 && log.is_empty(), "NVRTC returned {status}:\n{log}");
        fetch(&NVRTC, program, "nvrtcGetLTOIR")
    }
}

/// The PTX that nvJitLink makes of a module and imf's.
fn link(module: &[u8], options: &[&str]) -> String {
    // SAFETY: loading it runs nothing of ours.
    static LINKER: LazyLock<Library> = LazyLock::new(|| unsafe { Library::new("libnvJitLink.so.13") }.unwrap());
    static IMF: LazyLock<Vec<u8>> = LazyLock::new(|| {
        nvvm::write_lto_ir(built()).unwrap();
        fs::read(built().join("imf.ltoir")).unwrap()
    });
    const INPUT_LTOIR: c_int = 3;
    type Create = unsafe extern "C" fn(*mut Handle, c_int, Texts) -> c_int;
    type Add = unsafe extern "C" fn(Handle, c_int, *const u8, usize, *const c_char) -> c_int;
    let (options, mut link) = ([&["-lto", "-ptx", "-no-cache"], options].concat(), ptr::null_mut());
    // SAFETY: the signatures are those of `nvJitLink.h`, and each module has the size that is passed.
    unsafe {
        let create = LINKER.get::<Create>(b"nvJitLinkCreate").unwrap();
        assert_eq!(with_options(&options, |count, all| create(&mut link, count, all)), 0);
        let add = LINKER.get::<Add>(b"nvJitLinkAddData").unwrap();
        let added = [module, &IMF].map(|ir| add(link, INPUT_LTOIR, ir.as_ptr(), ir.len(), c"module".as_ptr()));
        let linked = LINKER.get::<unsafe extern "C" fn(Handle) -> c_int>(b"nvJitLinkComplete").unwrap()(link);
        let read = |getter| text(&fetch(&LINKER, link, getter).unwrap());
        assert_eq!((added, linked), ([0; 2], 0), "{}", read("nvJitLinkGetErrorLog"));
        read("nvJitLinkGetLinkedPtx")
    }
}

/// The PTX of a program that has CUDA's headers, with options that NVRTC and nvJitLink both take.
pub fn linked(source: &str, options: &[&str]) -> String {
    linked_with(source, options, options)
}

/// The same with options for each. Only imf's rare paths may stay out of line, and those have rustc's names.
fn linked_with(source: &str, options: &[&str], link_options: &[&str]) -> String {
    let includes = ["include", "include/cccl"].map(|folder| format!("-I{}", cuda_home().join(folder).display()));
    let source = format!("#include <cuda/std/cstdint>\nusing namespace cuda::std;\n{source}");
    let ptx = link(&nvrtc(&source, &[options, &[&includes[0], &includes[1]]].concat()).unwrap(), link_options);
    let (function, rusts) =
        (Regex::new(r"\.func.*").unwrap(), Regex::new(r"^\.func.* (_ZN.*17h[0-9a-f]{16}E|_R)").unwrap());
    let calls = function.find_iter(&ptx).map(|head| head.as_str()).filter(|head| !rusts.is_match(head));
    assert_eq!(Vec::from_iter(calls), [] as [&str; 0]);
    assert!(!ptx.contains(".extern") && !ptx.contains("reflect"));
    ptx
}

fn named(names: &[&str]) -> Vec<&'static Export> {
    Export::all().into_iter().filter(|export| names.contains(&export.name)).collect()
}

#[test]
fn the_header_needs_no_other_and_leaves_the_integers_names_free() {
    let kernel = "extern \"C\" __global__ void kernel(float *x) { *x = imf::exp(*x) + imf_half2float(imf_expf16(0)); }";
    let integers = "typedef long int64_t;\n#define uint16_t unsigned short\n";
    let kept = "__device__ long *wide(int64_t *x, uint16_t) { return x; }\n";
    let include = "#include \"imf.h\"\n";
    for source in [[integers, include, kept, kernel], [include, integers, kept, kernel]].map(|parts| parts.concat()) {
        for option in ["-std=c++11", "-default-device"] {
            let ptx = link(&nvrtc(&source, &["-arch=sm_75", option]).unwrap(), &["-arch=sm_75"]);
            assert!(!ptx.contains(".func") && !ptx.contains("call"), "{ptx}");
        }
    }
}

/// The link, and not the making of `imf.ltoir`, answers the question for the architecture.
#[test]
fn each_architecture_gets_its_own_instructions() {
    let exports = named(&["fp16::hadd<bf16>", "fminimumf", "cr::exp", "sin", "sincosf"]);
    for arch in [75, 89, 90, 100, 120] {
        let ptx = linked(&kernels(&exports, Export::prototype), &[&format!("-arch=sm_{arch}")]);
        assert_eq!((ptx.contains("min.NaN.f32"), ptx.contains("add.rn.bf16")), (arch >= 80, arch >= 90), "sm_{arch}");
        check_bits(&ptx, &exports);
    }
}

#[test]
fn a_function_of_each_type_gives_the_hosts_bits_under_fast_math() {
    let (mut exports, mut types) = (Export::all(), HashSet::new());
    exports.retain(|export| types.insert((export.arguments, export.results)));
    let options = ["-ftz=true", "-prec-div=false", "-prec-sqrt=false", "-arch=sm_90"];
    let link_options = ["-ftz=1", "-prec-div=0", "-prec-sqrt=0", "-arch=sm_90"];
    check_bits(&linked_with(&kernels(&exports, Export::prototype), &options, &link_options), &exports);
}

#[test]
#[ignore = "compiles every export once more"]
fn every_export_gives_the_hosts_bits() {
    check_bits(&linked(&kernels(&Export::all(), Export::prototype), &["-arch=sm_90"]), &Export::all());
}
