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

/// Adds terms, products and other sums, and writes the value; any of those may be empty. It keeps the GIL, since threads
/// may share a sum.
#[pyfunction]
fn sum_update(dtype: &str, arrays: [Array; 6]) -> PyResult<()> {
    fn update<T: Summand + Pod>([mut sum, terms, x, y, others, mut value]: [Array; 6]) -> PyResult<()>
    where
        Sum<T>: Pod,
    {
        let sum = &mut sum.write::<Sum<T>>()?[0];
        sum.add_slice(terms.read()?);
        x.read()?.iter().zip(y.read()?).for_each(|(&x, &y)| sum.add_product(x, y));
        others.read()?.iter().for_each(|other| sum.merge(other));
        value.write()?.fill_with(|| sum.value());
        Ok(())
    }
    for_float!(dtype, update(arrays))
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(sum_size, module)?)?;
    module.add_function(wrap_pyfunction!(sum_update, module)?)
}
