//! What can go wrong, and on which line.

use std::cmp::Reverse;
use std::fmt;

/// The most kernels that an error lists.
const LISTED_KERNELS: usize = 20;

/// A failure to parse or run PTX. It displays as `line 12: ...` where a line is to blame.
///
/// `Debug` gives the same text, since that is what `?` in `main` and `unwrap` print. Two errors are equal if their
/// lines and kinds are.
#[derive(Clone)]
pub struct Error {
    line: Option<u32>,
    kind: ErrorKind,
    /// Follows the kind in the message.
    detail: String,
    /// The thread's index and its block's.
    culprit: Option<[[u32; 3]; 2]>,
}

impl Error {
    /// The line of the PTX text, counted from 1.
    pub fn line(&self) -> Option<u32> {
        self.line
    }

    /// The cause.
    pub fn kind(&self) -> &ErrorKind {
        &self.kind
    }

    /// The index in its block of the thread that failed.
    pub fn thread(&self) -> Option<[u32; 3]> {
        self.culprit.map(|[thread, _]| thread)
    }

    /// The index in the grid of that thread's block.
    pub fn block(&self) -> Option<[u32; 3]> {
        self.culprit.map(|[_, block]| block)
    }

    pub(crate) fn with_detail(self, detail: String) -> Self {
        Self { detail, ..self }
    }

    pub(crate) fn at_place(self, place: Option<String>) -> Self {
        self.with_detail(place.map(|place| format!(", at {place}")).unwrap_or_default())
    }

    pub(crate) fn in_thread(self, thread: [u32; 3], block: [u32; 3]) -> Self {
        Self { culprit: Some([thread, block]), ..self }
    }
}

impl fmt::Display for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        if let Some(line) = self.line {
            write!(formatter, "line {line}: ")?;
        }
        write!(formatter, "{}{}", self.kind, self.detail)?;
        match self.culprit {
            Some([thread, block]) if !matches!(self.kind, ErrorKind::Trap { .. }) => {
                write!(formatter, ", in thread {thread:?} of block {block:?}")
            }
            _ => Ok(()),
        }
    }
}

impl fmt::Debug for Error {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        fmt::Display::fmt(self, formatter)
    }
}

impl std::error::Error for Error {}

impl PartialEq for Error {
    fn eq(&self, other: &Self) -> bool {
        (self.line, &self.kind) == (other.line, &other.kind)
    }
}

impl Eq for Error {}

impl From<ErrorKind> for Error {
    fn from(kind: ErrorKind) -> Self {
        Self { line: None, kind, detail: String::new(), culprit: None }
    }
}

/// The cause of an [`Error`].
#[derive(Clone, Debug, PartialEq, Eq, thiserror::Error)]
#[non_exhaustive]
pub enum ErrorKind {
    /// The text is malformed, or uses a directive that the simulator lacks.
    #[error("{0}")]
    Syntax(String),
    /// The opcode, with these modifiers and types, is not one that the simulator runs.
    #[error("unknown instruction `{0}`")]
    UnknownInstruction(String),
    /// One of the [`limits`](crate::limits) was passed.
    #[error("too many {what}: the limit is {limit}")]
    Limit {
        /// The thing counted.
        what: &'static str,
        /// The most allowed.
        limit: usize,
    },
    /// The module has no kernel of this name.
    #[error("the module has no kernel `{0}`")]
    UnknownKernel(String),
    /// The launch's shape or parameters do not suit the kernel.
    #[error("bad launch: {0}")]
    BadLaunch(String),
    /// An access fell outside the memory that it may touch.
    #[error("bad address: cannot {action} {bytes} bytes at {address:#x} ({region})")]
    BadAddress {
        /// `"read"` or `"write"`.
        action: &'static str,
        /// The size of the access.
        bytes: usize,
        /// Its generic address.
        address: u64,
        /// The kind of memory that the address points into.
        region: &'static str,
    },
    /// An address was not a multiple of the size of the access.
    #[error("misaligned address: {address:#x} is not a multiple of {bytes}")]
    Misaligned {
        /// The size of the access.
        bytes: usize,
        /// Its generic address.
        address: u64,
    },
    /// A thread ran `trap`, which is how device code panics. The [`Error`] adds why, where the PTX says.
    #[error("trap in thread {thread:?} of block {block:?}")]
    Trap {
        /// The thread's index in its block.
        thread: [u32; 3],
        /// The block's index in the grid.
        block: [u32; 3],
    },
    /// An instruction was given operands for which PTX defines no behaviour, such as a call to a missing function.
    #[error("{0}")]
    Undefined(String),
    /// Every remaining thread of a block waits for another.
    #[error("deadlock: threads wait here for others that never arrive")]
    Deadlock,
    /// A warp ran more than [`Launch::step_limit`](crate::Launch::step_limit) instructions.
    #[error("runaway loop: a warp passed the step limit of {0} instructions")]
    StepLimit(u64),
    /// The module's `.target` is unknown, or it or the `.version` lacks something that the module uses.
    #[error("{0}")]
    Target(String),
    /// Two threads touched one byte in no certain order, and at least one wrote it.
    #[error("data race: {0}")]
    DataRace(String),
}

impl ErrorKind {
    pub(crate) fn at(self, line: u32) -> Error {
        Error { line: Some(line), ..self.into() }
    }
}

/// Lists the kernels that there are, those that begin most like `kernel` first.
pub(crate) fn unknown_kernel<'a>(kernel: &str, known: impl Iterator<Item = &'a String>) -> Error {
    let mut names = Vec::from_iter(known);
    names.sort_by_key(|name| Reverse(name.bytes().zip(kernel.bytes()).take_while(|(a, b)| a == b).count()));
    let listed = Vec::from_iter(names.iter().take(LISTED_KERNELS).map(|name| format!("`{name}`"))).join(", ");
    Error::from(ErrorKind::UnknownKernel(excerpt(kernel))).with_detail(match names.len() {
        0 => ", nor any other".into(),
        1..=LISTED_KERNELS => format!("; it has {listed}"),
        count => format!("; it has {listed} and {} more", count - LISTED_KERNELS),
    })
}

/// Cuts text short enough to quote in a message.
pub(crate) fn excerpt(text: &str) -> String {
    text.chars().take(120).collect()
}
