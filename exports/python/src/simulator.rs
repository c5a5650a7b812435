//! `ptx-sim`, on buffers and parameters that the package's Python has laid out.

use std::sync::{Mutex, PoisonError};

use ptx_sim::{Approximations, ErrorKind, Launch, Memory, Module, ParameterType};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::array::Array;

pyo3::import_exception!(imf_math.simulator, Error);
pyo3::import_exception!(imf_math.simulator, DataRace);

fn exception(error: ptx_sim::Error) -> PyErr {
    let triple = |[x, y, z]: [u32; 3]| (x, y, z);
    let facts = (error.to_string(), error.line(), error.thread().map(triple), error.block().map(triple));
    if matches!(error.kind(), ErrorKind::DataRace(_)) { DataRace::new_err(facts) } else { Error::new_err(facts) }
}

/// A parameter's bytes, or the address of a buffer's byte.
#[derive(FromPyObject)]
enum Parameter {
    Pointer(usize, u64),
    Bytes(Array),
}

#[derive(FromPyObject)]
#[pyo3(from_item_all)]
struct Options {
    grid: [u32; 3],
    block: [u32; 3],
    shared_bytes: u32,
    step_limit: u64,
    approximations: String,
    seed: u64,
    checks: bool,
    allows_repeated_stores: bool,
}

impl Options {
    fn launch(&self) -> PyResult<Launch> {
        let Self { grid, block, shared_bytes, step_limit, allows_repeated_stores, .. } = *self;
        let approximations = match self.approximations.as_str() {
            "hardware" => Approximations::Hardware,
            "low" => Approximations::Low,
            "high" => Approximations::High,
            "scattered" => Approximations::Scattered(self.seed),
            other => {
                let known = "'hardware', 'low', 'high' or 'scattered'";
                return Err(PyValueError::new_err(format!("the approximations are {known}, not '{other}'")));
            }
        };
        Ok(Launch { grid, block, shared_bytes, step_limit, approximations, allows_repeated_stores, profile: false })
    }
}

/// A module, and the memory that keeps its variables from one launch to the next.
#[pyclass(frozen, module = "imf_math._native")]
struct Kernels(Module, Mutex<Memory>);

#[pymethods]
impl Kernels {
    #[new]
    fn new(py: Python<'_>, ptx: &str) -> PyResult<Self> {
        Ok(Self(py.detach(|| Module::parse(ptx)).map_err(exception)?, Mutex::default()))
    }

    fn names(&self) -> Vec<&str> {
        self.0.kernels().collect()
    }

    /// Each parameter's kind and size.
    fn parameters(&self, kernel: &str) -> PyResult<Vec<(&'static str, usize)>> {
        let named = |parameter| match parameter {
            ParameterType::Integer(size) => ("an integer", size),
            ParameterType::Float(size) => ("a float", size),
            ParameterType::Untyped(size) => ("a value", size),
        };
        Ok(self.0.parameter_types(kernel).map_err(exception)?.into_iter().map(named).collect())
    }

    /// Runs a kernel, and then updates the buffers. It gives the warps and the instructions.
    fn launch(
        &self,
        py: Python<'_>,
        kernel: &str,
        options: Options,
        mut buffers: Vec<Array>,
        parameters: Vec<Parameter>,
    ) -> PyResult<(u64, u64)> {
        let launch = options.launch()?;
        let mut simulate = |memory: &mut Memory| {
            let addresses = buffers.iter().map(|buffer| Ok(memory.upload(buffer.read::<u8>()?)));
            let addresses = addresses.collect::<PyResult<Vec<_>>>()?;
            let bytes = parameters.iter().map(|parameter| match parameter {
                Parameter::Pointer(buffer, offset) => Ok((addresses[*buffer] + offset).to_le_bytes().to_vec()),
                Parameter::Bytes(bytes) => bytes.read().map(<[u8]>::to_vec),
            });
            let run = if options.checks { Module::launch } else { Module::launch_unchecked };
            let report =
                run(&self.0, kernel, &launch, &bytes.collect::<PyResult<Vec<_>>>()?[..], memory).map_err(exception)?;
            for (buffer, address) in buffers.iter_mut().zip(addresses) {
                let buffer = buffer.write::<u8>()?;
                buffer.copy_from_slice(&memory.download(address, buffer.len()).map_err(exception)?);
            }
            Ok((report.warps, report.instructions))
        };
        py.detach(|| {
            let mut memory = self.1.lock().unwrap_or_else(PoisonError::into_inner);
            let outcome = simulate(&mut memory);
            memory.clear_buffers();
            outcome
        })
    }
}

pub fn add_to(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("STEP_LIMIT", Launch::DEFAULT_STEP_LIMIT)?;
    module.add_class::<Kernels>()
}
