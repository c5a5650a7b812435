//! A parsed module: the way in to the simulator.

use std::collections::BTreeMap;
use std::fmt;

use crate::arguments::{Arguments, Given};
use crate::error::unknown_kernel;
use crate::program::Program;
use crate::run::Mode;
use crate::types::Kind;
use crate::{Error, Launch, Memory, ParameterType, Report, TableRead, parse, run};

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

    /// The type of each of a kernel's parameters.
    ///
    /// # Errors
    ///
    /// If there is no such kernel.
    pub fn parameter_types(&self, kernel: &str) -> Result<Vec<ParameterType>, Error> {
        let types = self.program.functions[self.find(kernel)?].params.iter().map(|param| match param.kind {
            Kind::Signed | Kind::Unsigned => ParameterType::Integer(param.place.len()),
            Kind::Float(_) => ParameterType::Float(param.place.len()),
            Kind::Bits | Kind::Predicate => ParameterType::Untyped(param.place.len()),
        });
        Ok(types.collect())
    }

    /// Runs a kernel to its end, and watches for what CUDA leaves undefined.
    ///
    /// # Errors
    ///
    /// If the launch does not suit the kernel, or a thread faults, traps, deadlocks or passes the step limit. Also at a
    /// data race, a divergent `bar.sync`, an access that runs off a shared array, or a use of an undefined value.
    /// `memory` keeps what was stored until then.
    pub fn launch(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: &(impl Arguments + ?Sized),
        memory: &mut Memory,
    ) -> Result<Report, Error> {
        self.run(kernel, launch, arguments.given(), memory, Mode::Checked)
    }

    /// The same as [`launch`](Self::launch).
    ///
    /// # Errors
    ///
    /// As for `launch`.
    pub fn launch_checked(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: &(impl Arguments + ?Sized),
        memory: &mut Memory,
    ) -> Result<Report, Error> {
        self.launch(kernel, launch, arguments, memory)
    }

    /// Runs a kernel as [`launch`](Self::launch) does, but lets undefined behaviour take its course.
    ///
    /// # Errors
    ///
    /// If the launch does not suit the kernel, or a thread faults, traps, deadlocks or passes the step limit.
    pub fn launch_unchecked(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: &(impl Arguments + ?Sized),
        memory: &mut Memory,
    ) -> Result<Report, Error> {
        self.run(kernel, launch, arguments.given(), memory, Mode::Unchecked)
    }

    /// Runs a kernel [unchecked](Self::launch_unchecked), and lists its reads of the module's variables, from which the
    /// cache lines and banks that they touch follow.
    ///
    /// # Errors
    ///
    /// As for `launch_unchecked`.
    pub fn trace_tables(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: &(impl Arguments + ?Sized),
        memory: &mut Memory,
    ) -> Result<(Report, Vec<TableRead>), Error> {
        let mut reads = Vec::new();
        let report = self.run(kernel, launch, arguments.given(), memory, Mode::Tracing(&mut reads))?;
        Ok((report, reads))
    }

    /// Not generic, so that it is compiled with this crate's profile and not the caller's.
    fn run(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: Given,
        memory: &mut Memory,
        mode: Mode,
    ) -> Result<Report, Error> {
        run::grid(&self.program, self.find(kernel)?, launch, arguments, memory, mode)
    }

    fn find(&self, kernel: &str) -> Result<usize, Error> {
        self.kernels.get(kernel).copied().ok_or_else(|| unknown_kernel(kernel, self.kernels.keys()))
    }
}

impl fmt::Debug for Module {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Module").field("kernels", &self.kernels.len()).finish_non_exhaustive()
    }
}
