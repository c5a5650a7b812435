//! Digests of the approximate instructions, on more inputs than a [recording](crate::recording) can hold.
//! `docs/approximations.md` defines them.

use std::ops::RangeInclusive;

use anyhow::Result;
use rayon::prelude::*;

use crate::runner::Runner;
use crate::{Function, Kind};

/// The inputs of each line: all of them, then a block of subnormals and five of normal numbers.
pub const RANGES: [RangeInclusive<u32>; 7] = [
    0..=u32::MAX,
    0x0000_0000..=0x000f_ffff,
    0x3f90_0000..=0x3f9f_ffff,
    0x4a30_0000..=0x4a3f_ffff,
    0x7e80_0000..=0x7e8f_ffff,
    0xb900_0000..=0xb90f_ffff,
    0xc2f0_0000..=0xc2ff_ffff,
];

/// The PTX instruction that a function of `imf::native` is.
pub fn instruction(function: &Function) -> Option<String> {
    let path = function.name.strip_prefix("native::").filter(|_| function.results == [Kind::F32])?;
    let (name, ftz) = path.strip_prefix("ftz::").map_or((path, ""), |name| (name, ".ftz"));
    let (opcode, accuracy) = match name {
        "exp2" => ("ex2", "approx"),
        "log2" => ("lg2", "approx"),
        "recip" => ("rcp", "approx"),
        "rsqrt" | "sqrt" | "sin" | "cos" | "tanh" => (name, "approx"),
        "divide" => ("div", "approx"),
        "divide_full" => ("div", "full"),
        _ => return None,
    };
    Some(format!("{opcode}.{accuracy}{ftz}.f32"))
}

/// The digest of an [`instruction`]'s outputs on a range of inputs.
pub fn digest(function: &Function, runner: &dyn Runner, inputs: RangeInclusive<u32>) -> Result<u64> {
    let batch = runner.batch() as u32;
    let starts: Vec<_> = inputs.clone().step_by(batch as usize).collect();
    let sum_batch = |&start: &u32| {
        let inputs = start..=start.saturating_add(batch - 1).min(*inputs.end());
        // A division's input is its divisor.
        let row = |input| [mix(input), input].into_iter().skip(2 - function.arguments.len()).map(u64::from);
        let outputs = runner.run(function, &inputs.clone().flat_map(row).collect::<Vec<_>>())?;
        let term = |(input, output)| Kind::F32.canonical(output) * u64::from(mix(input) | 1);
        Ok(inputs.zip(outputs).map(term).fold(0, u64::wrapping_add))
    };
    starts.par_iter().map(sum_batch).try_reduce(|| 0, |a, b| Ok(a.wrapping_add(b)))
}

/// Scrambles an input into its weight, and into a division's dividend.
pub fn mix(x: u32) -> u32 {
    let x = x.wrapping_mul(0x9e37_79b1);
    let x = (x ^ (x >> 15)).wrapping_mul(0x85eb_ca6b);
    x ^ (x >> 13)
}
