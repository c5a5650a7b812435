//! A warp, and the order in which its diverged lanes run.
//!
//! Lanes at the same point of the same calls form a strand. The strand that is furthest behind runs first, so
//! strands that parted at a branch meet again where their paths join.

use std::cmp::Ordering;

use super::garbage::Garbage;
use super::profile::Visits;
use super::{Device, Scratch};
use crate::Error;
use crate::lanes::{Lanes, Mask, WARP_SIZE};
use crate::program::{Barrier, Call, Exchange, STACK_POINTER};

/// Steps after which a loop gives way, so that a lane that spins on a lock cannot starve its holder.
const TURN_STEPS: u64 = 1 << 14;

#[derive(Default)]
pub struct Warp<'a> {
    /// The first lane's linear index in its block.
    pub first_thread: usize,
    pub strands: Vec<Strand<'a>>,
    /// The registers of every call in progress. Lanes in different functions use the same rows without clashing.
    pub registers: Vec<Lanes>,
    pub stacks: [Vec<u8>; WARP_SIZE],
    pub steps: u64,
    pub turn_end: u64,
    pub visits: Visits,
    pub garbage: Garbage,
}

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

impl Strand<'_> {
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

    fn progress(&self) -> impl Iterator<Item = &Frame> {
        self.callers.iter().map(|(frame, _)| frame).chain([&self.frame])
    }

    pub fn compare_progress(&self, other: &Self) -> Ordering {
        self.progress().cmp(other.progress())
    }
}

impl<'a> Warp<'a> {
    pub fn start(&mut self, device: &mut Device<'a>, first_thread: usize, threads: usize) {
        let kernel = &device.program.functions[device.kernel];
        let frame = Frame { function: device.kernel, ..Frame::default() };
        self.reserve(kernel.registers, kernel.frame_bytes);
        self.registers[STACK_POINTER as usize].fill(kernel.frame_bytes as u64);
        for stack in &mut self.stacks[..threads] {
            stack[..device.params.len()].copy_from_slice(&device.params);
        }
        (self.first_thread, self.steps, self.garbage) = (first_thread, 0, Garbage::default());
        let mask = Mask::MAX >> (WARP_SIZE - threads);
        self.strands.push(Strand { mask, frame, callers: Vec::new(), state: State::Ready });
        device.report.warps += 1;
    }

    pub fn reserve(&mut self, registers: usize, stack_bytes: usize) {
        if self.registers.len() < registers {
            self.registers.resize(registers, [0; WARP_SIZE]);
        }
        if self.stacks[0].len() < stack_bytes {
            self.stacks.iter_mut().for_each(|stack| stack.resize(stack_bytes, 0));
        }
    }

    /// The lanes that have not exited.
    pub fn live(&self) -> Mask {
        self.strands.iter().fold(0, |live, strand| live | strand.mask)
    }

    pub fn is_finished(&self) -> bool {
        self.strands.is_empty()
    }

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
    pub fn meeting_place(&self, strand: &Strand) -> usize {
        let ready = self.strands.iter().filter(|other| other.is_ready());
        let frames = ready.filter_map(|other| other.progress().nth(strand.callers.len()));
        let ahead = frames.filter(|frame| frame.function == strand.frame.function && frame.place > strand.frame.place);
        ahead.map(|frame| frame.place).min().unwrap_or(usize::MAX)
    }
}
