//! Compiles CUDA C++ to PTX.

use std::ffi::{CStr, CString, c_char, c_int, c_void};
use std::ptr::{null, null_mut};

use libloading::Library;

type Program = *mut c_void;
type Texts = *const *const c_char;
type Create = unsafe extern "C" fn(*mut Program, *const c_char, *const c_char, c_int, Texts, Texts) -> c_int;
type Compile = unsafe extern "C" fn(Program, c_int, Texts) -> c_int;
type Size = unsafe extern "C" fn(Program, *mut usize) -> c_int;
type Fetch = unsafe extern "C" fn(Program, *mut u8) -> c_int;

/// The options that find CUDA's headers.
pub fn includes() -> [String; 2] {
    let headers = format!("{}/include", std::env::var("CUDA_HOME").expect("CUDA_HOME, which `./dev exec` sets"));
    [format!("-I{headers}"), format!("-I{headers}/cccl")]
}

pub fn compile(source: &str, options: &[&str]) -> String {
    let includes = includes();
    let options = options.iter().copied().chain(includes.iter().map(String::as_str));
    let options = Vec::from_iter(options.map(|option| CString::new(option).unwrap()));
    let options = Vec::from_iter(options.iter().map(|option| option.as_ptr()));
    let (source, mut program) = (CString::new(source).unwrap(), null_mut());
    // SAFETY: the signatures are those of `nvrtc.h`, and each buffer has the size that NVRTC asks for.
    unsafe {
        let nvrtc = Library::new("libnvrtc.so.13").unwrap();
        let create = nvrtc.get::<Create>(b"nvrtcCreateProgram").unwrap();
        assert_eq!(create(&mut program, source.as_ptr(), null(), 0, null(), null()), 0);
        let text = |name: &str| {
            let mut size = 0;
            nvrtc.get::<Size>(format!("nvrtcGet{name}Size").as_bytes()).unwrap()(program, &mut size);
            let mut bytes = vec![0; size];
            nvrtc.get::<Fetch>(format!("nvrtcGet{name}").as_bytes()).unwrap()(program, bytes.as_mut_ptr());
            CStr::from_bytes_until_nul(&bytes).unwrap().to_str().unwrap().to_owned()
        };
        let compile = nvrtc.get::<Compile>(b"nvrtcCompileProgram").unwrap();
        assert_eq!(compile(program, options.len() as c_int, options.as_ptr()), 0, "{}", text("ProgramLog"));
        text("PTX")
    }
}
