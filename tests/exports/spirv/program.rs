//! Kernels that OpenCL C and SYCL both read, and the process that runs them.

use std::io::{Read, Write};
use std::process::{Child, Command, Stdio};
use std::sync::Mutex;

use anyhow::{Context, Result};
use device_host::runner::Runner;
use device_host::{Function, Kind};
use imf_dist::export::{Export, Prototype};
use imf_dist::header::c_type;

use crate::{call, function};

/// The rows of a launch are a multiple of its work-group's.
const GROUP: usize = 64;

/// `KERNEL(name, code)`, for each export. `CELL(type, column)` is the kernel's own element of a column.
pub fn kernels(exports: &[&Export], prototype: impl Fn(&Export) -> Prototype) -> String {
    String::from_iter(exports.iter().map(|export| kernel(export, &function(export).kernel(), &prototype(export), c_type)))
}

/// One kernel, which has these names for the types.
pub fn kernel(export: &Export, name: &str, prototype: &Prototype, c_type: fn(Kind) -> &'static str) -> String {
    let (arguments, results) = (export.arguments.iter().map(|&kind| c_type(kind)), export.results.iter());
    let read = arguments.enumerate().map(|(index, ty)| format!("{ty} x{index} = CELL({ty}, {index}); "));
    let write = results.enumerate().map(|(index, &kind)| {
        format!(" CELL({}, {}) = y{index};", c_type(kind), export.arguments.len() + index)
    });
    format!("KERNEL({name}, {}{}{})\n", String::from_iter(read), call(export, prototype, c_type), String::from_iter(write))
}

/// A process that answers as `serve.h` does.
pub struct Program(Mutex<Child>);

impl Program {
    pub fn start(command: &mut Command) -> Self {
        Self(Mutex::new(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()))
    }

    /// A kernel's results, and the nanoseconds for a row in the quickest of some runs.
    pub fn launch(&self, kernel: &str, like: &Function, arguments: &[u64], runs: usize) -> Result<(Vec<u64>, f64)> {
        let (width, kinds) = (like.arguments.len(), [like.arguments, like.results].concat());
        let count = arguments.len().checked_div(width).unwrap_or(1);
        let rows = count.next_multiple_of(GROUP);
        let cell = |row: usize, column: usize| {
            let start = 8 * rows * column + kinds[column].size() * row;
            start..start + kinds[column].size()
        };
        let (mut columns, mut time) = (vec![0; 8 * rows * kinds.len()], [0; 8]);
        for (index, word) in arguments.iter().enumerate() {
            let cell = cell(index / width, index % width);
            columns[cell.clone()].copy_from_slice(&word.to_le_bytes()[..cell.len()]);
        }
        let Child { stdin: Some(input), stdout: Some(output), .. } = &mut *self.0.lock().unwrap() else { unreachable!() };
        writeln!(input, "{kernel} {rows} {} {runs}", kinds.len())
            .and_then(|()| input.write_all(&columns))
            .and_then(|()| output.read_exact(&mut time))
            .and_then(|()| output.read_exact(&mut columns))
            .with_context(|| format!("the program ended before {kernel} did"))?;
        let cells = (0..count).flat_map(|row| (width..kinds.len()).map(move |column| cell(row, column)));
        let words = cells.map(|cell| columns[cell].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte)));
        Ok((words.collect(), u64::from_le_bytes(time) as f64 / rows as f64))
    }
}

impl Runner for Program {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        Ok(self.launch(&function.kernel(), function, arguments, 1)?.0)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        self.0.get_mut().map(Child::wait).ok();
    }
}
