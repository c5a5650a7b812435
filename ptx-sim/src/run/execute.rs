//! The instruction loop.

use super::checked::divergent_barrier;
use super::fault::Fault;
use super::warp::{Frame, State, Strand, Warp};
use super::{Device, Scratch};
use crate::isa::{Inputs, MAX_INPUTS, Operation};
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{Action, Control, Guard, Register, Source, Special};
use crate::{Error, ErrorKind};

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
}

impl<'a> Warp<'a> {
    /// Runs a strand until it branches, waits or reaches another, and then puts back what is left of it.
    pub fn run_strand(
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
            if !self.garbage.is_empty() {
                let outcome = self.follow_garbage(instruction, strand.mask, active, device);
                outcome.map_err(|fault| self.blame(fault, instruction.line, device))?;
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
                Action::Atomic { access, update, sources, target } => {
                    self.atomic(access, *update, sources, *target, active, device)
                }
                Action::Allocate { bytes, ty, align, target } => {
                    let bytes = self.read(*bytes, active, device).map(|bytes| ty.truncate(bytes));
                    self.allocate(&bytes, *align, *target, active)
                }
                Action::RestoreStack(saved) => {
                    self.restore_stack(&self.read(*saved, active, device), active, device.program)
                }
                Action::Fence(scope) => {
                    self.fence(*scope, active, device);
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
                    let outcome = self.transfer(control, strand, device);
                    return outcome.map_err(|fault| self.blame(fault, instruction.line, device));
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

    fn transfer(&mut self, control: &'a Control, mut strand: Strand<'a>, device: &Device<'a>) -> Result<(), Fault> {
        let function = &device.program.functions[strand.frame.function];
        match control {
            Control::Branch(jump) => self.jump(strand, function.jumps[*jump]),
            Control::BranchIndexed { index, jumps } => {
                let indices = self.read(*index, strand.active(), device).map(|index| u64::from(index as u32));
                for (index, part) in part_by_value(strand, indices) {
                    let place = function.jumps[jumps.clone()].get(index as usize);
                    let missing = || ErrorKind::Undefined(format!("no branch target {index}"));
                    let place = *place.ok_or_else(|| missing().in_lane(lanes::first(part.mask)))?;
                    self.jump(part, place);
                }
            }
            Control::Call(call) => {
                let callees = self.read(call.callee, strand.active(), device);
                for (callee, part) in part_by_value(strand, callees) {
                    let lane = lanes::first(part.mask);
                    self.enter(call, callee, part, device.program).map_err(|kind| kind.in_lane(lane))?;
                }
            }
            Control::Return | Control::End => self.leave(strand, function),
            Control::Exit => {}
            Control::Trap => {
                let lane = lanes::first(strand.mask);
                let thread = [0, 1, 2].map(|axis| self.thread_index(lane, axis, device));
                return Err(ErrorKind::Trap { thread, block: device.block_index }.in_lane(lane));
            }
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

    pub fn register(&self, register: Register, frame: &Frame) -> &Lanes {
        &self.registers[frame.first_register + register as usize]
    }

    pub fn write(&mut self, register: Register, values: &Lanes, active: Active) {
        lanes::copy(&mut self.registers[active.frame.first_register + register as usize], values, active.mask);
    }

    pub fn read(&self, source: Source, active: Active, device: &Device) -> Lanes {
        *self.borrow(source, active, device, &mut [0; WARP_SIZE])
    }

    /// A source's values: the register itself, or else `buffer`, filled in.
    #[inline]
    pub fn borrow<'v>(&'v self, source: Source, active: Active, device: &Device, buffer: &'v mut Lanes) -> &'v Lanes {
        match source {
            Source::Register(register) => return self.register(register, active.frame),
            Source::Not(register) => *buffer = self.register(register, active.frame).map(|value| !value),
            Source::Constant(value) => buffer.fill(value),
            Source::Frame(offset) => buffer.fill((active.frame.stack_start + offset) as u64),
            Source::Shared(index) => buffer.fill(device.shared_layout.addresses[&index]),
            Source::Special(special) => self.special(special, active.mask, device, buffer),
        }
        buffer
    }

    fn special(&self, special: Special, mask: Mask, device: &Device, values: &mut Lanes) {
        match special {
            Special::ThreadIndex(axis) => {
                *values = std::array::from_fn(|lane| self.thread_index(lane, axis, device).into())
            }
            Special::BlockSize(axis) => values.fill(device.launch.block[axis].into()),
            Special::BlockIndex(axis) => values.fill(device.block_index[axis].into()),
            Special::GridSize(axis) => values.fill(device.launch.grid[axis].into()),
            Special::Lane => *values = std::array::from_fn(|lane| lane as u64),
            Special::Warp => values.fill((self.first_thread / WARP_SIZE) as u64),
            Special::LaneMask { below, own, above } => {
                let includes = |lane, other| other < lane && below || other == lane && own || other > lane && above;
                *values = std::array::from_fn(|lane| lanes::filter(Mask::MAX, |other| includes(lane, other)).into());
            }
            Special::ActiveMask => values.fill(mask.into()),
            Special::DynamicSharedBytes => values.fill(device.launch.shared_bytes.into()),
            Special::SharedBytes(more) => values.fill((device.shared_layout.allocated_bytes + more) as u64),
            Special::Clock => values.fill(self.steps),
        }
    }

    fn thread_index(&self, lane: usize, axis: usize, device: &Device) -> u32 {
        let (thread, [width, height, _]) = ((self.first_thread + lane) as u32, device.launch.block);
        match axis {
            0 if thread < width => thread,
            0 => thread % width,
            1 => thread / width % height,
            _ => thread / width / height,
        }
    }
}

/// Splits a strand into one for each distinct value among its lanes.
fn part_by_value(mut strand: Strand<'_>, values: Lanes) -> impl Iterator<Item = (u64, Strand<'_>)> {
    std::iter::from_fn(move || {
        let value = values[lanes::each(strand.mask).next()?];
        Some((value, strand.split_off(lanes::filter(strand.mask, |lane| values[lane] == value))))
    })
}
