//! What a module's kernels take, for a launch that runs elsewhere.

use std::collections::BTreeMap;
use std::fmt;

use crate::error::unknown_kernel;
use crate::program::Function;
use crate::run::admit;
use crate::{Arguments, Error, Launch, parse};

/// A module's target, and its kernels' parameters. The instructions are not read, so they may be ones that the
/// simulator lacks.
pub struct Signatures {
    pub(crate) target: Option<String>,
    pub(crate) kernels: BTreeMap<String, Function>,
}

impl Signatures {
    /// Reads the heads of the kernels in PTX text.
    ///
    /// # Errors
    ///
    /// If one is malformed.
    pub fn parse(text: &str) -> Result<Self, Error> {
        parse::signatures(text)
    }

    /// The architecture that `.target` names, such as `sm_90a`.
    pub fn target(&self) -> Option<&str> {
        self.target.as_deref()
    }

    /// The bytes of each parameter, which are what a driver takes.
    ///
    /// # Errors
    ///
    /// Those of [`Module::launch`](crate::Module::launch), if the name, the shape or the arguments do not suit.
    pub fn parameters(
        &self,
        kernel: &str,
        launch: &Launch,
        arguments: &(impl Arguments + ?Sized),
    ) -> Result<Vec<Vec<u8>>, Error> {
        let kernel = self.kernels.get(kernel).ok_or_else(|| unknown_kernel(kernel, self.kernels.keys()))?;
        admit::shape(kernel, launch)?;
        let frame = admit::params(kernel, arguments.given())?;
        Ok(kernel.params.iter().map(|parameter| frame[parameter.place.clone()].to_vec()).collect())
    }
}

impl fmt::Debug for Signatures {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Signatures").field("kernels", &self.kernels.len()).finish_non_exhaustive()
    }
}
