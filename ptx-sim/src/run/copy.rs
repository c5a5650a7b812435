//! `cp.async`. A copy reads global memory at once, and its bytes reach shared memory only when its thread waits for it.

use super::checker::state;
use super::device::Device;
use super::fault::Fault;
use super::inspect::Made;
use super::strand::Active;
use super::warp::{Flight, Warp};
use crate::address::{Region, Space, part, part_mut};
use crate::check::Touch;
use crate::lanes::{self, WARP_SIZE};
use crate::program::{AsyncCopy, Filled};
use crate::{ErrorKind, limits};

impl<'a> Warp<'a> {
    pub fn start_copy(&mut self, copy: &'a AsyncCopy, active: Active, device: &mut Device) -> Result<(), Fault> {
        let too_many = limits::check("copies in flight", self.flights.len() + 1, limits::COPIES_IN_FLIGHT);
        too_many.map_err(|kind| kind.in_lane(lanes::first(active.mask)))?;
        let lengths = match copy.filled {
            Filled::Length(length) => self.read(length, active, device).map(|length| length as u32 as usize),
            Filled::Unless(ignores) => {
                self.read(ignores, active, device).map(|p| if p & 1 == 1 { 0 } else { copy.size })
            }
        };
        let readers = Active { mask: lanes::filter(active.mask, |lane| lengths[lane] > 0), ..active };
        let mut flight = Flight {
            copy,
            mask: active.mask,
            sources: self.addresses(&copy.source, copy.size, readers, device)?,
            targets: self.addresses(&copy.target, copy.size, active, device)?,
            lengths,
            bytes: [[0; _]; WARP_SIZE],
            commits: [0; WARP_SIZE],
        };
        for lane in lanes::each(active.mask) {
            fetch(&mut flight, lane, device).map_err(|kind| kind.in_lane(lane))?;
        }
        self.check_copy(&flight, state::IN_FLIGHT, active, device)?;
        self.flights.push(flight);
        Ok(())
    }

    pub fn commit_copies(&mut self, active: Active) {
        for flight in &mut self.flights {
            lanes::each(active.mask).for_each(|lane| flight.commits[lane] += 1);
        }
    }

    /// Lands each copy whose thread has committed at least `commits` groups since.
    pub fn wait_for_copies(&mut self, commits: u64, active: Active, device: &mut Device) -> Result<(), Fault> {
        let mut flights = std::mem::take(&mut self.flights);
        for flight in &mut flights {
            let (mask, size) =
                (lanes::filter(flight.mask & active.mask, |lane| flight.commits[lane] >= commits), flight.copy.size);
            for lane in lanes::each(mask) {
                device.shared[Region::of(flight.targets[lane]).1..][..size]
                    .copy_from_slice(&flight.bytes[lane][..size]);
            }
            mark(flight, state::WRITTEN, Active { mask, ..active }, device);
            self.check_copy(flight, state::WRITTEN, Active { mask, ..active }, device)?;
            flight.mask &= !mask;
        }
        flights.retain(|flight| flight.mask != 0);
        self.flights = flights;
        Ok(())
    }

    /// A copy may happen at any time until its wait, so its accesses are checked at both ends.
    fn check_copy(&self, flight: &Flight, state: u8, active: Active, device: &Device) -> Result<(), Fault> {
        let Flight { copy, sources, targets, lengths, bytes, .. } = flight;
        for (length, mask) in lanes::by_value(active.mask, |lane| lengths[lane]) {
            let piece = 1 << (length | copy.size).trailing_zeros();
            for start in (0..length).step_by(piece) {
                let sources = sources.map(|address| address.wrapping_add(start as u64));
                self.check_access(
                    Made::new(&copy.source, Touch::Read, &sources, piece),
                    Active { mask, ..active },
                    device,
                )?;
            }
        }
        let agree = &|a: usize, b: usize| bytes[a] == bytes[b];
        self.check_access(Made { agree, ..Made::new(&copy.target, Touch::Write, targets, copy.size) }, active, device)?;
        mark(flight, state, active, device);
        Ok(())
    }
}

fn fetch(flight: &mut Flight, lane: usize, device: &mut Device) -> Result<(), ErrorKind> {
    let (length, size) = (flight.lengths[lane], flight.copy.size);
    if length > size {
        return Err(ErrorKind::Undefined(format!("a copy of {size} bytes has a source of {length}")));
    }
    let (source, target) = (flight.sources[lane], flight.targets[lane]);
    if length > 0 {
        let bytes = part(device.storage(Space::Global, Region::of(source).0), source, length)?;
        flight.bytes[lane][..length].copy_from_slice(bytes);
    }
    part_mut(&mut device.shared, target, size).map(drop)
}

fn mark(flight: &Flight, state: u8, active: Active, device: &Device) {
    if let Some(mut checker) = device.checker() {
        for lane in lanes::each(active.mask) {
            checker.set_shared_state(Region::of(flight.targets[lane]).1, flight.copy.size, state);
        }
    }
}
