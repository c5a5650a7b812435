//! What can go wrong.

use std::fmt;

use cudarc::driver::DriverError;

/// A failure to open a device, to use it, or to get the host's results from it.
///
/// `Debug` gives the same text as `Display`, since that is what `?` in `main` and `unwrap` print.
#[derive(thiserror::Error)]
#[non_exhaustive]
pub enum Error {
    /// The machine has no driver.
    #[error("no NVIDIA driver: libcuda was not found")]
    NoDriver,
    /// The driver is for this release of CUDA, which is too old.
    #[error("the NVIDIA driver is for {0}, but it must be for CUDA 12 or later: driver 525 or later")]
    OldDriver(String),
    /// The driver opens no GPU, for this reason.
    #[error("the NVIDIA driver found no usable GPU: {0}")]
    NoGpu(String),
    /// The GPU cannot run the module's `.target`.
    #[error("the GPU is sm_{arch}, and the kernel needs {target}")]
    Architecture {
        /// The GPU's compute capability.
        arch: u32,
        /// The module's target.
        target: String,
    },
    /// A call of the driver failed.
    #[error("{failure}: {cause}")]
    Driver {
        /// What could not be done.
        failure: String,
        /// The driver's answer.
        cause: String,
    },
    /// The PTX cannot be read.
    #[error("{0}")]
    Ptx(ptx_sim::Error),
    /// The PTX holds a character at which the driver would stop reading.
    #[error("the PTX holds a null character")]
    NullCharacter,
    /// The name, the shape or the arguments do not suit a kernel, or the simulator stopped it.
    #[error("{kernel}: {cause}")]
    Launch {
        /// The kernel's name.
        kernel: String,
        /// What was wrong.
        cause: Box<ptx_sim::Error>,
    },
    /// A kernel was given a buffer that its device does not hold.
    #[error("an argument is a buffer of another device than the module's")]
    ForeignBuffer,
    /// So many elements have more bytes than an address can count.
    #[error("a buffer of {0} elements is too large")]
    TooLarge(usize),
    /// A buffer and a slice differ in length.
    #[error("the buffer has {buffer} elements, and the host's slice {host}")]
    Length {
        /// The buffer's length.
        buffer: usize,
        /// The slice's.
        host: usize,
    },
    /// A buffer is not what the host computed.
    #[error("element {index} is {found} on {device}, and {expected} on the host; {count} of {len} differ")]
    Difference {
        /// The first element that differs.
        index: usize,
        /// Its value in the buffer, with its bytes if the two print alike.
        found: String,
        /// The same on the host.
        expected: String,
        /// Where the buffer is.
        device: String,
        /// How many elements differ.
        count: usize,
        /// How many there are.
        len: usize,
    },
}

impl Error {
    pub(crate) fn driver(failure: impl fmt::Display, cause: DriverError) -> Self {
        Self::Driver { failure: failure.to_string(), cause: cause.to_string() }
    }

    pub(crate) fn launch(kernel: &str, cause: ptx_sim::Error) -> Self {
        Self::Launch { kernel: kernel.to_owned(), cause: Box::new(cause) }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}
