//! `imf_math._native`, which makes NumPy ufuncs of the catalogue's loops, and runs whole computations and the simulator on
//! arrays' bytes. The package's Python says which ufuncs to make, and shapes the arrays.

mod array;
mod block;
mod complex;
mod extremes;
mod inner_loop;
mod lookup;
mod next_after;
mod numpy;
mod random;
mod rows;
mod simulator;
mod sincos;
mod storage;
mod sum;
mod tensors;

use std::sync::LazyLock;

use imf::dispatch;
use imf_catalogue::{Group, Kind};
use imf_forms::arrays::{self, Contiguous, Loop};
use inner_loop::InnerLoop;
use lookup::Lookup;
use numpy::{Body, Dtype};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;
use storage::Storage;

static LOOPS: LazyLock<Vec<&Loop>> = LazyLock::new(|| {
    let mut loops = Vec::new();
    arrays::each(&mut |each| loops.push(each));
    loops
});

/// A line for each function, with its name, group, arguments and results between tabs.
#[pyfunction(name = "rows")]
fn list_rows() -> String {
    let kinds = |kinds: &[Kind]| Vec::from_iter(kinds.iter().map(|kind| format!("{kind:?}"))).join(" ");
    let line = |row: &&Loop| format!("{}\t{}\t{}\t{}\n", row.name, row.group, kinds(row.arguments), kinds(row.results));
    LOOPS.iter().map(line).collect()
}

/// A row's name, or `numpy.NAME`; each operand's dtype; and each operand's storage.
type Plan<'py> = (String, Vec<Dtype<'py>>, Vec<String>);

/// NumPy's `PyUFunc_ReorderableNone`, which only the extremes have.
const IN_ANY_ORDER: i32 = -2;

/// A ufunc with `inputs` arguments and a loop for each plan. The caller gives it the attribute `_promote`.
#[pyfunction]
fn ufunc<'py>(
    py: Python<'py>,
    name: &str,
    doc: &str,
    inputs: usize,
    identity: i32,
    plans: Vec<Plan<'py>>,
) -> PyResult<Bound<'py, PyAny>> {
    let loops = plans.into_iter().map(|plan| {
        let numpys = plan.0.strip_prefix("numpy.").map(|name| Body::NumPys(name.to_owned()));
        let body = numpys.or_else(|| inner_loop(&plan, inputs, identity == IN_ANY_ORDER).map(Body::Ours));
        let body = body.ok_or_else(|| PyValueError::new_err(format!("{plan:?} is no loop")))?;
        Ok((plan.1, body))
    });
    numpy::ufunc(py, [name, doc], inputs, identity, loops.collect::<PyResult<_>>()?)
}

/// A row's loop, and the kinds of its arguments and of its results.
fn row(name: &str) -> Option<(Contiguous, &'static [Kind], &'static [Kind])> {
    if let Some(contiguous) = next_after::of_codes(name) {
        return Some((contiguous, &[Kind::U32; 2], &[Kind::U32]));
    }
    if name == "sincos<float16>" {
        return Some((sincos::of_halves, &[Kind::F16], &[Kind::F16; 2]));
    }
    let row = LOOPS.iter().find(|row| row.name == name)?;
    if let Some(contiguous) = complex::of_whole_numbers(name) {
        return Some((contiguous, &row.arguments[..row.arguments.len() / 2], &row.results[..1]));
    }
    Some((row.contiguous, row.arguments, row.results))
}

/// The plan's loop, if its operands have the sizes that it reads and writes.
fn inner_loop((name, operands, storages): &Plan<'_>, inputs: usize, is_extreme: bool) -> Option<InnerLoop> {
    let (contiguous, arguments, results) = row(name)?;
    let kinds = [arguments, results].concat();
    (arguments.len() == inputs && kinds.len() == storages.len() && kinds.len() == operands.len()).then_some(())?;
    let storages = storages.iter().zip(kinds).zip(operands).map(|((storage, kind), operand)| {
        Storage::named(storage, kind).filter(|storage| storage.size() == operand.itemsize)
    });
    let storages: Vec<_> = storages.collect::<Option<_>>()?;
    let is_costly = |row: &&Loop| !matches!(row.group, Group::Base | Group::Float | Group::Fp16 | Group::Convert);
    let is_of_codes = matches!(storages[..], [input, output] if input.size() == 2 && output.size() == 2);
    let lookup = (is_of_codes && LOOPS.iter().any(|row| row.name == name && is_costly(row))).then(Lookup::default);
    let (value_size, along_row) = (arguments[0].size(), extremes::along_row(name));
    Some(InnerLoop { contiguous, arguments: inputs, storages, value_size, is_extreme, along_row, lookup })
}

/// What is unusual in this thread's floating-point environment.
#[pyfunction]
fn environment_error() -> Option<String> {
    dispatch::check_environment().err().map(|error| error.to_string())
}

/// Calls `work` in the default floating-point environment.
#[pyfunction]
fn in_default_environment<'py>(work: &Bound<'py, PyAny>) -> PyResult<Bound<'py, PyAny>> {
    dispatch::in_default_environment(|| work.call0())
}

#[pymodule]
fn _native(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add("VERSION", env!("CARGO_PKG_VERSION"))?;
    block::add_to(module)?;
    random::add_to(module)?;
    rows::add_to(module)?;
    simulator::add_to(module)?;
    sum::add_to(module)?;
    tensors::add_to(module)?;
    module.add_function(wrap_pyfunction!(environment_error, module)?)?;
    module.add_function(wrap_pyfunction!(in_default_environment, module)?)?;
    module.add_function(wrap_pyfunction!(list_rows, module)?)?;
    module.add_function(wrap_pyfunction!(ufunc, module)?)
}
