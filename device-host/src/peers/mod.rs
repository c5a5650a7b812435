//! Other math libraries on the host, as loops over columns. SLEEF, SVML and CORE-MATH are loaded at run time and never shipped.

mod c_library;
mod core_math;
mod exact;
mod scalar;
mod vector;

use anyhow::{Context, Result};
pub use c_library::CLibrary;
pub use core_math::core_math;
pub use exact::Exact;
pub use scalar::{libm, std};
pub use vector::Vectors;

use crate::runner::Runner;
use crate::{Column, Function};

/// Any library's [`OnColumns`](crate::OnColumns).
pub type Loop = Box<dyn Fn(&[Column], &mut [Column]) + Send + Sync>;

/// Runs a library of scalar functions, [`libm()`] or [`std()`], in imf's place.
pub struct Peer(pub fn(&Function) -> Option<Loop>);

impl Runner for Peer {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let run = self.0(function).with_context(|| format!("this library has no {}", function.name))?;
        let mut outputs = function.output_columns(function.rows(arguments));
        run(&Column::split(function.arguments, arguments), &mut outputs);
        Ok(Column::join(&outputs))
    }
}

/// Applies a function of one argument to each row.
#[inline(always)]
pub(crate) fn map<T: bytemuck::Pod>(inputs: &[Column], outputs: &mut [Column], function: impl Fn(T) -> T) {
    outputs[0].values_mut().iter_mut().zip(inputs[0].values()).for_each(|(y, &x)| *y = function(x));
}

/// Applies a function of two arguments to each row.
#[inline(always)]
pub(crate) fn map_two<T: bytemuck::Pod>(inputs: &[Column], outputs: &mut [Column], function: impl Fn(T, T) -> T) {
    let rows = inputs[0].values().iter().zip(inputs[1].values());
    outputs[0].values_mut().iter_mut().zip(rows).for_each(|(z, (&x, &y))| *z = function(x, y));
}

/// Applies a function with two results to each row.
#[inline(always)]
pub(crate) fn map_to_two<T: bytemuck::Pod>(inputs: &[Column], outputs: &mut [Column], function: impl Fn(T) -> (T, T)) {
    let (first, second) = outputs.split_at_mut(1);
    let results = first[0].values_mut().iter_mut().zip(second[0].values_mut());
    results.zip(inputs[0].values()).for_each(|((a, b), &x)| (*a, *b) = function(x));
}
