//! A parsed module: the way in to the simulator.

use std::collections::BTreeMap;
use std::fmt;

use crate::error::excerpt;
use crate::program::Program;
use crate::{Error, ErrorKind, Launch, Memory, Report, TableRead, parse, run};

/// PTX, decoded once and ready to launch from any number of threads.
pub struct Module {
    program: Program,
    kernels: BTreeMap<String, usize>,
}

impl Module {
    /// Parses and decodes PTX text.
    ///
    /// # Errors
    ///
    /// If the text is malformed, holds an unknown instruction or passes one of the [`limits`](crate::limits).
    pub fn parse(text: &str) -> Result<Self, Error> {
        let program = parse::program(text)?;
        let functions = program.functions.iter().enumerate();
        let kernels = functions.filter(|(_, function)| function.is_kernel && function.is_defined());
        let kernels = kernels.map(|(index, function)| (function.name.clone(), index)).collect();
        Ok(Self { program, kernels })
    }

    /// The names of the kernels, in alphabetical order.
    pub fn kernels(&self) -> impl Iterator<Item = &str> {
        self.kernels.keys().map(String::as_str)
    }

    /// Runs a kernel to its end.
    ///
    /// Each scalar parameter is the low bits of one element of `params`. A struct passed by value takes one element
    /// for every eight bytes.
    ///
    /// # Errors
    ///
    /// If the launch does not suit the kernel, or a thread faults, traps, deadlocks or passes the step limit.
    /// `memory` keeps what was stored until then.
    pub fn launch(&self, kernel: &str, launch: &Launch, params: &[u64], memory: &mut Memory) -> Result<Report, Error> {
        run::grid(&self.program, self.index(kernel)?, launch, params, memory, None)
    }

    /// Runs a kernel as [`launch`](Self::launch) does, and also lists its reads of the module's variables, from which
    /// the cache lines and banks that they touch follow.
    ///
    /// # Errors
    ///
    /// As for [`launch`](Self::launch).
    pub fn trace_tables(
        &self,
        kernel: &str,
        launch: &Launch,
        params: &[u64],
        memory: &mut Memory,
    ) -> Result<(Report, Vec<TableRead>), Error> {
        let mut reads = Vec::new();
        let report = run::grid(&self.program, self.index(kernel)?, launch, params, memory, Some(&mut reads))?;
        Ok((report, reads))
    }

    fn index(&self, kernel: &str) -> Result<usize, ErrorKind> {
        self.kernels.get(kernel).copied().ok_or_else(|| ErrorKind::UnknownKernel(excerpt(kernel)))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Module").field("kernels", &self.kernels.len()).finish_non_exhaustive()
    }
}
