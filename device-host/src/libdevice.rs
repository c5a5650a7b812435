//! CUDA's own functions as kernels with `device-nvptx`'s names and parameters, compiled by NVRTC. They are peers: run
//! and measured, never read.

use std::fmt::Write;
use std::path::PathBuf;

use anyhow::{Result, anyhow, ensure};
use cudarc::nvrtc::{CompileError, CompileOptions, compile_ptx_with_opts};

use crate::{Function, Group, Kind};

/// The twin of `device-nvptx`'s kernel body.
const PRELUDE: &str = include_str!("libdevice.cu");

/// The folder of CUDA's headers, which only the functions of 16 bits and fewer and the complex ones need.
fn headers() -> PathBuf {
    PathBuf::from(std::env::var_os("CUDA_HOME").unwrap_or_else(|| "/usr/local/cuda".into())).join("include")
}

/// The folder of CUDA's C++ library, which has had one of its own since CUDA 13.
fn library_headers() -> PathBuf {
    Some(headers().join("cccl")).filter(|folder| folder.exists()).unwrap_or_else(headers)
}

fn needs_headers(function: &Function) -> bool {
    function.group() == Group::Minifloat
        || function.arguments.iter().chain(function.results).any(|kind| matches!(kind.lane(), Kind::F16 | Kind::Bf16))
}

/// Whether CUDA has the function, and this machine can compile it for `arch`.
pub fn has(function: &Function, arch: u32) -> bool {
    function.cuda.is_some() && arch >= function.cuda_from && check_headers(function).is_ok()
}

/// Fails if CUDA's function needs headers that this machine lacks.
pub fn check_headers(function: &Function) -> Result<()> {
    let is_complex = function.group() == Group::Complex;
    let header = if is_complex { library_headers().join("cuda/std/complex") } else { headers().join("cuda_fp16.h") };
    let lacking = function.cuda.is_some() && (is_complex || needs_headers(function)) && !header.exists();
    ensure!(!lacking, "{} was not found: set CUDA_HOME, or run this through `./dev lab`", header.display());
    Ok(())
}

pub(crate) fn c_type(kind: Kind) -> &'static str {
    match kind {
        Kind::Bool => "bool",
        Kind::I16 => "short",
        Kind::U16 => "unsigned short",
        Kind::I32 => "int",
        Kind::U32 => "unsigned",
        Kind::I64 => "long long",
        Kind::U64 => "unsigned long long",
        Kind::F16 => "__half",
        Kind::Bf16 => "__nv_bfloat16",
        Kind::F32 => "float",
        Kind::F64 => "double",
        Kind::F16x2 => "__half2",
        Kind::Bf16x2 => "__nv_bfloat162",
    }
}

/// The statement that computes results `y0`, `y1`... from arguments `x0`, `x1`...
pub(crate) fn call(function: &Function) -> String {
    let name = function.cuda.unwrap_or_default();
    let mut arguments: Vec<_> = (0..function.arguments.len()).map(|index| format!("x{index}")).collect();
    if function.takes_slice {
        let element = c_type(function.arguments[0]);
        return format!("{element} x[] = {{{}}}; y0 = {name}({}, x);", arguments.join(", "), arguments.len());
    }
    // Only `nan` has no arguments here, and C's takes a tag.
    arguments.extend(function.arguments.is_empty().then(|| "\"\"".to_owned()));
    let (first_stored, assignment) = if function.cuda_stores { (0, "") } else { (1, "y0 = ") };
    arguments.extend((first_stored..function.results.len()).map(|index| format!("&y{index}")));
    // The results' names would hide the Bessel functions `y0` and `y1`.
    format!("{assignment}::{name}({});", arguments.join(", "))
}

fn kernel(name: &str, arguments: &[Kind], results: &[Kind], call: &str) -> String {
    let mut body = String::new();
    for (index, &kind) in arguments.iter().enumerate() {
        let _ = write!(body, "auto x{index} = from_word<{}>(x_words[{index}]); ", c_type(kind));
    }
    for (index, &kind) in results.iter().enumerate() {
        let _ = write!(body, "{} y{index}; ", c_type(kind));
    }
    body += call;
    for index in 0..results.len() {
        let _ = write!(body, " result({index}, y{index});");
    }
    format!("KERNEL({name}, {}, {}, {body})\n", arguments.len(), results.len())
}

/// Compiles a kernel for each of the functions that CUDA [`has`], and the identity kernel, to PTX.
pub fn compile(functions: &[&Function], arch: u32) -> Result<String> {
    let functions: Vec<_> = functions.iter().copied().filter(|function| has(function, arch)).collect();
    let mut source = PRELUDE.to_owned();
    source += &kernel("kernel_identity", &[Kind::F32], &[Kind::F32], "y0 = x0;");
    source.extend(functions.iter().map(|function| kernel_of(function)));
    compile_source(&source, &functions, arch)
}

/// C++ for the host: for each of these conversions, a C function with its kernel's name that takes a row of arguments to
/// one of results by CUDA's header. It needs `-I` and the folder that comes with it.
pub fn for_host(functions: &[&Function]) -> (String, PathBuf) {
    let frame = "#include <cstring>\n\
        template <class T> T from_word(unsigned long long word) { T x; memcpy((void *)&x, &word, sizeof x); return x; }\n\
        #define KERNEL(name, arguments, results, ...) \
        extern \"C\" void name(const unsigned long long *x_words, unsigned long long *y_words) { \
        auto result = [&](int index, auto y) { memcpy(y_words + index, &y, sizeof y); }; __VA_ARGS__ }\n";
    let kernels: String = functions.iter().map(|function| kernel_of(function)).collect();
    (format!("{}{frame}{kernels}", include_str!("minifloats.cu")), headers())
}

fn kernel_of(function: &Function) -> String {
    kernel(&function.kernel(), function.arguments, function.results, &call(function))
}

/// The release of CUDA whose functions NVRTC compiles in.
pub fn version() -> Result<String> {
    check_compiler()?;
    let (mut major, mut minor) = (0, 0);
    // SAFETY: the library is there, and the function writes two numbers.
    unsafe { cudarc::nvrtc::sys::nvrtcVersion(&mut major, &mut minor) }.result()?;
    Ok(format!("CUDA {major}.{minor}"))
}

fn check_compiler() -> Result<()> {
    // SAFETY: this only tries to load NVIDIA's library.
    ensure!(unsafe { cudarc::nvrtc::sys::is_culib_present() }, "NVRTC was not found: run this through `./dev lab`");
    Ok(())
}

/// Compiles kernels that call these functions to PTX.
pub(crate) fn compile_source(kernels: &str, functions: &[&Function], arch: u32) -> Result<String> {
    check_compiler()?;
    let mut source = String::new();
    if functions.iter().any(|function| needs_headers(function)) {
        source += "#include <cuda_fp16.h>\n#include <cuda_bf16.h>\n";
    }
    if functions.iter().any(|function| function.group() == Group::Minifloat) {
        source += include_str!("minifloats.cu");
    }
    if functions.iter().any(|function| function.group() == Group::Complex) {
        source += include_str!("complex.cu");
    }
    source += include_str!("activations.cu");
    source += kernels;
    let options = CompileOptions {
        include_paths: [headers(), library_headers()].map(|folder| folder.display().to_string()).into(),
        options: vec![format!("--gpu-architecture=compute_{arch}"), "--std=c++17".to_owned()],
        ..CompileOptions::default()
    };
    match compile_ptx_with_opts(source, options) {
        Ok(ptx) => Ok(ptx.to_src()),
        Err(CompileError::CompileError { log, .. }) => Err(anyhow!("NVRTC: {}", log.to_string_lossy())),
        Err(other) => Err(anyhow!("NVRTC: {other}")),
    }
}
