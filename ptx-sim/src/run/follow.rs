//! Follows undefined values, in a checked launch.
//!
//! Making one is no fault: a reduction over part of a warp does so in lanes whose sums it drops, and a compiler may load
//! what it then does not choose. It is a fault for one to reach shared or global memory, an address or a branch.

use std::ops::Range;

use super::device::Device;
use super::garbage::{Cause, Mark, Origin};
use super::matrix::addressing;
use super::strand::Active;
use super::warp::Warp;
use crate::address::Region;
use crate::isa::{Dependence, Operation};
use crate::lanes::{self, Lanes, Mask};
use crate::program::{Access, Action, Control, Filled, Instruction, Register, Source};

impl Warp<'_> {
    /// Moves the marks as `instruction` is about to move the values, or gives the mark of one that it may not use.
    /// `reached` includes the lanes that its guard stops.
    pub fn follow(
        &mut self,
        instruction: &Instruction,
        reached: Mask,
        active: Active,
        device: &Device,
    ) -> Result<(), Mark> {
        let guard = instruction.guard.map(|guard| Source::Register(guard.predicate));
        if !matches!(instruction.action, Action::Compute { .. }) {
            self.forbid(guard, Active { mask: reached, ..active })?;
        }
        match &instruction.action {
            Action::Compute { operation, sources, targets } => {
                let mut marks = self.computed_marks(operation, sources, active, device);
                if let Some(guard) = guard {
                    let unsure = lanes::each(self.garbage.lanes(guard, active.frame) & reached);
                    marks.extend(
                        unsure.filter_map(|lane| Some((lane, self.garbage.origin(guard, active.frame, lane)?))),
                    );
                }
                targets.iter().for_each(|&target| self.garbage.mark(target, &marks, active));
            }
            Action::Load { access, targets } => self.follow_load(access, targets, active, device)?,
            Action::Store { access, sources } => self.follow_store(access, sources, active, device)?,
            Action::LoadMatrices { access, targets } => {
                self.forbid([access.base], Active { mask: active.mask & addressing(targets.len()), ..active })?;
                targets.iter().for_each(|&target| self.garbage.mark(target, &[], active));
            }
            Action::StoreMatrices { access, sources } => {
                self.forbid([access.base], Active { mask: active.mask & addressing(sources.len()), ..active })?;
                self.forbid(sources.iter().copied(), active)?;
            }
            Action::Atomic { access, sources, targets, .. } => {
                self.forbid(sources.iter().copied().chain([access.base]), active)?;
                targets.iter().for_each(|&target| self.garbage.mark(target, &[], active));
            }
            Action::StartCopy(copy) => {
                let (Filled::Length(amount) | Filled::Unless(amount)) = copy.filled;
                self.forbid([copy.target.base, copy.source.base, amount], active)?;
            }
            Action::Allocate { bytes, target, .. } => {
                self.forbid([*bytes], active)?;
                self.garbage.mark(*target, &[], active);
            }
            Action::RestoreStack(saved) => self.forbid([*saved], active)?,
            Action::Control(Control::BranchIndexed { index, .. }) => self.forbid([*index], active)?,
            Action::Control(Control::Call(call)) => self.forbid([call.callee], active)?,
            Action::Control(Control::Exchange(exchange)) => self.forbid([exchange.members], active)?,
            Action::Control(Control::Barrier(barrier)) => {
                let predicate = barrier.reduction.map(|reduction| reduction.predicate);
                self.forbid([Some(barrier.number), barrier.threads, predicate].into_iter().flatten(), active)?;
                barrier.reduction.inspect(|reduction| self.garbage.mark(reduction.target, &[], active));
            }
            Action::CommitCopies
            | Action::WaitForCopies(_)
            | Action::Fence(_)
            | Action::Nothing
            | Action::Control(_) => {}
        }
        Ok(())
    }

    fn forbid(&self, sources: impl IntoIterator<Item = Source>, active: Active) -> Result<(), Mark> {
        self.garbage.find(sources, active).map_or(Ok(()), Err)
    }

    fn computed_marks(&self, operation: &Operation, sources: &[Source], active: Active, device: &Device) -> Vec<Mark> {
        let undefined = |source| self.garbage.lanes(source, active.frame) & active.mask;
        let origin = |source, lane| self.garbage.origin(source, active.frame, lane);
        let first_origin = |lane| sources.iter().find_map(|&source| origin(source, lane));
        let holding = |source, test: &dyn Fn(u64) -> bool| {
            let values = self.read(source, active, device);
            lanes::filter(active.mask & !undefined(source), |lane| test(values[lane]))
        };
        let marks = |mask, origin: &dyn Fn(usize) -> Option<Origin>| {
            Vec::from_iter(lanes::each(mask).filter_map(|lane| Some((lane, origin(lane)?))))
        };
        let any = sources.iter().fold(0, |any, &source| any | undefined(source));
        match (operation.dependence, sources) {
            (Dependence::Quotient(ty), &[_, divisor]) => {
                let by_zero = Origin { line: device.line(active.frame), cause: Cause::ZeroDivisor };
                marks(any | holding(divisor, &|value| ty.truncate(value) == 0), &|lane| {
                    first_origin(lane).or(Some(by_zero))
                })
            }
            _ if any == 0 => Vec::new(),
            (Dependence::Select, &[a, b, choice]) => {
                let takes_a = holding(choice, &|value| value & 1 == 1);
                marks(any, &|lane| origin(choice, lane).or(origin(if takes_a >> lane & 1 == 1 { a } else { b }, lane)))
            }
            (Dependence::DecidedBy(ty, decisive), _) => {
                let decided =
                    sources.iter().map(|&source| holding(source, &|value| ty.truncate(value ^ decisive) == 0));
                marks(decided.fold(any, |open, decided| open & !decided), &first_origin)
            }
            _ => marks(any, &first_origin),
        }
    }

    fn follow_load(
        &mut self,
        access: &Access,
        targets: &[Register],
        active: Active,
        device: &Device,
    ) -> Result<(), Mark> {
        self.forbid([access.base], active)?;
        let addresses = self.garbage.has_stack().then(|| self.addresses(access, 1, active, device).ok()).flatten();
        for (element, &target) in targets.iter().enumerate() {
            let origin =
                |lane| self.garbage.origin_in_stack(lane, in_stack(access, addresses.as_ref()?, lane, element)?);
            let lanes = lanes::each(if addresses.is_some() { active.mask } else { 0 });
            let marks = Vec::from_iter(lanes.filter_map(|lane| Some((lane, origin(lane)?))));
            self.garbage.mark(target, &marks, active);
        }
        Ok(())
    }

    fn follow_store(
        &mut self,
        access: &Access,
        sources: &[Source],
        active: Active,
        device: &Device,
    ) -> Result<(), Mark> {
        self.forbid([access.base], active)?;
        if !self.garbage.has_stack() && self.garbage.find(sources.iter().copied(), active).is_none() {
            return Ok(());
        }
        let Ok(addresses) = self.addresses(access, 1, active, device) else { return Ok(()) };
        let mask = lanes::filter(active.mask, |lane| in_stack(access, &addresses, lane, 0).is_none());
        self.forbid(sources.iter().copied(), Active { mask, ..active })?;
        for (element, &source) in sources.iter().enumerate() {
            for lane in lanes::each(active.mask) {
                let origin = self.garbage.origin(source, active.frame, lane);
                let bytes = in_stack(access, &addresses, lane, element).unwrap_or_default();
                bytes.for_each(|byte| self.garbage.mark_stack(lane, byte, origin));
            }
        }
        Ok(())
    }
}

/// The bytes of a lane's stack that an element of the access has, if it lies there.
fn in_stack(access: &Access, addresses: &Lanes, lane: usize, element: usize) -> Option<Range<usize>> {
    let ((region, offset), width) = (Region::of(addresses[lane]), access.element.bytes());
    (region == Region::Local).then(|| offset + element * width..offset + (element + 1) * width)
}
