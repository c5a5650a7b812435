//! `imf::slice`'s arithmetic, on each row of an array.

use bytemuck::Pod;
use imf::{Summand, slice};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::{Array, for_float, rows, rows_mut};

/// Applies the function of this name to each of `count` rows. Only `dot` reads `other`.
#[pyfunction]
fn along_rows(py: Python<'_>, name: &str, dtype: &str, count: usize, arrays: [Array; 3]) -> PyResult<()> {
    py.detach(|| for_float!(dtype, run(name, count, arrays)))
}

fn run<T: Summand + Pod>(name: &str, count: usize, [values, other, mut results]: [Array; 3]) -> PyResult<()> {
    let values = rows(values.read::<T>()?, count);
    match name {
        "dot" => fill(results.write()?, values.zip(rows(other.read()?, count)).map(|(a, b)| slice::dot(a, b))),
        "argmax" => fill(results.write()?, values.map(|row| slice::argmax(row).map_or(-1, |index| index as i64))),
        "softmax" => {
            values.zip(rows_mut(results.write()?, count)).for_each(|(row, shares)| slice::softmax(row, shares))
        }
        _ => fill(results.write()?, values.map(reduction(name)?)),
    }
    Ok(())
}

fn reduction<T: Summand>(name: &str) -> PyResult<fn(&[T]) -> T> {
    Ok(match name {
        "sum" => slice::sum,
        "least" => slice::least,
        "greatest" => slice::greatest,
        "mean" => slice::mean,
        "mean_square" => slice::mean_square,
        "variance" => slice::variance,
        "log_sum_exp" => slice::log_sum_exp,
        _ => return Err(PyValueError::new_err(format!("{name} is no function of a row"))),
    })
}

fn fill<T>(results: &mut [T], values: impl Iterator<Item = T>) {
    results.iter_mut().zip(values).for_each(|(result, value)| *result = value);
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(along_rows, module)?)
}
