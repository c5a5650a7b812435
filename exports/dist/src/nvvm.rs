//! NVIDIA's libNVVM, and `imf.ltoir`, which it makes for nvJitLink.

use std::ffi::{CStr, c_char, c_int, c_void};
use std::path::{Path, PathBuf};
use std::{env, fs, ptr};

use anyhow::{Context, Result, ensure};
use libloading::Library;

use crate::bitcode::Tier;

type Program = *mut c_void;
type Status = c_int;

/// nvJitLink takes code for its target's architecture or an older one. The last two leave the library's question for the
/// architecture to that link, so that each GPU still gets its own instructions.
const LTO_OPTIONS: [&CStr; 4] = [c"-gen-lto", c"-arch=compute_75", c"-Xlnk", c"-nvvm-reflect-enable=false"];

/// Turns a folder's `libdevice.10.bc` into `imf.ltoir` beside it.
pub fn write_lto_ir(folder: &Path) -> Result<()> {
    let (input, output) = (Tier::Default.path(folder), folder.join("imf.ltoir"));
    let bitcode = fs::read(&input).with_context(|| format!("cannot read {}", input.display()))?;
    let lto_ir = compile(&bitcode, None, &LTO_OPTIONS)?;
    fs::write(&output, lto_ir).with_context(|| format!("cannot write {}", output.display()))
}

/// The path of libNVVM.
pub fn library() -> Result<PathBuf> {
    let home = PathBuf::from(env::var_os("CUDA_HOME").unwrap_or_else(|| "/usr/local/cuda".into()));
    // The first is where NVIDIA's Python package puts it, and the second where the toolkit does.
    let mut paths = ["lib/libnvvm.so.4", "nvvm/lib64/libnvvm.so.4"].into_iter().map(|path| home.join(path));
    paths.find(|path| path.exists()).context("libNVVM is not in CUDA_HOME: run this through `./dev exec`")
}

/// Compiles a module, as text or bitcode, with as much of `libdevice` as it calls.
pub fn compile(module: &[u8], libdevice: Option<&[u8]>, options: &[&CStr]) -> Result<Vec<u8>> {
    type Lifetime = unsafe extern "C" fn(*mut Program) -> Status;
    type Add = unsafe extern "C" fn(Program, *const u8, usize, *const c_char) -> Status;
    type Compile = unsafe extern "C" fn(Program, c_int, *const *const c_char) -> Status;
    let options = Vec::from_iter(options.iter().map(|option| option.as_ptr()));

    // SAFETY: the signatures are those of `nvvm.h`, and each buffer has the size that is passed or was asked for.
    unsafe {
        // Other threads may still be using the library, so it is never unloaded.
        let nvvm = Box::leak(Box::new(Library::new(library()?)?));
        let mut program = ptr::null_mut();
        ensure!(nvvm.get::<Lifetime>(b"nvvmCreateProgram")?(&mut program) == 0, "libNVVM made no program");
        let add_lazily = nvvm.get::<Add>(b"nvvmLazyAddModuleToProgram")?;
        let statuses = [
            nvvm.get::<Add>(b"nvvmAddModuleToProgram")?(program, module.as_ptr(), module.len(), c"imf".as_ptr()),
            libdevice.map_or(0, |bitcode| add_lazily(program, bitcode.as_ptr(), bitcode.len(), ptr::null())),
            nvvm.get::<Compile>(b"nvvmCompileProgram")?(program, options.len() as c_int, options.as_ptr()),
        ];
        let compiled = statuses == [0; 3];
        let output = fetch(nvvm, program, if compiled { "nvvmGetCompiledResult" } else { "nvvmGetProgramLog" })?;
        nvvm.get::<Lifetime>(b"nvvmDestroyProgram")?(&mut program);
        ensure!(compiled, "libNVVM returned {statuses:?}:\n{}", text(&output));
        Ok(output)
    }
}

/// Fetches one of a program's outputs. NVRTC and nvJitLink give theirs in the same way.
///
/// # Safety
///
/// `program` is alive, and `getter` names a function that copies as many bytes as `{getter}Size` gives.
pub unsafe fn fetch(library: &Library, program: *mut c_void, getter: &str) -> Result<Vec<u8>> {
    type Get<T> = unsafe extern "C" fn(Program, *mut T) -> Status;
    let mut size = 0;
    // SAFETY: the buffer has the size that the library asks for.
    unsafe {
        let measure = library.get::<Get<usize>>(format!("{getter}Size").as_bytes())?;
        ensure!(measure(program, &mut size) == 0, "{getter}Size failed");
        let mut bytes = vec![0; size];
        ensure!(
            size == 0 || library.get::<Get<u8>>(getter.as_bytes())?(program, bytes.as_mut_ptr()) == 0,
            "{getter} failed"
        );
        Ok(bytes)
    }
}

/// An output that is text, without its final NUL.
pub fn text(output: &[u8]) -> String {
    String::from_utf8_lossy(output).trim_end_matches('\0').to_owned()
}
