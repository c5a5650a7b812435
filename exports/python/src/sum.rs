//! `imf::Sum`, whose bytes a Python array holds.

use bytemuck::Pod;
use imf::{Sum, Summand};
use pyo3::prelude::*;

use crate::array::{Array, for_float};

/// The size of a sum in bytes.
#[pyfunction]
fn sum_size(dtype: &str) -> PyResult<usize> {
    fn size<T: Summand>() -> PyResult<usize> {
        Ok(size_of::<Sum<T>>())
    }
    for_float!(dtype, size())
}

/// Adds terms, and then other sums, and writes the value. It keeps the GIL, since threads may share a sum.
#[pyfunction]
fn sum_update(dtype: &str, mut sum: Array, terms: Array, others: Array, mut value: Array) -> PyResult<()> {
    fn update<T: Summand + Pod>(sum: &mut Array, terms: &Array, others: &Array, value: &mut Array) -> PyResult<()>
    where
        Sum<T>: Pod,
    {
        let sum = &mut sum.write::<Sum<T>>()?[0];
        sum.add_slice(terms.read()?);
        others.read()?.iter().for_each(|other| sum.merge(other));
        value.write()?.fill_with(|| sum.value());
        Ok(())
    }
    for_float!(dtype, update(&mut sum, &terms, &others, &mut value))
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(sum_size, module)?)?;
    module.add_function(wrap_pyfunction!(sum_update, module)?)
}
