//! The bytes of a contiguous array, as a slice of any plain type.

use std::slice::{from_raw_parts, from_raw_parts_mut};

use bytemuck::{Pod, PodCastError, try_cast_slice, try_cast_slice_mut};
use pyo3::buffer::PyBuffer;
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// What `_tensors.raw` gives. The package's Python passes only arrays of its own to be written, each once in a call.
pub struct Array(PyBuffer<u8>);

impl FromPyObject<'_> for Array {
    fn extract_bound(object: &Bound<'_, PyAny>) -> PyResult<Self> {
        let buffer = PyBuffer::get(object)?;
        if buffer.is_c_contiguous() { Ok(Self(buffer)) } else { Err(PyValueError::new_err("an array has gaps")) }
    }
}

impl Array {
    pub fn read<T: Pod>(&self) -> PyResult<&[T]> {
        if self.0.len_bytes() == 0 {
            return Ok(&[]);
        }
        // SAFETY: the buffer holds these bytes in place until it is released.
        try_cast_slice(unsafe { from_raw_parts(self.0.buf_ptr().cast::<u8>(), self.0.len_bytes()) }).map_err(misfit)
    }

    pub fn write<T: Pod>(&mut self) -> PyResult<&mut [T]> {
        if self.0.readonly() {
            return Err(PyValueError::new_err("an array for results is read-only"));
        }
        if self.0.len_bytes() == 0 {
            return Ok(&mut []);
        }
        // SAFETY: as above, and no other argument shares them.
        let bytes = unsafe { from_raw_parts_mut(self.0.buf_ptr().cast::<u8>(), self.0.len_bytes()) };
        try_cast_slice_mut(bytes).map_err(misfit)
    }
}

fn misfit(cause: PodCastError) -> PyErr {
    PyValueError::new_err(format!("an array does not suit its type: {cause}"))
}

/// A slice cut into `count` equal rows, which may be empty.
pub fn rows<T>(values: &[T], count: usize) -> impl Iterator<Item = &[T]> {
    let length = values.len() / count.max(1);
    (0..count).map(move |row| &values[row * length..][..length])
}

/// The same for results. Empty rows are left out, having none.
pub fn rows_mut<T>(values: &mut [T], count: usize) -> impl Iterator<Item = &mut [T]> {
    let length = values.len() / count.max(1);
    values.chunks_exact_mut(length.max(1))
}

/// Calls a generic function for the float that NumPy's name stands for.
macro_rules! for_float {
    ($dtype:expr, $function:ident($($argument:expr),*)) => {
        match $dtype {
            "float32" => $function::<f32>($($argument),*),
            "float64" => $function::<f64>($($argument),*),
            other => Err(pyo3::exceptions::PyTypeError::new_err(format!("{other} is neither float32 nor float64"))),
        }
    };
}
pub(crate) use for_float;
