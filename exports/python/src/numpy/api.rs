//! What this module needs of NumPy's C API for ufuncs. The places in its table and these layouts are NumPy 2's ABI.

use std::ffi::{c_char, c_int, c_void};
use std::mem::transmute_copy;

use pyo3::ffi::{PyObject, PyType_Slot};
use pyo3::prelude::*;
use pyo3::types::PyCapsule;

/// An inner loop: operands, their length, their steps, and the data that it was registered with.
pub type Function = unsafe extern "C" fn(*const *mut u8, *const isize, *const isize, *const c_void);

/// A call of a ufunc. CPython may end a thread from inside one, by unwinding.
pub type Vectorcall =
    unsafe extern "C-unwind" fn(*mut PyObject, *const *mut PyObject, usize, *mut PyObject) -> *mut PyObject;

/// The start of a `PyUFuncObject`.
#[repr(C)]
pub struct Ufunc {
    _head: PyObject,
    _nin_nout: [c_int; 2],
    pub nargs: c_int,
    _identity: c_int,
    pub functions: *const Option<Function>,
    pub data: *const *const c_void,
    pub ntypes: c_int,
    _reserved: c_int,
    _name: *const c_char,
    pub types: *const c_char,
    _doc_to_userloops: [*const c_void; 4],
    _core_counts: [c_int; 2],
    _core_dimensions_to_dict: [*const c_void; 6],
    pub vectorcall: Vectorcall,
}

/// The start of a `PyArrayMethod_Context`.
#[repr(C)]
pub struct Context {
    pub caller: *mut PyObject,
    _method: *mut PyObject,
    pub descriptors: *const *mut PyObject,
}

/// A `PyArrayMethod_Spec`.
#[repr(C)]
pub struct Spec {
    pub name: *const c_char,
    pub nin: c_int,
    pub nout: c_int,
    pub casting: c_int,
    pub flags: c_int,
    pub dtypes: *const *mut PyObject,
    pub slots: *const PyType_Slot,
}

pub const NO_CASTING: c_int = 0;
pub const METH_STRIDED_LOOP: c_int = 5;

/// The first number of a type that another package has added, as `ml_dtypes` does.
pub const USER_TYPES: c_int = 256;

pub struct Api {
    pub from_func_and_data: unsafe extern "C" fn(
        *const Function,
        *const *const c_void,
        *const c_char,
        c_int,
        c_int,
        c_int,
        c_int,
        *const c_char,
        *const c_char,
        c_int,
        *const c_char,
        *mut PyObject,
    ) -> *mut PyObject,
    pub register_loop_for_type:
        unsafe extern "C" fn(*mut PyObject, c_int, Function, *const c_int, *const c_void) -> c_int,
    pub add_loop_from_spec: unsafe extern "C" fn(*mut PyObject, *const Spec) -> c_int,
    pub add_promoter: unsafe extern "C" fn(*mut PyObject, *mut PyObject, *mut PyObject) -> c_int,
}

impl Api {
    pub fn load(py: Python<'_>) -> PyResult<Self> {
        let capsule = py.import("numpy._core._multiarray_umath")?.getattr("_UFUNC_API")?;
        let table = capsule.downcast::<PyCapsule>()?.pointer().cast::<*const c_void>();
        // SAFETY: these are the entries' places and types in `__ufunc_api.h`.
        unsafe {
            Ok(Self {
                from_func_and_data: transmute_copy(&*table.add(42)),
                register_loop_for_type: transmute_copy(&*table.add(2)),
                add_loop_from_spec: transmute_copy(&*table.add(43)),
                add_promoter: transmute_copy(&*table.add(44)),
            })
        }
    }
}

/// The exception that a negative status stands for.
pub fn checked(py: Python<'_>, status: c_int) -> PyResult<()> {
    if status < 0 { Err(PyErr::fetch(py)) } else { Ok(()) }
}

/// The status for a callback to return, with the exception set.
pub fn status(py: Python<'_>, result: PyResult<()>) -> c_int {
    let Err(error) = result else { return 0 };
    error.restore(py);
    -1
}
