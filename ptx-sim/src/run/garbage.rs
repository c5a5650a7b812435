//! Follows the values that shuffles take from absent lanes, in a checked launch.
//!
//! Taking one is no fault: a reduction over part of a warp does so in lanes whose sums it drops. It is a fault for
//! one to reach shared or global memory, an address or a branch.

use std::collections::BTreeMap;
use std::ops::Range;

use super::Device;
use super::execute::Active;
use super::fault::Fault;
use super::warp::{Frame, Warp};
use crate::ErrorKind;
use crate::address::Region;
use crate::isa::{Operation, Shortcut};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::program::{Access, Action, Control, Instruction, Register, Source};

/// The shuffle that made a value garbage.
#[derive(Clone, Copy)]
pub struct Origin {
    pub line: u32,
    pub lane: u8,
    pub has_exited: bool,
}

pub type Marks = [Option<Origin>; WARP_SIZE];
pub const CLEAN: Marks = [None; WARP_SIZE];

#[derive(Default)]
pub struct Garbage {
    registers: BTreeMap<usize, Marks>,
    /// By lane and byte of its stack.
    stacks: BTreeMap<(usize, usize), Origin>,
}

impl Garbage {
    pub fn is_empty(&self) -> bool {
        self.registers.is_empty() && self.stacks.is_empty()
    }

    pub fn marks(&self, source: Source, frame: &Frame) -> Marks {
        let (Source::Register(register) | Source::Not(register)) = source else { return CLEAN };
        *self.registers.get(&(frame.first_register + register as usize)).unwrap_or(&CLEAN)
    }

    pub fn mark(&mut self, register: Register, new: &Marks, active: Active) {
        let mut marks = self.marks(Source::Register(register), active.frame);
        lanes::each(active.mask).for_each(|lane| marks[lane] = new[lane]);
        let row = active.frame.first_register + register as usize;
        if marks.iter().any(Option::is_some) {
            self.registers.insert(row, marks);
        } else {
            self.registers.remove(&row);
        }
    }

    pub fn copy_in_stack(&mut self, lane: usize, from: Range<usize>, to: usize) {
        if !self.stacks.is_empty() {
            for (from, to) in from.zip(to..) {
                self.mark_stack(lane, to, self.stacks.get(&(lane, from)).copied());
            }
        }
    }

    fn mark_stack(&mut self, lane: usize, byte: usize, origin: Option<Origin>) {
        match origin {
            Some(origin) => self.stacks.insert((lane, byte), origin),
            None => self.stacks.remove(&(lane, byte)),
        };
    }

    fn forbid(&self, sources: impl IntoIterator<Item = Source>, active: Active) -> Result<(), Fault> {
        for marks in sources.into_iter().map(|source| self.marks(source, active.frame)) {
            if let Some((lane, origin)) = lanes::each(active.mask).find_map(|lane| Some((lane, marks[lane]?))) {
                let why = if origin.has_exited { "has exited or never ran" } else { "is outside the member mask" };
                let problem = format!(
                    "use of an undefined value: the shuffle on line {} read lane {}, which {why}",
                    origin.line, origin.lane
                );
                return Err(ErrorKind::Undefined(problem).in_lane(lane));
            }
        }
        Ok(())
    }
}

impl Warp<'_> {
    /// Moves the marks as `instruction` is about to move the values. `reached` includes the lanes that its guard stops.
    #[cold]
    pub fn follow_garbage(
        &mut self,
        instruction: &Instruction,
        reached: Mask,
        active: Active,
        device: &Device,
    ) -> Result<(), Fault> {
        let guard = instruction.guard.map(|guard| Source::Register(guard.predicate));
        if !matches!(instruction.action, Action::Compute { .. }) {
            self.garbage.forbid(guard, Active { mask: reached, ..active })?;
        }
        match &instruction.action {
            Action::Compute { operation, sources, targets } => {
                let guards = guard.map_or(CLEAN, |guard| self.garbage.marks(guard, active.frame));
                let results = self.computed_marks(operation, sources, active, device);
                let marks = std::array::from_fn(|lane| guards[lane].or(results[lane]));
                let mask = active.mask | lanes::filter(reached, |lane| guards[lane].is_some());
                targets.iter().for_each(|&target| self.garbage.mark(target, &marks, Active { mask, ..active }));
            }
            Action::Load { access, targets } => {
                let bytes = self.stack_bytes(access, active, device)?;
                for (element, &target) in targets.iter().enumerate() {
                    let mark = |lane| bytes(lane, element)?.find_map(|byte| self.garbage.stacks.get(&(lane, byte)));
                    let marks = std::array::from_fn(|lane| mark(lane).copied());
                    self.garbage.mark(target, &marks, active);
                }
            }
            Action::Store { access, sources } => {
                let bytes = self.stack_bytes(access, active, device)?;
                let mask = lanes::filter(active.mask, |lane| bytes(lane, 0).is_none());
                self.garbage.forbid(sources.iter().copied(), Active { mask, ..active })?;
                for (element, &source) in sources.iter().enumerate() {
                    let marks = self.garbage.marks(source, active.frame);
                    for lane in lanes::each(active.mask) {
                        let bytes = bytes(lane, element).unwrap_or_default();
                        bytes.for_each(|byte| self.garbage.mark_stack(lane, byte, marks[lane]));
                    }
                }
            }
            Action::Atomic { access, sources, target, .. } => {
                self.garbage.forbid(sources.iter().copied().chain([access.base]), active)?;
                self.garbage.mark(*target, &CLEAN, active);
            }
            Action::Allocate { bytes, target, .. } => {
                self.garbage.forbid([*bytes], active)?;
                self.garbage.mark(*target, &CLEAN, active);
            }
            Action::RestoreStack(saved) => self.garbage.forbid([*saved], active)?,
            Action::Control(Control::BranchIndexed { index, .. }) => self.garbage.forbid([*index], active)?,
            Action::Control(Control::Call(call)) => self.garbage.forbid([call.callee], active)?,
            Action::Control(Control::Exchange(exchange)) => self.garbage.forbid([exchange.members], active)?,
            Action::Control(Control::Barrier(barrier)) => {
                let predicate = barrier.reduction.map(|reduction| reduction.predicate);
                self.garbage
                    .forbid([Some(barrier.number), barrier.threads, predicate].into_iter().flatten(), active)?;
                barrier.reduction.inspect(|reduction| self.garbage.mark(reduction.target, &CLEAN, active));
            }
            Action::Fence(_) | Action::Nothing | Action::Control(_) => {}
        }
        Ok(())
    }

    fn computed_marks(&self, operation: &Operation, sources: &[Source], active: Active, device: &Device) -> Marks {
        let operands: Vec<_> = sources
            .iter()
            .map(|&source| (self.garbage.marks(source, active.frame), self.read(source, active, device)))
            .collect();
        std::array::from_fn(|lane| {
            let mut operands_here = operands.iter().map(|(marks, values)| (marks[lane], values[lane]));
            match (operation.shortcut, &operands[..]) {
                (Shortcut::Select, [(a, _), (b, _), (marks, choices)]) => {
                    marks[lane].or(if choices[lane] & 1 == 1 { a[lane] } else { b[lane] })
                }
                (Shortcut::DecidedBy(ty, decisive), _)
                    if operands_here
                        .clone()
                        .any(|(mark, value)| mark.is_none() && ty.truncate(value ^ decisive) == 0) =>
                {
                    None
                }
                _ => operands_here.find_map(|(mark, _)| mark),
            }
        })
    }

    /// For a lane and an element of the access: its bytes in that lane's stack, if it lies there.
    fn stack_bytes(
        &self,
        access: &Access,
        active: Active,
        device: &Device,
    ) -> Result<impl Fn(usize, usize) -> Option<Range<usize>> + use<>, Fault> {
        self.garbage.forbid([access.base], active)?;
        let (addresses, width) = (self.addresses(access, 1, active, device)?, access.element.bytes());
        Ok(move |lane: usize, element: usize| match Region::of(addresses[lane]) {
            (Region::Local, offset) => Some(offset + element * width..offset + (element + 1) * width),
            _ => None,
        })
    }
}
