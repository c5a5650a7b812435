//! Loops that may refuse an integer. Only NumPy's newer kind of loop can stop it from writing its buffers to `out`.

use std::collections::BTreeMap;
use std::ffi::{c_int, c_void};
use std::ptr::null_mut;
use std::sync::RwLock;

use pyo3::exceptions::PyOverflowError;
use pyo3::ffi::{Py_TYPE, PyObject, PyType_Slot};
use pyo3::prelude::*;

use super::Dtype;
use super::api::{Api, Context, METH_STRIDED_LOOP, NO_CASTING, Spec, checked, status};
use crate::inner_loop::InnerLoop;

/// Such a loop has no data of its own. It is found by the addresses of its ufunc and of its first two DType classes.
static LOOPS: RwLock<BTreeMap<[usize; 3], &InnerLoop>> = RwLock::new(BTreeMap::new());

/// Adds a loop of two arguments to a ufunc.
///
/// # Safety
///
/// The object is a ufunc, and the loop is for operands of these dtypes.
pub unsafe fn add(api: &Api, ufunc: &Bound<'_, PyAny>, dtypes: &[Dtype<'_>], inner: InnerLoop) -> PyResult<()> {
    let classes = Vec::from_iter(dtypes.iter().map(|dtype| dtype.class.as_ptr()));
    let key = [ufunc.as_ptr(), classes[0], classes[1]].map(<*mut _>::addr);
    LOOPS.write().expect("nothing panics under the lock").insert(key, Box::leak(Box::new(inner)));
    let slots = [
        PyType_Slot { slot: METH_STRIDED_LOOP, pfunc: run as *mut c_void },
        PyType_Slot { slot: 0, pfunc: null_mut() },
    ];
    let spec = Spec {
        name: c"imf".as_ptr(),
        nin: 2,
        nout: classes.len() as c_int - 2,
        casting: NO_CASTING,
        flags: 0,
        dtypes: classes.as_ptr(),
        slots: slots.as_ptr(),
    };
    // SAFETY: the caller's promise. NumPy copies the specification, and checks its counts.
    checked(ufunc.py(), unsafe { (api.add_loop_from_spec)(ufunc.as_ptr(), &spec) })
}

/// What NumPy calls, without the GIL.
unsafe extern "C" fn run(
    context: &Context,
    operands: *const *mut u8,
    count: &isize,
    steps: *const isize,
    _: *const c_void,
) -> c_int {
    // SAFETY: NumPy passes the descriptors and the aligned operands of the loop that `add` registered.
    unsafe {
        let class = |index| Py_TYPE(*context.descriptors.add(index)).cast::<PyObject>();
        let key = [context.caller, class(0), class(1)].map(<*mut _>::addr);
        let (inner, count) = (LOOPS.read().expect("nothing panics under the lock")[&key], count.cast_unsigned());
        if let Some(n) = inner.refused(operands, steps, count) {
            return Python::attach(|py| {
                status(py, Err(PyOverflowError::new_err(format!("{n} does not fit an int32"))))
            });
        }
        inner.run(operands, steps, count);
    }
    0
}
