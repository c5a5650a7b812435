//! What NumPy lacks of DLPack: it refuses the formats of `ml_dtypes`, but takes the same memory as integers.

use std::ffi::c_void;

use pyo3::exceptions::PyBufferError;
use pyo3::intern;
use pyo3::prelude::*;
use pyo3::sync::PyOnceLock;
use pyo3::types::{PyCapsule, PyDict, PyFloat, PyInt, PyTuple, PyType};

/// The start of a `DLTensor`, and so of a `DLManagedTensor`.
#[repr(C)]
struct Tensor {
    _data: *mut c_void,
    _device_and_dimensions: [i32; 3],
    code: u8,
}

/// The start of a `DLManagedTensorVersioned`, in major version 1.
#[repr(C)]
struct Versioned {
    version: [u32; 2],
    _context_and_deleter: [*mut c_void; 2],
    _flags: u64,
    tensor: Tensor,
}

/// `kDLUInt`.
const UNSIGNED: u8 = 1;

/// Whether this is an array of another library, which offers DLPack and does not answer ufuncs itself.
#[pyfunction]
fn is_tensor(object: &Bound<'_, PyAny>) -> bool {
    static NDARRAY: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    static SCALAR: PyOnceLock<Py<PyType>> = PyOnceLock::new();
    let (py, class) = (object.py(), object.get_type());
    // Every call of a ufunc asks, and a missing attribute takes long to miss.
    let is_usual = NDARRAY.import(py, "numpy", "ndarray").is_ok_and(|ndarray| class.is(ndarray))
        || object.is_instance_of::<PyFloat>()
        || object.is_instance_of::<PyInt>()
        || SCALAR.import(py, "numpy", "generic").and_then(|scalar| class.is_subclass(scalar)).unwrap_or(false);
    let has = |name| class.hasattr(name).unwrap_or(false);
    !is_usual && has(intern!(py, "__dlpack__")) && !has(intern!(py, "__array_ufunc__"))
}

/// Whether an argument is a tensor, or a tuple with one, as `out=` may be.
pub fn holds_tensor(argument: &Bound<'_, PyAny>) -> bool {
    argument.cast_exact::<PyTuple>().map_or_else(|_| is_tensor(argument), |all| all.iter().any(|each| is_tensor(&each)))
}

#[pyfunction]
fn any_tensor(arguments: &Bound<'_, PyTuple>, keywords: &Bound<'_, PyDict>) -> bool {
    arguments.iter().chain(keywords.iter().map(|(_, value)| value)).any(|argument| holds_tensor(&argument))
}

/// Gives an unused capsule's code of type. If it is one of `codes`, the capsule now says that it holds unsigned integers.
#[pyfunction]
fn relabel(capsule: &Bound<'_, PyCapsule>, codes: Vec<u8>) -> PyResult<u8> {
    let versioned = capsule.pointer().cast::<Versioned>();
    // SAFETY: the name says what the capsule holds. Its producer made that for this one consumer.
    let tensor = unsafe {
        match capsule.name()? {
            Some(name) if name == c"dltensor" => &mut *capsule.pointer().cast::<Tensor>(),
            Some(name) if name == c"dltensor_versioned" && (*versioned).version[0] == 1 => &mut (*versioned).tensor,
            _ => return Err(PyBufferError::new_err("__dlpack__ gave no unused tensor of DLPack 0 or 1")),
        }
    };
    let code = tensor.code;
    if codes.contains(&code) {
        tensor.code = UNSIGNED;
    }
    Ok(code)
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(any_tensor, module)?)?;
    module.add_function(wrap_pyfunction!(is_tensor, module)?)?;
    module.add_function(wrap_pyfunction!(relabel, module)?)
}
