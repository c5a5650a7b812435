//! Kernels that OpenCL C and SYCL both read, and the process that runs them.

use std::io::{Read, Write};
use std::ops::Range;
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
    String::from_iter(
        exports.iter().map(|export| kernel(export, &function(export).kernel(), &prototype(export), c_type)),
    )
}

/// One kernel, which has these names for the types.
pub fn kernel(export: &Export, name: &str, prototype: &Prototype, c_type: fn(Kind) -> &'static str) -> String {
    let (arguments, results) = (export.arguments.iter().map(|&kind| c_type(kind)), export.results.iter());
    let read = arguments.enumerate().map(|(index, ty)| format!("{ty} x{index} = CELL({ty}, {index}); "));
    let write = results
        .enumerate()
        .map(|(index, &kind)| format!(" CELL({}, {}) = y{index};", c_type(kind), export.arguments.len() + index));
    format!(
        "KERNEL({name}, {}{}{})\n",
        String::from_iter(read),
        call(export, prototype, c_type),
        String::from_iter(write)
    )
}

/// An array for each argument and then for each result. Each has room for words.
pub struct Columns {
    kinds: Vec<Kind>,
    width: usize,
    count: usize,
    bytes: Vec<u8>,
}

impl Columns {
    pub fn new(function: &Function, arguments: &[u64]) -> Self {
        let (width, kinds) = (function.arguments.len(), [function.arguments, function.results].concat());
        let count = arguments.len().checked_div(width).unwrap_or(1);
        let mut columns = Self { bytes: vec![0; 8 * count.next_multiple_of(GROUP) * kinds.len()], kinds, width, count };
        for (index, word) in arguments.iter().enumerate() {
            let cell = columns.cell(index / width, index % width);
            columns.bytes[cell.clone()].copy_from_slice(&word.to_le_bytes()[..cell.len()]);
        }
        columns
    }

    fn cell(&self, row: usize, column: usize) -> Range<usize> {
        let (start, size) = (self.bytes.len() / self.kinds.len() * column, self.kinds[column].size());
        start + size * row..start + size * (row + 1)
    }

    fn results(&self) -> Vec<u64> {
        let cells =
            (0..self.count).flat_map(|row| (self.width..self.kinds.len()).map(move |column| self.cell(row, column)));
        cells.map(|cell| self.bytes[cell].iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))).collect()
    }
}

/// A process that answers as `serve.h` does.
pub struct Program(Mutex<Child>);

impl Program {
    pub fn start(command: &mut Command) -> Self {
        Self(Mutex::new(command.stdin(Stdio::piped()).stdout(Stdio::piped()).spawn().unwrap()))
    }

    /// The results of a kernel whose types are those of the function `like`.
    pub fn launch(&self, kernel: &str, like: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let mut columns = Columns::new(like, arguments);
        self.exchange(kernel, &mut columns, 1)?;
        Ok(columns.results())
    }

    /// Runs a kernel some times, and returns the nanoseconds for a row in the quickest run.
    pub fn exchange(&self, kernel: &str, columns: &mut Columns, runs: usize) -> Result<f64> {
        let Child { stdin: Some(input), stdout: Some(output), .. } = &mut *self.0.lock().unwrap() else {
            unreachable!()
        };
        let (rows, mut time) = (columns.count.next_multiple_of(GROUP), [0; 8]);
        writeln!(input, "{kernel} {rows} {} {runs}", columns.kinds.len())
            .and_then(|()| input.write_all(&columns.bytes))
            .and_then(|()| output.read_exact(&mut time))
            .and_then(|()| output.read_exact(&mut columns.bytes))
            .with_context(|| format!("the program ended before {kernel} did"))?;
        Ok(u64::from_le_bytes(time) as f64 / rows as f64)
    }
}

impl Runner for Program {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        self.launch(&function.kernel(), function, arguments)
    }
}

impl Drop for Program {
    fn drop(&mut self) {
        // Waiting closes its input, at which it ends.
        self.0.get_mut().map(Child::wait).ok();
    }
}
