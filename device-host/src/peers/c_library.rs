//! imf's own shared library, called as a C program calls it.

use std::path::Path;

use anyhow::{Context, Result};
use libloading::Library;

use super::{Loop, map, map_two};
use crate::{Column, Function, Kind};

/// The `libimf.so` of this version of imf. It stays loaded.
pub struct CLibrary(&'static Library);

impl CLibrary {
    /// Loads it.
    pub fn open(path: &Path) -> Result<Self> {
        let cause = || format!("cannot load {}: `./dev dist` builds it", path.display());
        // SAFETY: the library has no initialiser.
        let library = unsafe { Library::new(std::path::absolute(path)?) }.with_context(cause)?;
        Ok(Self(Box::leak(Box::new(library))))
    }

    /// Safety: `T` is a pointer to the function of that name.
    unsafe fn find<T: Copy>(&self, function: &Function, suffix: &str) -> Result<T> {
        let name = function.kernel().replacen("kernel", "imf", 1) + suffix;
        // SAFETY: the caller's promise.
        Ok(*unsafe { self.0.get(name.as_bytes()) }.with_context(|| format!("the library has no {name}"))?)
    }

    /// A call of the function's slice form.
    pub fn slice(&self, function: &Function) -> Result<Loop> {
        let kinds = [function.arguments, function.results].concat();
        macro_rules! of_arrays {
            ($($index:literal)+) => {{
                // SAFETY: a slice form takes a pointer for each array, and their length.
                let form: unsafe extern "C" fn($(of_arrays!(@pointer $index),)+ usize) = unsafe { self.find(function, "_slice") }?;
                Box::new(move |inputs: &[Column], outputs: &mut [Column]| {
                    let length = inputs[0].bytes().len() / kinds[0].size();
                    let inputs = inputs.iter().map(|input| std::ptr::from_ref(input.bytes()).cast_mut());
                    let mut arrays = inputs.chain(outputs.iter_mut().map(|output| std::ptr::from_mut(output.bytes_mut())));
                    let arrays = [$(arrays.next().filter(|array| array.len() == length * kinds[$index].size())),+];
                    // SAFETY: each array has that length, and only the outputs are written.
                    unsafe { form($(arrays[$index].expect("the columns fit the function").cast(),)+ length) }
                })
            }};
            (@pointer $index:literal) => { *mut u8 };
        }
        Ok(match kinds.len() {
            2 => of_arrays!(0 1),
            3 => of_arrays!(0 1 2),
            4 => of_arrays!(0 1 2 3),
            _ => of_arrays!(0 1 2 3 4),
        })
    }

    /// A loop of scalar calls, if the function takes one or two `f32` or `f64` to another.
    pub fn scalar_loop(&self, function: &Function) -> Result<Option<Loop>> {
        macro_rules! calls {
            ($map:ident, $type:ty: $($x:ident)+) => {{
                // SAFETY: this is the row's signature.
                let call: extern "C" fn($($x: $type),+) -> $type = unsafe { self.find(function, "") }?;
                Some(Box::new(move |inputs, outputs| $map(inputs, outputs, |$($x),+| call($($x),+))))
            }};
        }
        Ok(match (function.arguments, function.results) {
            ([Kind::F32], [Kind::F32]) => calls!(map, f32: x),
            ([Kind::F64], [Kind::F64]) => calls!(map, f64: x),
            ([Kind::F32, Kind::F32], [Kind::F32]) => calls!(map_two, f32: x y),
            ([Kind::F64, Kind::F64], [Kind::F64]) => calls!(map_two, f64: x y),
            _ => None,
        })
    }
}
