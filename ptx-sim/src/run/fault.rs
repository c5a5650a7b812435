//! A failure, before its line and its thread are known.

use crate::ErrorKind;

/// A failure in one lane of the running instruction.
pub struct Fault {
    pub kind: ErrorKind,
    pub lane: usize,
}

impl ErrorKind {
    pub(super) fn in_lane(self, lane: usize) -> Fault {
        Fault { kind: self, lane }
    }
}

pub fn divergent_barrier(problem: &str) -> ErrorKind {
    ErrorKind::Undefined(format!("divergent barrier: {problem}"))
}
