//! Makes a NumPy ufunc of inner loops.

mod api;
mod call;
mod promotion;
mod refusing;

use std::ffi::{CString, c_char, c_int, c_void};
use std::slice::from_raw_parts;

use api::{Api, Function, USER_TYPES, Ufunc, checked};
use pyo3::exceptions::PyValueError;
use pyo3::prelude::*;

use crate::inner_loop::InnerLoop;

/// An operand's `numpy.dtype`.
#[derive(FromPyObject, Debug)]
pub struct Dtype<'py> {
    num: c_int,
    pub itemsize: usize,
    #[pyo3(attribute("__class__"))]
    class: Bound<'py, PyAny>,
}

/// What computes a loop.
pub enum Body {
    Ours(InnerLoop),
    /// The loop for the same types in NumPy's ufunc of this name.
    NumPys(String),
}

/// What NumPy calls, without the GIL.
unsafe extern "C" fn run(operands: *const *mut u8, count: *const isize, steps: *const isize, data: *const c_void) {
    // SAFETY: `data` is what `ufunc` registered, and NumPy passes aligned operands of the types registered with it.
    unsafe { (*data.cast::<InnerLoop>()).run(operands, steps, count.read().cast_unsigned()) }
}

/// A ufunc with these loops. `identity` is one of the `PyUFunc_*` constants. NumPy borrows all that it is given, for good.
pub fn ufunc<'py>(
    py: Python<'py>,
    [name, doc]: [&str; 2],
    inputs: usize,
    identity: c_int,
    loops: Vec<(Vec<Dtype<'py>>, Body)>,
) -> PyResult<Bound<'py, PyAny>> {
    let operands = loops.first().map_or(0, |(dtypes, _)| dtypes.len());
    if !(1..operands).contains(&inputs) || loops.iter().any(|(dtypes, _)| dtypes.len() != operands) {
        return Err(PyValueError::new_err(format!("the loops of {name} do not agree on its operands")));
    }
    let (mut types, mut functions, mut data) = (Vec::new(), Vec::new(), Vec::new());
    let (mut foreign, mut fallible) = (Vec::new(), Vec::new());
    for (dtypes, body) in loops {
        let numbers = Vec::from_iter(dtypes.iter().map(|dtype| dtype.num));
        let (function, datum) = match body {
            Body::Ours(inner) if inner.may_refuse() => {
                fallible.push((dtypes, inner));
                continue;
            }
            Body::Ours(inner) => (run as Function, Box::into_raw(Box::new(inner)).cast_const().cast()),
            Body::NumPys(name) => numpys_loop(py, &name, &numbers)?,
        };
        if let Some(&user_type) = numbers.iter().find(|&&number| number >= USER_TYPES) {
            foreign.push((user_type, function, numbers, datum));
        } else {
            types.extend(numbers.iter().map(|&number| number as c_char));
            functions.push(function);
            data.push(datum);
        }
    }
    let api = Api::load(py)?;
    let [count, nin, nout] = [data.len(), inputs, operands - inputs].map(|number| number as c_int);
    let (name, doc) = (CString::new(name)?.into_raw(), CString::new(doc)?.into_raw());
    // SAFETY: the arrays have an entry for each loop, or for each operand of each, and are never freed.
    unsafe {
        let (functions, data, types) = (functions.leak().as_ptr(), data.leak().as_ptr(), types.leak().as_ptr());
        // NumPy takes this only for `PyUFunc_IdentityValue`, which is `logaddexp`'s.
        let start = pyo3::types::PyFloat::new(py, f64::NEG_INFINITY);
        let (create, signature) = (api.from_func_and_data, std::ptr::null());
        let ufunc = create(functions, data, types, count, nin, nout, identity, name, doc, 0, signature, start.as_ptr());
        let ufunc = Bound::from_owned_ptr_or_err(py, ufunc)?;
        for (user_type, function, numbers, datum) in foreign {
            checked(py, (api.register_loop_for_type)(ufunc.as_ptr(), user_type, function, numbers.as_ptr(), datum))?;
        }
        for (dtypes, inner) in fallible {
            refusing::add(&api, &ufunc, &dtypes, inner)?;
        }
        promotion::delegate(&api, &ufunc, operands)?;
        call::guard(&ufunc);
        Ok(ufunc)
    }
}

/// The function and the data of a loop in one of NumPy's own ufuncs.
fn numpys_loop(py: Python<'_>, name: &str, numbers: &[c_int]) -> PyResult<(Function, *const c_void)> {
    let numpy = py.import("numpy")?;
    let object = numpy.getattr(name)?;
    // SAFETY: the object is a ufunc, whose arrays have an entry for each loop, or for each operand of each.
    let found = object.is_instance(&numpy.getattr("ufunc")?)?.then(|| unsafe {
        let ufunc = &*object.as_ptr().cast::<Ufunc>();
        let operands = ufunc.nargs as usize;
        let index = (0..ufunc.ntypes as usize).find(|index| {
            let types = from_raw_parts(ufunc.types.add(index * operands), operands);
            types.iter().map(|&number| c_int::from(number)).eq(numbers.iter().copied())
        })?;
        Some((
            ufunc.functions.add(index).read()?,
            ufunc.data.as_ref().map_or(std::ptr::null(), |_| *ufunc.data.add(index)),
        ))
    });
    found.flatten().ok_or_else(|| PyValueError::new_err(format!("numpy.{name} has no loop for the types {numbers:?}")))
}
