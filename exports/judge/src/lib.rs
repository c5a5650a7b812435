//! `imf_judge`, which gives `imf_math.ulp_error` the references and the judge of `imf-lab`.

use bytemuck::{cast_slice, pod_collect_to_vec};
use device_host::accuracy::PlainJudge;
use device_host::reference::{Truth, of, of_all, of2};
use device_host::rug::Float;
use device_host::{Format, Kind, Reference, catalogue};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

/// The true value of an operation that imf rounds correctly, and so judges by its bits, but another library may not.
fn operation(name: &str) -> Option<Truth> {
    Some(match name {
        "divide" => of2(|x, y| x / y),
        "fma" => of_all(|x| x[0].clone().mul_add(&x[1], &x[2])),
        "recip" => of(Float::recip),
        "sqrt" => of(Float::sqrt),
        _ => return None,
    })
}

/// Whether the catalogue has an inexact function of this name.
#[pyfunction]
fn has_reference(name: &str) -> bool {
    catalogue::find(name).is_ok_and(|function| function.bound.truth().is_some())
}

/// The number of a formula's arguments.
#[pyfunction]
fn arity(formula: &str) -> PyResult<usize> {
    Reference::formula(formula)
        .map(|formula| formula.arity())
        .map_err(|cause| PyValueError::new_err(format!("{cause:#}")))
}

/// Each row's error by a function of the catalogue or a formula, as `f64`s. `kinds` has NumPy's letter for each
/// argument, which takes 8 bytes; results are `f64`s, and `formats` has the format of each that is no integer.
#[pyfunction]
fn errors(
    py: Python<'_>,
    name: &str,
    kinds: &str,
    arguments: &[u8],
    formats: Vec<Option<String>>,
    results: &[u8],
    screen: bool,
) -> PyResult<Vec<u8>> {
    let complaint = |cause| PyValueError::new_err(format!("{name}: {cause:#}"));
    let formats = formats.iter().map(|format| format.as_deref().map(str::parse).transpose());
    let formats = formats.collect::<Result<Vec<Option<Format>>, _>>().map_err(complaint)?;
    let formula = Reference::formula(name).ok();
    let truth = operation(name).or_else(|| Some(formula.as_ref()?.truth((*formats.first()?)?)));
    let judge = match &truth {
        Some(truth) => Some(PlainJudge::new(truth)),
        None => PlainJudge::of(catalogue::find(name).map_err(complaint)?),
    };
    let judge = judge.ok_or_else(|| PyValueError::new_err(format!("{name} has no true value")))?;
    // Some functions of the catalogue, such as `pow`, are also a formula's.
    let call = |arguments| Reference::formula(&format!("{name}({arguments})")).ok();
    let formula = formula.or_else(|| call("x")).or_else(|| call("x, y"));
    let judge = if screen { judge.screening(formula) } else { judge };
    let kind = |letter| match letter {
        'i' => Kind::I64,
        'u' => Kind::U64,
        _ => Kind::F64,
    };
    let kinds = Vec::from_iter(kinds.chars().map(kind));
    let (arguments, results) = (pod_collect_to_vec(arguments), pod_collect_to_vec(results));
    let errors = py.detach(|| judge.errors(&kinds, &arguments, &formats, &results)).map_err(complaint)?;
    Ok(cast_slice(&errors).to_vec())
}

#[pymodule]
fn imf_judge(module: &Bound<'_, PyModule>) -> PyResult<()> {
    module.add_function(wrap_pyfunction!(has_reference, module)?)?;
    module.add_function(wrap_pyfunction!(arity, module)?)?;
    module.add_function(wrap_pyfunction!(errors, module)?)
}
