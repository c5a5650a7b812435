//! A parsed module: the way in to the simulator.

use std::cmp::Reverse;
use std::collections::BTreeMap;
use std::fmt;

use crate::error::excerpt;
use crate::program::Program;
use crate::run::Watch;
use crate::{Error, ErrorKind, Launch, Memory, Report, TableRead, parse, run};

/// The most kernels that an error lists.
const LISTED_KERNELS: usize = 20;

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
    /// If the text is malformed, holds an instruction that the simulator or its own `.target` lacks, or passes one of
    /// the [`limits`](crate::limits).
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
    /// Each scalar parameter is one element of `params`, extended with zeros or with its sign. A struct passed by value
    /// takes one element for every eight bytes.
    ///
    /// # Errors
    ///
    /// If the launch does not suit the kernel, or a thread faults, traps, deadlocks or passes the step limit.
    /// `memory` keeps what was stored until then.
    pub fn launch(&self, kernel: &str, launch: &Launch, params: &[u64], memory: &mut Memory) -> Result<Report, Error> {
        run::grid(&self.program, self.find(kernel)?, launch, params, memory, Watch::Nothing)
    }

    /// Runs a kernel as [`launch`](Self::launch) does, and also watches for what CUDA leaves undefined.
    ///
    /// # Errors
    ///
    /// As for `launch`, and also at a data race on shared or global memory, a divergent `bar.sync`, an access that
    /// runs off a shared array, or a use of a value that a shuffle took from a lane that was not there.
    pub fn launch_checked(
        &self,
        kernel: &str,
        launch: &Launch,
        params: &[u64],
        memory: &mut Memory,
    ) -> Result<Report, Error> {
        run::grid(&self.program, self.find(kernel)?, launch, params, memory, Watch::Undefined)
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
        let report = run::grid(&self.program, self.find(kernel)?, launch, params, memory, Watch::Tables(&mut reads))?;
        Ok((report, reads))
    }

    fn find(&self, kernel: &str) -> Result<usize, Error> {
        self.kernels.get(kernel).copied().ok_or_else(|| {
            let mut names: Vec<_> = self.kernels().collect();
            names.sort_by_key(|name| Reverse(name.bytes().zip(kernel.bytes()).take_while(|(a, b)| a == b).count()));
            let listed = Vec::from_iter(names.iter().take(LISTED_KERNELS).map(|name| format!("`{name}`"))).join(", ");
            Error::from(ErrorKind::UnknownKernel(excerpt(kernel))).with_detail(match names.len() {
                0 => ", nor any other".into(),
                1..=LISTED_KERNELS => format!("; it has {listed}"),
                count => format!("; it has {listed} and {} more", count - LISTED_KERNELS),
            })
        })
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Module").field("kernels", &self.kernels.len()).finish_non_exhaustive()
    }
}
