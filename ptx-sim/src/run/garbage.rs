//! Which of a warp's values are undefined, and why.

use std::collections::BTreeMap;
use std::ops::Range;

use super::strand::{Active, Frame};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::program::{Register, Source};

/// The instruction that made a value undefined.
#[derive(Clone, Copy)]
pub struct Origin {
    pub line: u32,
    pub cause: Cause,
}

#[derive(Clone, Copy)]
pub enum Cause {
    /// A shuffle read this lane.
    Exited(u8),
    OutsideMask(u8),
    /// Shared memory was read at this address.
    Unwritten(u32),
    ZeroDivisor,
}

/// A lane whose value is undefined.
pub type Mark = (usize, Origin);

#[derive(Default)]
pub struct Garbage {
    /// By row of registers: the undefined lanes, and the origins of those.
    masks: Vec<Mask>,
    origins: Vec<Option<Box<[Origin; WARP_SIZE]>>>,
    marked_rows: usize,
    /// By lane and byte of its stack.
    stacks: BTreeMap<(usize, usize), Origin>,
}

impl Garbage {
    pub fn is_empty(&self) -> bool {
        self.marked_rows == 0 && self.stacks.is_empty()
    }

    pub fn has_stack(&self) -> bool {
        !self.stacks.is_empty()
    }

    pub fn clear(&mut self) {
        self.masks.clear();
        self.stacks.clear();
        self.marked_rows = 0;
    }

    /// The lanes in which a source is undefined.
    #[inline]
    pub fn lanes(&self, source: Source, frame: &Frame) -> Mask {
        row(source, frame).and_then(|row| self.masks.get(row).copied()).unwrap_or(0)
    }

    pub fn origin(&self, source: Source, frame: &Frame, lane: usize) -> Option<Origin> {
        let row = row(source, frame).filter(|_| self.lanes(source, frame) >> lane & 1 == 1)?;
        Some(self.origins[row].as_ref()?[lane])
    }

    /// The first undefined value of some sources.
    pub fn find(&self, sources: impl IntoIterator<Item = Source>, active: Active) -> Option<Mark> {
        sources.into_iter().find_map(|source| {
            let lane = lanes::each(self.lanes(source, active.frame) & active.mask).next()?;
            Some((lane, self.origin(source, active.frame, lane)?))
        })
    }

    /// The active lanes of a register have been written, and those of `marks` are undefined.
    pub fn mark(&mut self, register: Register, marks: &[Mark], active: Active) {
        let row = active.frame.first_register + register as usize;
        if row >= self.masks.len() {
            if marks.is_empty() {
                return;
            }
            self.masks.resize(row + 1, 0);
            self.origins.resize(self.origins.len().max(row + 1), None);
        }
        let mask = &mut self.masks[row];
        self.marked_rows -= usize::from(*mask != 0);
        *mask &= !active.mask;
        for &(lane, origin) in marks {
            *mask |= 1 << lane;
            self.origins[row].get_or_insert_with(|| Box::new([origin; WARP_SIZE]))[lane] = origin;
        }
        self.marked_rows += usize::from(*mask != 0);
    }

    pub fn origin_in_stack(&self, lane: usize, bytes: Range<usize>) -> Option<Origin> {
        self.stacks.range((lane, bytes.start)..(lane, bytes.end)).next().map(|(_, &origin)| origin)
    }

    pub fn copy_in_stack(&mut self, lane: usize, from: Range<usize>, to: usize) {
        if self.has_stack() {
            for (from, to) in from.zip(to..) {
                self.mark_stack(lane, to, self.stacks.get(&(lane, from)).copied());
            }
        }
    }

    pub fn mark_stack(&mut self, lane: usize, byte: usize, origin: Option<Origin>) {
        match origin {
            Some(origin) => self.stacks.insert((lane, byte), origin),
            None => self.stacks.remove(&(lane, byte)),
        };
    }
}

fn row(source: Source, frame: &Frame) -> Option<usize> {
    let (Source::Register(register) | Source::Not(register)) = source else { return None };
    Some(frame.first_register + register as usize)
}
