//! Lanes of a warp that are at the same point of the same calls.

use std::cmp::Ordering;

use crate::lanes::Mask;
use crate::program::{Barrier, Call, Exchange};

#[derive(Clone)]
pub struct Strand<'a> {
    pub mask: Mask,
    pub frame: Frame,
    /// The calls in progress, outermost first.
    pub callers: Vec<(Frame, &'a Call)>,
    pub state: State<'a>,
}

/// A place in a function, with the storage of that call.
#[derive(Clone, Copy, Default, PartialEq, Eq, PartialOrd, Ord)]
pub struct Frame {
    pub function: usize,
    /// The index of the instruction to run or being waited at.
    pub place: usize,
    pub first_register: usize,
    pub stack_start: usize,
}

#[derive(Clone, Copy)]
pub enum State<'a> {
    Ready,
    /// Has used up its turn.
    Resting,
    AtBarrier(&'a Barrier),
    AtExchange(&'a Exchange),
}

/// The lanes that run an instruction, and the call that they are in.
#[derive(Clone, Copy)]
pub struct Active<'f> {
    pub mask: Mask,
    pub frame: &'f Frame,
}

impl Strand<'_> {
    pub fn active(&self) -> Active<'_> {
        Active { mask: self.mask, frame: &self.frame }
    }

    pub fn is_ready(&self) -> bool {
        matches!(self.state, State::Ready)
    }

    /// Parts with the lanes of `mask`, which become a strand of their own.
    pub fn split_off(&mut self, mask: Mask) -> Self {
        self.mask &= !mask;
        Self { mask, ..self.clone() }
    }

    /// Goes on from the instruction that it waited at.
    pub fn resume(&mut self) {
        self.state = State::Ready;
        self.frame.place += 1;
    }

    /// Its calls, outermost first.
    pub fn progress(&self) -> impl Iterator<Item = &Frame> {
        self.callers.iter().map(|(frame, _)| frame).chain([&self.frame])
    }

    pub fn compare_progress(&self, other: &Self) -> Ordering {
        self.progress().cmp(other.progress())
    }
}
