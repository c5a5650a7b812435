//! Where no loop has just the arguments' types, NumPy asks the ufunc's attribute `_promote`, and remembers the answer.

use std::ffi::{c_int, c_void};
use std::slice::from_raw_parts;

use pyo3::exceptions::PyValueError;
use pyo3::ffi::{PyCapsule_New, PyObject};
use pyo3::prelude::*;
use pyo3::types::PyTuple;

use super::api::{Api, Ufunc, checked, status};

/// Registers the question for operands of any types.
///
/// # Safety
///
/// The object is a ufunc with that many operands.
pub unsafe fn delegate(api: &Api, ufunc: &Bound<'_, PyAny>, operands: usize) -> PyResult<()> {
    let py = ufunc.py();
    let any_types = PyTuple::new(py, (0..operands).map(|_| py.None()))?;
    // SAFETY: a capsule of this name holds a function of `promote`'s type.
    unsafe {
        let capsule = PyCapsule_New(promote as *mut c_void, c"numpy._ufunc_promoter".as_ptr(), None);
        let capsule = Bound::from_owned_ptr_or_err(py, capsule)?;
        checked(py, (api.add_promoter)(ufunc.as_ptr(), any_types.as_ptr(), capsule.as_ptr()))
    }
}

/// Each array has a DType class for each operand. `fixed` has those that `dtype=` or `signature=` demand.
unsafe extern "C" fn promote(
    ufunc: *mut PyObject,
    given: *const *mut PyObject,
    fixed: *const *mut PyObject,
    chosen: *mut *mut PyObject,
) -> c_int {
    // SAFETY: NumPy passes a ufunc and arrays of its length, whose entries are objects or null. It owns what is chosen.
    Python::attach(|py| unsafe {
        let operands = (*ufunc.cast::<Ufunc>()).nargs as usize;
        let classes = |array| {
            Vec::from_iter(
                from_raw_parts(array, operands).iter().map(|&class| Bound::from_borrowed_ptr_or_opt(py, class)),
            )
        };
        let ask = || {
            let answer =
                Bound::from_borrowed_ptr(py, ufunc).call_method1("_promote", (classes(given), classes(fixed)))?;
            let answer: Vec<Bound<'_, PyAny>> = answer.extract()?;
            if answer.len() != operands {
                return Err(PyValueError::new_err("_promote must give a DType for each operand"));
            }
            answer.into_iter().enumerate().for_each(|(index, class)| chosen.add(index).write(class.into_ptr()));
            Ok(())
        };
        status(py, ask())
    })
}
