//! What surrounds a ufunc's call. NumPy casts arrays and rounds Python's scalars outside the inner loop, so the whole call
//! needs the default environment. And it reads no other library's narrow floats, nor writes to any of its tensors.

use std::ptr::null_mut;
use std::sync::OnceLock;

use imf::dispatch::{check_environment, in_default_environment};
use pyo3::ffi::PyObject;
use pyo3::prelude::*;
use pyo3::types::{PyDict, PyTuple};

use super::api::{Ufunc, Vectorcall};
use crate::tensors::holds_tensor;

/// NumPy calls every ufunc by one function.
static NUMPYS_CALL: OnceLock<Vectorcall> = OnceLock::new();

/// The bits of a vectorcall's count that are no flag.
const COUNT: usize = usize::MAX >> 1;

/// Makes each call of a ufunc run in the default floating-point environment, and hands one that has a tensor to the
/// attribute `_on_tensors`.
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
    // SAFETY: Python's caller is attached. `keywords` is null or a tuple of names, whose values follow the other arguments.
    let (py, names) = unsafe {
        let py = Python::assume_attached();
        (py, Borrowed::from_ptr_or_opt(py, keywords).map(|names| names.to_owned().cast_into_unchecked::<PyTuple>()))
    };
    let (positional, named) = (count & COUNT, names.as_ref().map_or(0, |names| names.len()));
    // SAFETY: as above.
    let argument = |index: usize| unsafe { Borrowed::from_ptr(py, *arguments.add(index)) };
    if (0..positional + named).any(|index| holds_tensor(&argument(index))) {
        let call = || {
            let options = PyDict::new(py);
            for (name, index) in names.iter().flatten().zip(positional..) {
                options.set_item(name, argument(index))?;
            }
            let operands = PyTuple::new(py, (0..positional).map(argument))?;
            // SAFETY: this is the object that was called.
            unsafe { Borrowed::from_ptr(py, ufunc) }.call_method("_on_tensors", operands, Some(&options))
        };
        return call().map_err(|error| error.restore(py)).map_or(null_mut(), Bound::into_ptr);
    }
    // SAFETY: Python's arguments are passed on as they came.
    let call = || unsafe { NUMPYS_CALL.wait()(ufunc, arguments, count, keywords) };
    if check_environment().is_ok() { call() } else { in_default_environment(call) }
}
