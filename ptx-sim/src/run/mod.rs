//! Runs a grid: blocks one after another, and the warps of a block in turns.
//!
//! The order is fixed, so a launch always gives the same result.

mod access;
mod call;
mod execute;
mod profile;
mod synchronize;
mod warp;

use std::collections::{BTreeMap, BTreeSet};

use self::warp::Warp;
use crate::isa::{MAX_INPUTS, Outputs};
use crate::lanes::{Lanes, WARP_SIZE};
use crate::program::{Function, Program};
use crate::{Error, ErrorKind, Launch, Memory, Report, TableRead, limits};

/// Everything that outlives a warp.
struct Device<'a> {
    program: &'a Program,
    launch: &'a Launch,
    kernel: usize,
    /// The start of the kernel's stack frame, with the parameters in place.
    params: Vec<u8>,
    memory: &'a mut Memory,
    block_index: [u32; 3],
    shared: Vec<u8>,
    /// The address of each shared variable that the kernel can reach.
    shared_addresses: BTreeMap<usize, u64>,
    report: Report,
    /// Where the reads of variables go, if they are wanted.
    table_reads: Option<&'a mut Vec<TableRead>>,
}

/// Working space for one instruction.
#[derive(Default)]
struct Scratch {
    inputs: [Lanes; MAX_INPUTS],
    outputs: Outputs,
}

pub fn grid(
    program: &Program,
    kernel: usize,
    launch: &Launch,
    params: &[u64],
    memory: &mut Memory,
    table_reads: Option<&mut Vec<TableRead>>,
) -> Result<Report, Error> {
    let threads = launch.block.iter().fold(1usize, |threads, &size| threads.saturating_mul(size as usize));
    limits::check("threads in a block", threads, limits::BLOCK_THREADS)?;
    if threads == 0 {
        return Err(ErrorKind::BadLaunch("a block has no threads".into()).into());
    }
    let functions = reachable(program, kernel);
    let (shared_addresses, shared_bytes) = lay_out_shared(program, &functions, launch.shared_bytes as usize)?;
    let mut device = Device {
        program,
        launch,
        kernel,
        params: lay_out_params(&program.functions[kernel], params)?,
        memory,
        block_index: [0; 3],
        shared: vec![0; shared_bytes],
        shared_addresses,
        report: Report::default(),
        table_reads,
    };
    if launch.profile {
        let code = functions.iter().flat_map(|function| function.written_code());
        device.report.line_issues = code.map(|instruction| (instruction.line, 0)).collect();
    }
    let (mut spare_warps, mut scratch) = (Vec::new(), Scratch::default());
    let [width, height, depth] = if launch.grid.contains(&0) { [0; 3] } else { launch.grid };
    for index in (0..depth).flat_map(|z| (0..height).flat_map(move |y| (0..width).map(move |x| [x, y, z]))) {
        device.block_index = index;
        device.run_block(threads, &mut spare_warps, &mut scratch)?;
    }
    Ok(device.report)
}

impl<'a> Device<'a> {
    /// A finished warp's storage goes to the next, so a kernel without barriers needs only one warp's worth.
    fn run_block(&mut self, threads: usize, spare: &mut Vec<Warp<'a>>, scratch: &mut Scratch) -> Result<(), Error> {
        // Shared memory starts undefined. This pattern is a NaN in every format, so reading it shows.
        self.shared.fill(0xff);
        let mut unfinished = Vec::new();
        for first_thread in (0..threads).step_by(WARP_SIZE) {
            let mut warp = spare.pop().unwrap_or_default();
            warp.start(self, first_thread, (threads - first_thread).min(WARP_SIZE));
            warp.take_turn(self, scratch)?;
            if warp.is_finished() { &mut *spare } else { &mut unfinished }.push(warp);
        }
        while !unfinished.is_empty() {
            synchronize::release_barriers(&mut unfinished, self)?;
            for warp in &mut unfinished {
                warp.take_turn(self, scratch)?;
            }
            spare.extend(unfinished.extract_if(.., |warp| warp.is_finished()));
        }
        Ok(())
    }
}

/// The kernel and every function that it might call.
fn reachable(program: &Program, kernel: usize) -> Vec<&Function> {
    let (mut found, mut unvisited) = (BTreeSet::new(), vec![kernel]);
    while let Some(index) = unvisited.pop() {
        let function = &program.functions[index];
        if function.calls_pointers {
            return program
                .functions
                .iter()
                .filter(|function| !function.is_kernel)
                .chain([&program.functions[kernel]])
                .collect();
        }
        if found.insert(index) {
            unvisited.extend(&function.callees);
        }
    }
    found.into_iter().map(|index| &program.functions[index]).collect()
}

/// The address of each variable, and the size of the whole. Dynamic arrays share one place after the static ones.
fn lay_out_shared(
    program: &Program,
    functions: &[&Function],
    dynamic_bytes: usize,
) -> Result<(BTreeMap<usize, u64>, usize), ErrorKind> {
    let used: BTreeSet<usize> = functions.iter().flat_map(|function| &function.shared_variables).copied().collect();
    let (dynamic, fixed): (Vec<_>, Vec<_>) = used.into_iter().partition(|&index| program.shared[index].bytes.is_none());
    let (mut addresses, mut end) = (BTreeMap::new(), 0usize);
    let check = |end| limits::check("bytes of shared memory", end, limits::SHARED_BYTES).map(|()| end);
    for index in fixed {
        let start = end.next_multiple_of(program.shared[index].align);
        addresses.insert(index, start as u64);
        end = check(start + program.shared[index].bytes.unwrap_or(0))?;
    }
    let start = end.next_multiple_of(dynamic.iter().map(|&index| program.shared[index].align).fold(1, usize::max));
    addresses.extend(dynamic.into_iter().map(|index| (index, start as u64)));
    Ok((addresses, check(start.saturating_add(dynamic_bytes))?))
}

fn lay_out_params(kernel: &Function, params: &[u64]) -> Result<Vec<u8>, ErrorKind> {
    let wanted: usize = kernel.params.iter().map(|place| place.len().div_ceil(8)).sum();
    if wanted != params.len() {
        let problem = format!("{} parameters were given, but `{}` takes {wanted}", params.len(), kernel.name);
        return Err(ErrorKind::BadLaunch(problem));
    }
    let mut frame = vec![0; kernel.params.last().map_or(0, |place| place.end)];
    let mut words = params.iter();
    for place in &kernel.params {
        for (chunk, word) in frame[place.clone()].chunks_mut(8).zip(&mut words) {
            chunk.copy_from_slice(&word.to_le_bytes()[..chunk.len()]);
        }
    }
    Ok(frame)
}
