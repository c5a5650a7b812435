//! The instruction loop, and the order in which a warp's diverged lanes run.
//!
//! The strand that is furthest behind runs first, so strands that parted at a branch meet again where their paths join.

use super::device::Device;
use super::fault::divergent_barrier;
use super::strand::{Active, Frame, State, Strand};
use super::warp::{Scratch, Warp};
use crate::isa::{Dependence, Inputs, MAX_INPUTS, Operation};
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{Action, Control, Guard, Register, Source};
use crate::{Error, ErrorKind};

/// Steps after which a loop gives way, so that a lane that spins on a lock cannot starve its holder.
const TURN_STEPS: u64 = 1 << 14;

impl<'a> Warp<'a> {
    /// Runs until every lane has finished, is waiting or has used up its turn.
    pub fn take_turn(&mut self, device: &mut Device<'a>, scratch: &mut Scratch) -> Result<(), Error> {
        self.turn_end = self.steps.saturating_add(TURN_STEPS);
        while let Some(strand) = self.next_strand() {
            self.run_strand(strand, device, scratch)?;
            self.release_exchanges(device)?;
        }
        for strand in self.strands.iter_mut().filter(|strand| matches!(strand.state, State::Resting)) {
            strand.state = State::Ready;
        }
        if self.is_finished() {
            self.visits.drain_into(&mut device.report.line_issues, device.program);
        }
        Ok(())
    }

    /// Takes out the ready strand that is furthest behind, merged with any others at the same point.
    fn next_strand(&mut self) -> Option<Strand<'a>> {
        let ready = self.strands.iter().enumerate().filter(|(_, strand)| strand.is_ready());
        let (index, _) = ready.min_by(|(_, a), (_, b)| a.compare_progress(b))?;
        let mut strand = self.strands.swap_remove(index);
        self.strands.retain(|other| {
            let joins = other.is_ready() && other.compare_progress(&strand).is_eq();
            strand.mask |= if joins { other.mask } else { 0 };
            !joins
        });
        Some(strand)
    }

    /// The nearest place in its function at which `strand` may catch up with another.
    fn meeting_place(&self, strand: &Strand) -> usize {
        let ready = self.strands.iter().filter(|other| other.is_ready());
        let frames = ready.filter_map(|other| other.progress().nth(strand.callers.len()));
        let ahead = frames.filter(|frame| frame.function == strand.frame.function && frame.place > strand.frame.place);
        ahead.map(|frame| frame.place).min().unwrap_or(usize::MAX)
    }

    /// Runs a strand until it branches, waits or reaches another, and then puts back what is left of it.
    fn run_strand(
        &mut self,
        mut strand: Strand<'a>,
        device: &mut Device<'a>,
        scratch: &mut Scratch,
    ) -> Result<(), Error> {
        let code = &device.program.functions[strand.frame.function].code;
        let (meeting_place, threads) = (self.meeting_place(&strand), u64::from(strand.mask.count_ones()));
        while strand.frame.place != meeting_place {
            let instruction = &code[strand.frame.place];
            if !matches!(instruction.action, Action::Control(Control::End)) {
                self.count_step(&strand, threads, device).map_err(|kind| self.blame_strand(kind, &strand, device))?;
            }
            let active =
                Active { mask: strand.mask & self.enabled(instruction.guard, &strand.frame), frame: &strand.frame };
            if (!self.garbage.is_empty() || device.checker.is_some() && divides(&instruction.action))
                && let Err(mark) = self.follow(instruction, strand.mask, active, device)
            {
                self.suspect(mark, &strand.frame, device);
            }
            let outcome = match &instruction.action {
                _ if active.mask == 0 => Ok(()),
                Action::Compute { operation, sources, targets } => {
                    self.compute(operation, sources, targets, active, device, scratch);
                    Ok(())
                }
                Action::Load { access, targets } => {
                    if device.table_reads.is_some() {
                        self.trace(instruction.line, access, targets.len(), active, device);
                    }
                    self.load(access, targets, active, device, scratch)
                }
                Action::Store { access, sources } => self.store(access, sources, active, device, scratch),
                Action::LoadMatrices { access, targets } => {
                    self.load_matrices(access, targets, active, device, scratch)
                }
                Action::StoreMatrices { access, sources } => self.store_matrices(access, sources, active, device),
                Action::Atomic { access, update, sources, targets } => {
                    self.atomic((access, *update), sources, targets, active, device)
                }
                Action::StartCopy(copy) => self.start_copy(copy, active, device),
                Action::CommitCopies => {
                    self.commit_copies(active);
                    Ok(())
                }
                Action::WaitForCopies(commits) => self.wait_for_copies(*commits, active, device),
                Action::Allocate { bytes, ty, align, target } => {
                    let bytes = self.read(*bytes, active, device).map(|bytes| ty.truncate(bytes));
                    self.allocate(&bytes, *align, *target, active)
                }
                Action::RestoreStack(saved) => {
                    self.restore_stack(&self.read(*saved, active, device), active, device.program)
                }
                Action::Fence(fence) => {
                    if let Some(mut checker) = device.checker() {
                        checker.races.order.fence(self.first_thread, active.mask, *fence);
                    }
                    Ok(())
                }
                Action::Nothing => Ok(()),
                Action::Control(Control::Barrier(barrier))
                    if barrier.is_aligned && active.mask != strand.mask && device.checker.is_some() =>
                {
                    Err(divergent_barrier("its guard differs within a warp").in_lane(lanes::first(active.mask)))
                }
                Action::Control(control) => {
                    let passing = strand.mask & !active.mask;
                    if passing != 0 {
                        let mut passing = strand.split_off(passing);
                        passing.resume();
                        self.strands.push(passing);
                    }
                    return self.transfer(control, strand, device);
                }
            };
            outcome.map_err(|fault| self.blame(fault, instruction.line, device))?;
            strand.frame.place += 1;
        }
        self.strands.push(strand);
        Ok(())
    }

    fn count_step(&mut self, strand: &Strand, threads: u64, device: &mut Device) -> Result<(), ErrorKind> {
        if self.steps == device.launch.step_limit {
            return Err(ErrorKind::StepLimit(self.steps));
        }
        self.steps += 1;
        device.report.instructions += threads;
        if device.launch.profile {
            self.visits.record(strand.active());
        }
        Ok(())
    }

    fn enabled(&self, guard: Option<Guard>, frame: &Frame) -> Mask {
        let Some(Guard { predicate, is_negated }) = guard else { return Mask::MAX };
        let truth = lanes::truth(self.register(predicate, frame));
        if is_negated { !truth } else { truth }
    }

    fn compute(
        &mut self,
        operation: &Operation,
        sources: &[Source],
        targets: &[Register],
        active: Active,
        device: &Device,
        scratch: &mut Scratch,
    ) {
        let mut values = [&[0; WARP_SIZE]; MAX_INPUTS];
        for ((value, &source), buffer) in values.iter_mut().zip(sources).zip(&mut scratch.inputs) {
            *value = self.borrow(source, active, device, buffer);
        }
        let inputs = Inputs { values, mask: active.mask, approximations: device.launch.approximations };
        operation.apply(&inputs, &mut scratch.outputs);
        for (&target, output) in targets.iter().zip(&scratch.outputs) {
            self.write(target, output, active);
        }
    }

    fn transfer(&mut self, control: &'a Control, mut strand: Strand<'a>, device: &Device<'a>) -> Result<(), Error> {
        let function = &device.program.functions[strand.frame.function];
        match control {
            Control::Branch(jump) => self.jump(strand, function.jumps[*jump]),
            Control::BranchIndexed { index, jumps } => {
                let indices = self.read(*index, strand.active(), device).map(|index| u64::from(index as u32));
                for (index, part) in part_by_value(strand, indices) {
                    let place = function.jumps[jumps.clone()].get(index as usize);
                    let missing = || ErrorKind::Undefined(format!("no branch target {index}"));
                    let place = *place.ok_or_else(|| self.blame_strand(missing(), &part, device))?;
                    self.jump(part, place);
                }
            }
            Control::Call(call) => {
                let callees = self.read(call.callee, strand.active(), device);
                for (callee, part) in part_by_value(strand, callees) {
                    let (lane, line) = (lanes::first(part.mask), device.line(&part.frame));
                    self.enter(call, callee, part, device.program)
                        .map_err(|kind| self.blame(kind.in_lane(lane), line, device))?;
                }
            }
            Control::Return | Control::End => self.leave(strand, function),
            Control::Exit => {}
            Control::Trap(reason) => return Err(self.trap(reason, &strand, device)),
            Control::Barrier(barrier) => {
                strand.state = State::AtBarrier(barrier);
                self.strands.push(strand);
            }
            Control::Exchange(exchange) => {
                strand.state = State::AtExchange(exchange);
                self.strands.push(strand);
            }
        }
        Ok(())
    }

    fn jump(&mut self, mut strand: Strand<'a>, place: usize) {
        if place <= strand.frame.place && self.steps >= self.turn_end {
            strand.state = State::Resting;
        }
        strand.frame.place = place;
        self.strands.push(strand);
    }
}

/// Splits a strand into one for each distinct value among its lanes.
fn part_by_value(mut strand: Strand<'_>, values: Lanes) -> impl Iterator<Item = (u64, Strand<'_>)> {
    lanes::by_value(strand.mask, move |lane| values[lane]).map(move |(value, mask)| (value, strand.split_off(mask)))
}

fn divides(action: &Action) -> bool {
    matches!(action, Action::Compute { operation: Operation { dependence: Dependence::Quotient(_), .. }, .. })
}
