//! Runs a grid: blocks one after another, and the warps of a block in turns.
//!
//! The order is fixed, so a launch always gives the same result. Each module uses only those of later rows:
//!
//! | modules | job |
//! |---|---|
//! | `block` | the turns of a block's warps |
//! | `barrier`, `execute` | when warps go on, and the instruction loop |
//! | `call`, `copy`, `exchange`, `follow`, `trap` | what instructions do |
//! | `access`, `admit` | loads, stores and atomics, and what may be launched |
//! | `inspect` | the checks of an access |
//! | `warp` | a warp's state |
//! | `device`, `garbage`, `profile` | a launch's state, and what a warp notes |
//! | `checker` | what the checks remember |
//! | `fault`, `shared`, `strand`, `watch` | parts that stand alone |

mod access;
pub mod admit;
mod barrier;
mod block;
mod call;
mod checker;
mod copy;
mod device;
mod exchange;
mod execute;
mod fault;
mod follow;
mod garbage;
mod inspect;
mod matrix;
mod profile;
mod shared;
mod strand;
mod trap;
mod warp;
mod watch;

use std::cell::RefCell;
use std::collections::BTreeSet;

use self::checker::Checker;
use self::device::Device;
use self::shared::Layout;
use self::watch::Watch;
use crate::arguments::Given;
use crate::program::{Function, Program};
use crate::{Error, Launch, Memory, Report, TableRead};

/// What a launch looks out for, besides faults.
pub enum Mode<'a> {
    Checked,
    Unchecked,
    Tracing(&'a mut Vec<TableRead>),
}

pub fn grid(
    program: &Program,
    kernel: usize,
    launch: &Launch,
    arguments: Given,
    memory: &mut Memory,
    mode: Mode,
) -> Result<Report, Error> {
    let threads = admit::shape(&program.functions[kernel], launch)?;
    let (functions, is_checked) = (reachable(program, kernel), matches!(mode, Mode::Checked));
    let shared_layout = Layout::new(program, &functions, launch.shared_bytes as usize, is_checked)?;
    let mut blank = Report::default();
    if launch.profile {
        let code = functions.iter().flat_map(|function| function.written_code());
        blank.line_issues = code.map(|instruction| (instruction.line, 0)).collect();
    }
    let mut device = Device {
        program,
        launch,
        kernel,
        threads,
        params: admit::params(&program.functions[kernel], arguments)?,
        memory,
        block_index: [0; 3],
        shared: vec![0; shared_layout.end()],
        report: blank.clone(),
        table_reads: if let Mode::Tracing(reads) = mode { Some(reads) } else { None },
        checker: is_checked.then(|| RefCell::new(Checker::new(&shared_layout, Watch::default()))),
        shared_layout,
    };
    loop {
        let outcome = block::run_all(&mut device);
        if !device.must_restart() {
            return outcome.map(|()| device.report);
        }
        device.restart(blank.clone());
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
