//! A warp's state: its registers and stacks, and how to read them.

use super::device::{Device, POISON, coordinates};
use super::fault::Fault;
use super::garbage::{Cause, Garbage, Mark};
use super::profile::Visits;
use super::strand::{Active, Frame, State, Strand};
use crate::address::Region;
use crate::isa::{MAX_INPUTS, Outputs};
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{AsyncCopy, Register, STACK_POINTER, Source, Special};
use crate::{Error, ErrorKind};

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
    pub flights: Vec<Flight<'a>>,
}

/// A `cp.async` that some lanes have yet to wait for.
pub struct Flight<'a> {
    pub copy: &'a AsyncCopy,
    pub mask: Mask,
    pub sources: Lanes,
    pub targets: Lanes,
    /// How many of each lane's bytes came from its source.
    pub lengths: [usize; WARP_SIZE],
    pub bytes: [[u8; 16]; WARP_SIZE],
    /// The groups that each lane has committed since.
    pub commits: Lanes,
}

/// Working space for one instruction.
#[derive(Default)]
pub struct Scratch {
    pub inputs: [Lanes; MAX_INPUTS],
    pub outputs: Outputs,
}

impl<'a> Warp<'a> {
    pub fn start(&mut self, device: &mut Device<'a>, first_thread: usize) {
        let threads = (device.threads - first_thread).min(WARP_SIZE);
        let kernel = &device.program.functions[device.kernel];
        let frame = Frame { function: device.kernel, ..Frame::default() };
        self.reserve(kernel.registers, kernel.frame_bytes);
        self.registers[STACK_POINTER as usize].fill(kernel.frame_bytes as u64);
        for stack in &mut self.stacks[..threads] {
            stack[..device.params.len()].copy_from_slice(&device.params);
        }
        (self.first_thread, self.steps) = (first_thread, 0);
        self.garbage.clear();
        self.flights.clear();
        let mask = Mask::MAX >> (WARP_SIZE - threads);
        self.strands.push(Strand { mask, frame, callers: Vec::new(), state: State::Ready });
        device.report.warps += 1;
    }

    pub fn reserve(&mut self, registers: usize, stack_bytes: usize) {
        if self.registers.len() < registers {
            self.registers.resize(registers, [u64::from_le_bytes([POISON; 8]); WARP_SIZE]);
        }
        if self.stacks[0].len() < stack_bytes {
            self.stacks.iter_mut().for_each(|stack| stack.resize(stack_bytes, POISON));
        }
    }

    /// The lanes that have not exited.
    pub fn live(&self) -> Mask {
        self.strands.iter().fold(0, |live, strand| live | strand.mask)
    }

    pub fn is_finished(&self) -> bool {
        self.strands.is_empty()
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

    /// A lane's index in its block.
    pub fn thread(&self, lane: usize, device: &Device) -> [u32; 3] {
        coordinates((self.first_thread + lane) as u64, device.launch.block)
    }

    /// Says where a failure happened: the line, the thread, and the buffer or array.
    #[cold]
    pub fn blame(&self, Fault { kind, lane }: Fault, line: u32, device: &Device) -> Error {
        let place = match kind {
            ErrorKind::BadAddress { address, .. } | ErrorKind::Misaligned { address, .. } => device.describe(address),
            _ => None,
        };
        kind.at(line).at_place(place).in_thread(self.thread(lane, device), device.block_index)
    }

    pub fn blame_strand(&self, kind: ErrorKind, strand: &Strand, device: &Device) -> Error {
        self.blame(kind.in_lane(lanes::first(strand.mask)), device.line(&strand.frame), device)
    }

    /// Notes a use of an undefined value. The block runs on, in case a race is to blame.
    #[cold]
    pub fn suspect(&mut self, (lane, origin): Mark, frame: &Frame, device: &Device) {
        let line = origin.line;
        let source = match origin.cause {
            Cause::Exited(lane) => {
                format!("the shuffle on line {line} read lane {lane}, which has exited or never ran")
            }
            Cause::OutsideMask(lane) => {
                format!("the shuffle on line {line} read lane {lane}, which is outside the member mask")
            }
            Cause::Unwritten(address) => {
                let place = device.describe(Region::Shared.start() + u64::from(address)).unwrap_or_default();
                format!("line {line} read {place}, which nothing had written")
            }
            Cause::ZeroDivisor => format!("line {line} divided an integer by zero"),
        };
        let fault = ErrorKind::Undefined(format!("use of an undefined value: {source}")).in_lane(lane);
        if let Some(mut checker) = device.checker() {
            checker.suspicion.get_or_insert((
                self.blame(fault, device.line(frame), device),
                matches!(origin.cause, Cause::Unwritten(_)),
            ));
        }
        self.garbage.clear();
    }
}
