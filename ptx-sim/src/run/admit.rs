//! Refuses the launches that CUDA refuses.

use super::device::POISON;
use crate::arguments::{Given, Value};
use crate::program::{Function, Parameter};
use crate::types::Kind;
use crate::{ErrorKind, Launch, limits};

/// The number of threads in a block, if the kernel can run in this shape.
pub fn shape(kernel: &Function, launch: &Launch) -> Result<usize, ErrorKind> {
    let threads = launch.block.iter().fold(1usize, |threads, &size| threads.saturating_mul(size as usize));
    limits::check("threads in a block", threads, limits::BLOCK_THREADS)?;
    limits::check("threads along z of a block", launch.block[2] as usize, limits::BLOCK_DEPTH)?;
    for (axis, what) in ["blocks along x", "blocks along y", "blocks along z"].into_iter().enumerate() {
        limits::check(what, launch.grid[axis] as usize, limits::GRID[axis])?;
    }
    let name = &kernel.name;
    Err(ErrorKind::BadLaunch(match (kernel.max_threads, kernel.required_block) {
        _ if threads == 0 => "a block has no threads".into(),
        _ if launch.grid.contains(&0) => "the grid has no blocks".into(),
        (Some(most), _) if threads > most => {
            format!("a block has {threads} threads, but the `.maxntid` of `{name}` allows {most}")
        }
        (_, Some(block)) if block != launch.block.map(|size| size as usize) => {
            format!("a block is {:?}, but the `.reqntid` of `{name}` is {block:?}", launch.block)
        }
        _ => return Ok(threads),
    }))
}

/// The kernel's stack frame, with the parameters in place.
pub fn params(kernel: &Function, arguments: Given) -> Result<Vec<u8>, ErrorKind> {
    let mut frame = vec![POISON; kernel.frame_bytes];
    let (given, wanted) = match &arguments {
        Given::Words(words) => (words.len(), kernel.params.iter().map(|param| param.place.len().div_ceil(8)).sum()),
        Given::Values(values) => (values.len(), kernel.params.len()),
    };
    let outcome = match arguments {
        _ if given != wanted => Err(format!("{given} parameters were given, but `{}` takes {wanted}", kernel.name)),
        Given::Words(words) => place_words(kernel, words, &mut frame),
        Given::Values(values) => place_values(kernel, &values, &mut frame),
    };
    outcome.map(|()| frame).map_err(ErrorKind::BadLaunch)
}

fn place_values(kernel: &Function, values: &[Value], frame: &mut [u8]) -> Result<(), String> {
    for (index, (Parameter { place, kind }, value)) in kernel.params.iter().zip(values).enumerate() {
        let (wanted, is_other_kind) = match kind {
            Kind::Float(_) => ("a float", value.is_integer),
            // Rust's 16-bit floats wrap an integer, and are declared as one.
            Kind::Signed | Kind::Unsigned => ("an integer or an address", value.is_float && place.len() > 2),
            Kind::Bits | Kind::Predicate => ("a value", false),
        };
        if is_other_kind || value.bytes.len() != place.len() {
            let given = format!("argument {index} is `{}`, of {} bytes", value.type_name, value.bytes.len());
            return Err(format!("{given}, but `{}` takes {wanted} of {} there", kernel.name, place.len()));
        }
        frame[place.clone()].copy_from_slice(&value.bytes);
    }
    Ok(())
}

fn place_words(kernel: &Function, words: &[u64], frame: &mut [u8]) -> Result<(), String> {
    let (name, mut words) = (&kernel.name, words.iter().enumerate());
    for Parameter { place, kind } in &kernel.params {
        for (chunk, (index, &word)) in frame[place.clone()].chunks_mut(8).zip(&mut words) {
            let bits = 8 * chunk.len();
            if !fits(word, bits) {
                return Err(format!("`params[{index}]` is {word:#x}, but `{name}` takes {bits} bits there"));
            }
            if matches!(kind, Kind::Float(_)) && is_small_integer(word, bits) {
                let problem =
                    format!("`params[{index}]` is the integer {}, but `{name}` takes an f{bits} there", word as i64);
                return Err(format!("{problem}: pass a tuple of typed values, such as `&(data, 2.0f{bits})`"));
            }
            chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
        }
    }
    Ok(())
}

/// Whether, as a float's bits, it is subnormal or a NaN that no arithmetic gives.
fn is_small_integer(word: u64, bits: usize) -> bool {
    let least_normal = match bits {
        16 => 1 << 7,
        32 => 1 << 23,
        _ => 1 << 52,
    };
    word != 0 && (1 - least_normal / 2..least_normal).contains(&(word as i64))
}

/// Compilers declare signed parameters as unsigned, so any may be a negative number, extended to 32 or 64 bits.
fn fits(word: u64, bits: usize) -> bool {
    let is_extended_to = |all: u64| word >> (bits - 1) == all >> (bits - 1);
    word >> (bits - 1) <= 1 || is_extended_to(u64::MAX) || is_extended_to(u32::MAX.into())
}
