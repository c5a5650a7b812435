//! Runs a grid: blocks one after another, and the warps of a block in turns.
//!
//! The order is fixed, so a launch always gives the same result.

mod access;
mod admit;
mod barrier;
mod call;
mod checked;
mod exchange;
mod execute;
mod fault;
mod garbage;
mod profile;
mod shared;
mod warp;

use std::cell::RefCell;
use std::collections::BTreeSet;

use self::barrier::Barriers;
use self::checked::Checker;
use self::shared::Layout;
use self::warp::Warp;
use crate::isa::{MAX_INPUTS, Outputs};
use crate::lanes::{Lanes, WARP_SIZE};
use crate::program::{Function, Program};
use crate::{Error, Launch, Memory, Report, TableRead};

/// What a launch looks out for, besides faults.
pub enum Watch<'a> {
    Nothing,
    Undefined,
    Tables(&'a mut Vec<TableRead>),
}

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
    shared_layout: Layout,
    report: Report,
    /// Where the reads of variables go, if they are wanted.
    table_reads: Option<&'a mut Vec<TableRead>>,
    /// Only in a checked launch.
    checker: Option<RefCell<Checker>>,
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
    watch: Watch,
) -> Result<Report, Error> {
    let threads = admit::shape(&program.functions[kernel], launch)?;
    let (functions, is_checked) = (reachable(program, kernel), matches!(watch, Watch::Undefined));
    let shared_layout = Layout::new(program, &functions, launch.shared_bytes as usize, is_checked)?;
    let mut device = Device {
        program,
        launch,
        kernel,
        params: admit::params(&program.functions[kernel], params)?,
        memory,
        block_index: [0; 3],
        shared: vec![0; shared_layout.end()],
        shared_layout,
        report: Report::default(),
        table_reads: if let Watch::Tables(reads) = watch { Some(reads) } else { None },
        checker: is_checked.then(RefCell::default),
    };
    if launch.profile {
        let code = functions.iter().flat_map(|function| function.written_code());
        device.report.line_issues = code.map(|instruction| (instruction.line, 0)).collect();
    }
    let (mut spare_warps, mut scratch) = (Vec::new(), Scratch::default());
    for block in 0..launch.grid.into_iter().map(u64::from).product() {
        device.block_index = coordinates(block, launch.grid);
        if let Some(mut checker) = device.checker() {
            checker.start_block(block, threads);
        }
        device.run_block(threads, &mut spare_warps, &mut scratch)?;
    }
    Ok(device.report)
}

impl<'a> Device<'a> {
    /// A finished warp's storage goes to the next, so a kernel without barriers needs only one warp's worth.
    fn run_block(&mut self, threads: usize, spare: &mut Vec<Warp<'a>>, scratch: &mut Scratch) -> Result<(), Error> {
        // Shared memory starts undefined. This pattern is a NaN in every format, so reading it shows.
        self.shared_layout.arrays.iter().for_each(|array| self.shared[array.place.clone()].fill(0xff));
        let mut unfinished = Vec::new();
        for first_thread in (0..threads).step_by(WARP_SIZE) {
            let mut warp = spare.pop().unwrap_or_default();
            warp.start(self, first_thread, (threads - first_thread).min(WARP_SIZE));
            warp.take_turn(self, scratch)?;
            if warp.is_finished() { &mut *spare } else { &mut unfinished }.push(warp);
        }
        let mut barriers = Barriers::default();
        while !unfinished.is_empty() {
            barriers.release(&mut unfinished, self)?;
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

/// The x, y and z of a thread in its block, or of a block in its grid.
fn coordinates(index: u64, [width, height, _]: [u32; 3]) -> [u32; 3] {
    let row = index / u64::from(width);
    [index % u64::from(width), row % u64::from(height), row / u64::from(height)].map(|value| value as u32)
}
