//! Refuses the launches that CUDA refuses.

use crate::program::Function;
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

/// The start of the kernel's stack frame, with the parameters in place.
pub fn params(kernel: &Function, params: &[u64]) -> Result<Vec<u8>, ErrorKind> {
    let wanted: usize = kernel.params.iter().map(|place| place.len().div_ceil(8)).sum();
    if wanted != params.len() {
        let problem = format!("{} parameters were given, but `{}` takes {wanted}", params.len(), kernel.name);
        return Err(ErrorKind::BadLaunch(problem));
    }
    let mut frame = vec![0; kernel.params.last().map_or(0, |place| place.end)];
    let mut words = params.iter().enumerate();
    for place in &kernel.params {
        for (chunk, (index, &word)) in frame[place.clone()].chunks_mut(8).zip(&mut words) {
            let bits = 8 * chunk.len();
            if !fits(word, bits) {
                let problem = format!("`params[{index}]` is {word:#x}, but `{}` takes {bits} bits there", kernel.name);
                return Err(ErrorKind::BadLaunch(problem));
            }
            chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
        }
    }
    Ok(frame)
}

/// Compilers declare signed parameters as unsigned, so any may be a negative number, extended to 32 or 64 bits.
fn fits(word: u64, bits: usize) -> bool {
    let is_extended_to = |all: u64| word >> (bits - 1) == all >> (bits - 1);
    word >> (bits - 1) <= 1 || is_extended_to(u64::MAX) || is_extended_to(u32::MAX.into())
}
