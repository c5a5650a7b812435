//! CORE-MATH's correctly rounded functions, from the library that `benches/core-math` builds.

use anyhow::{Context, Result};
use libloading::Library;

use super::Loop;
use crate::Function;

/// A loop over CORE-MATH's twin of a function of `imf::cr`. Any other function has none.
pub fn core_math(function: &Function) -> Result<Option<Loop>> {
    type Each = unsafe extern "C" fn(*const *const u8, *mut u8, usize);
    let Some(name) = function.name.strip_prefix("cr::") else { return Ok(None) };
    // SAFETY: the library has no initialiser, and each of its loops has this type.
    let (each, library) = unsafe {
        let library = Library::new("libimf_core_math.so").context("CORE-MATH is missing: `./dev speed` builds it")?;
        (*library.get::<Each>(format!("loop_{name}").as_bytes())?, library)
    };
    let (arity, width) = (function.arguments.len(), function.results[0].width() as usize / 8);
    Ok(Some(Box::new(move |inputs, outputs| {
        let (_stays_loaded, output) = (&library, outputs[0].bytes_mut());
        assert!(inputs.len() == arity && inputs.iter().all(|input| input.bytes().len() == output.len()));
        let inputs: Vec<_> = inputs.iter().map(|input| input.bytes().as_ptr()).collect();
        // SAFETY: the columns are as many and as long as the loop needs.
        unsafe { each(inputs.as_ptr(), output.as_mut_ptr(), output.len() / width) }
    })))
}
