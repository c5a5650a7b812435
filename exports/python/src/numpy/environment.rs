//! NumPy casts arrays and rounds Python's scalars outside the inner loop, so a whole call needs the default environment.

use std::sync::OnceLock;

use imf::dispatch::{check_environment, in_default_environment};
use pyo3::ffi::PyObject;
use pyo3::prelude::*;

use super::api::{Ufunc, Vectorcall};

/// NumPy calls every ufunc by one function.
static NUMPYS_CALL: OnceLock<Vectorcall> = OnceLock::new();

/// Makes each call of a ufunc run in the default floating-point environment.
///
/// # Safety
///
/// The object is a ufunc that no other thread has yet.
pub unsafe fn guard(ufunc: &Bound<'_, PyAny>) {
    // SAFETY: the caller's promise.
    let vectorcall = unsafe { &mut (*ufunc.as_ptr().cast::<Ufunc>()).vectorcall };
    NUMPYS_CALL.get_or_init(|| *vectorcall);
    *vectorcall = guarded;
}

unsafe extern "C-unwind" fn guarded(
    ufunc: *mut PyObject,
    arguments: *const *mut PyObject,
    count: usize,
    keywords: *mut PyObject,
) -> *mut PyObject {
    // SAFETY: Python's arguments are passed on as they came.
    let call = || unsafe { NUMPYS_CALL.wait()(ufunc, arguments, count, keywords) };
    if check_environment().is_ok() { call() } else { in_default_environment(call) }
}
