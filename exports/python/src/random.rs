//! `imf::random`, into arrays.

use bytemuck::Pod;
use imf::random::{
    Distribution, Exponential, Gamma, Generator, Gumbel, Integers, Normal, ParameterError, Poisson, Stochastic, Uniform,
};
use imf::{bf16, f4e2m1, f6e2m3, f6e3m2, f8e4m3, f8e5m2, f16};
use pyo3::exceptions::{PyTypeError, PyValueError};
use pyo3::prelude::*;

use crate::array::Array;

/// A seed, a stream, and the index of an array's first element.
#[derive(Clone, Copy, FromPyObject)]
struct Source(u64, u64, u64);

impl Source {
    fn fill<T: Pod>(self, distribution: impl Distribution<T>, output: &mut Array) -> PyResult<()> {
        output.write().map(|output| Generator::new(self.0, self.1).fill(distribution, self.2, output))
    }

    fn round<T: Pod + Stochastic>(self, x: &Array, output: &mut Array) -> PyResult<()> {
        Generator::new(self.0, self.1).round_stochastically::<T>(self.2, x.read()?, output.write()?);
        Ok(())
    }
}

fn refusal(cause: ParameterError) -> PyErr {
    PyValueError::new_err(cause.to_string())
}

/// Fills an array from the distribution of this name. The parameter is a gamma's shape, or a Poisson's mean.
#[pyfunction]
fn random_fill(
    py: Python<'_>,
    source: Source,
    name: &str,
    parameter: f64,
    dtype: &str,
    mut output: Array,
) -> PyResult<()> {
    let output = &mut output;
    macro_rules! floats {
        ($float:ty) => {
            match name {
                "uniform" => source.fill::<$float>(Uniform, output),
                "normal" => source.fill::<$float>(Normal, output),
                "exponential" => source.fill::<$float>(Exponential, output),
                "gumbel" => source.fill::<$float>(Gumbel, output),
                "gamma" => source.fill::<$float>(Gamma::try_from(parameter as $float).map_err(refusal)?, output),
                _ => Err(PyValueError::new_err(format!("{name} is no distribution of floats"))),
            }
        };
    }
    py.detach(|| match dtype {
        "uint32" if name == "poisson" => source.fill(Poisson::try_from(parameter).map_err(refusal)?, output),
        "float32" => floats!(f32),
        "float64" => floats!(f64),
        _ => Err(PyTypeError::new_err(format!("a {name} variate is float32 or float64, not {dtype}"))),
    })
}

/// Fills an array with integers from the first end to the second, which is included.
#[pyfunction]
fn random_integers(source: Source, ends: Bound<'_, PyAny>, dtype: &str, mut output: Array) -> PyResult<()> {
    macro_rules! of {
        ($integer:ty) => {{
            let [least, greatest]: [$integer; 2] = ends.extract()?;
            let range = Integers::try_from(least..=greatest).map_err(refusal)?;
            ends.py().detach(|| source.fill(range, &mut output))
        }};
    }
    match dtype {
        "int32" => of!(i32),
        "uint32" => of!(u32),
        "int64" => of!(i64),
        "uint64" => of!(u64),
        _ => Err(PyTypeError::new_err(format!("random integers have 32 or 64 bits, and are not {dtype}"))),
    }
}

#[pyfunction]
fn random_round(py: Python<'_>, source: Source, x: Array, dtype: &str, mut output: Array) -> PyResult<()> {
    let round = match dtype {
        "float16" => Source::round::<f16>,
        "bfloat16" => Source::round::<bf16>,
        "float8_e4m3fn" => Source::round::<f8e4m3>,
        "float8_e5m2" => Source::round::<f8e5m2>,
        "float6_e2m3fn" => Source::round::<f6e2m3>,
        "float6_e3m2fn" => Source::round::<f6e3m2>,
        "float4_e2m1fn" => Source::round::<f4e2m1>,
        _ => return Err(PyTypeError::new_err(format!("{dtype} is none of imf's floats of 16 bits or fewer"))),
    };
    py.detach(|| round(source, &x, &mut output))
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(random_fill, module)?)?;
    module.add_function(wrap_pyfunction!(random_integers, module)?)?;
    module.add_function(wrap_pyfunction!(random_round, module)?)
}
