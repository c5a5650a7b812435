//! What a checked launch adds at accesses, fences and barriers.

use std::cell::RefMut;
use std::collections::BTreeMap;

use super::barrier::Arrival;
use super::execute::Active;
use super::fault::Fault;
use super::warp::{Frame, State, Strand, Warp};
use super::{Device, coordinates};
use crate::address::{Region, bad_address};
use crate::check::{Races, Record, Touch, Visit};
use crate::lanes::{self, Lanes};
use crate::program::{Access, Scope};
use crate::{Error, ErrorKind};

/// An instruction, as its function and its place there.
type Site = (usize, usize);

#[derive(Default)]
pub struct Checker {
    pub races: Races,
    /// Each thread's last access since the block last met.
    last_accesses: Vec<Option<Site>>,
    /// Accesses that a thread made past a barrier that it never reached, with the thread and the barrier's line.
    /// That was an early exit, which is allowed, unless the threads that did wait come the same way.
    bypasses: BTreeMap<Site, (usize, u32)>,
}

impl Checker {
    pub fn start_block(&mut self, block: u64, threads: usize) {
        self.races.start_block(block);
        self.last_accesses = vec![None; threads];
        self.bypasses.clear();
    }

    fn note_bypasses(&mut self, arrived: &[&mut Warp], barrier: &Frame, line: u32) {
        for warp in arrived {
            lanes::each(warp.live()).for_each(|lane| self.last_accesses[warp.first_thread + lane] = None);
        }
        for (thread, site) in self.last_accesses.iter().enumerate() {
            if let Some(site) = site.filter(|&(function, place)| function == barrier.function && place > barrier.place)
            {
                self.bypasses.entry(site).or_insert((thread, line));
            }
        }
    }
}

pub fn divergent_barrier(problem: &str) -> ErrorKind {
    ErrorKind::Undefined(format!("divergent barrier: {problem}"))
}

impl Device<'_> {
    pub fn checker(&self) -> Option<RefMut<'_, Checker>> {
        self.checker.as_ref().map(|checker| checker.borrow_mut())
    }

    fn data_race(&self, touch: Touch, address: u64, earlier: Record) -> ErrorKind {
        ErrorKind::DataRace(format!(
            "nothing orders the {} on line {} by thread {:?} of block {:?} and this {} at {}",
            earlier.touch.name(),
            earlier.line,
            coordinates(earlier.thread.in_block() as u64, self.launch.block),
            coordinates(earlier.thread.block(), self.launch.grid),
            touch.name(),
            self.describe(address).unwrap_or_else(|| format!("{address:#x}")),
        ))
    }

    /// Checks a warp's `bar.arrive`, and orders its accesses before the barrier's opening.
    pub fn check_arrival(&self, warp: &Warp, number: usize) -> Result<(), Error> {
        let Some(mut checker) = self.checker() else { return Ok(()) };
        checker.races.arrive(number, warp.first_thread);
        warp.check_alignment(&warp.strands[0], self)
    }

    /// Checks a barrier that opens for the warps that have `arrived`, and orders their accesses.
    pub fn check_barrier(&self, arrived: &[&mut Warp], barrier: Arrival) -> Result<(), Error> {
        let Some(mut checker) = self.checker() else { return Ok(()) };
        let Some(leader) = arrived.first().filter(|_| barrier.threads.is_none()).map(|warp| &warp.strands[0]) else {
            checker.races.meet_in_warps(barrier.number, &Vec::from_iter(arrived.iter().map(|warp| warp.first_thread)));
            // With a thread count, each warp may have an instruction of its own.
            return arrived.iter().try_for_each(|warp| warp.check_alignment(&warp.strands[0], self));
        };
        arrived.iter().try_for_each(|warp| warp.check_alignment(leader, self))?;
        if leader.is_at_aligned_barrier() {
            checker.note_bypasses(arrived, &leader.frame, self.line(&leader.frame));
        }
        checker.last_accesses.fill(None);
        let threads = checker.last_accesses.len();
        checker.races.meet_in_block(threads);
        Ok(())
    }
}

impl Strand<'_> {
    fn is_at_aligned_barrier(&self) -> bool {
        matches!(self.state, State::AtBarrier(barrier) if barrier.is_aligned)
    }
}

impl Warp<'_> {
    /// Checks that the lanes wait where `leader` does, if either barrier demands it.
    fn check_alignment(&self, leader: &Strand, device: &Device) -> Result<(), Error> {
        let must_agree = |strand: &&Strand| strand.is_at_aligned_barrier() || leader.is_at_aligned_barrier();
        match self.strands.iter().filter(must_agree).find(|strand| strand.compare_progress(leader).is_ne()) {
            Some(stray) => {
                let problem = format!("other threads wait at the one on line {}", device.line(&leader.frame));
                Err(self.blame_strand(divergent_barrier(&problem), stray, device))
            }
            None => Ok(()),
        }
    }

    /// Checks an access of `size` bytes that the lanes have just made. A store gives the elements that it `stored`.
    pub fn check_access(
        &self,
        (access, touch): (&Access, Touch),
        (addresses, size): (&Lanes, usize),
        stored: &[Lanes],
        active: Active,
        device: &Device,
    ) -> Result<(), Fault> {
        let Some(mut checker) = device.checker() else { return Ok(()) };
        let site = (active.frame.function, active.frame.place);
        for lane in lanes::each(active.mask) {
            let (address, thread) = (addresses[lane], self.first_thread + lane);
            match Region::of(address) {
                (Region::Local, _) => continue,
                (Region::Variable(index), _) if !device.program.variables[index].is_writable => continue,
                (Region::Shared, offset) if !device.shared_layout.holds(offset..offset + size) => {
                    let action = if touch == Touch::Read { "read" } else { "write" };
                    return Err(bad_address(action, address, size).in_lane(lane));
                }
                _ => {}
            }
            if let Some(&(other, line)) = checker.bypasses.get(&site) {
                let other = coordinates(other as u64, device.launch.block);
                let problem = format!("thread {other:?} came here without waiting at the one on line {line}");
                return Err(divergent_barrier(&problem).in_lane(lane));
            }
            checker.last_accesses[thread] = Some(site);
            let bytes = address..address + size as u64;
            let is_twin = |other: usize| {
                let agrees = |values: &Lanes| (values[other] ^ values[lane]) << (64 - 8 * access.element.bytes()) == 0;
                addresses[other] == address && stored.iter().all(agrees)
            };
            let twins = if stored.is_empty() { 1 << lane } else { lanes::filter(active.mask, is_twin) };
            let visit = Visit { touch, order: access.order, bytes, line: device.line(active.frame), twins };
            let outcome = checker.races.access(thread, visit);
            outcome.map_err(|earlier| device.data_race(touch, address, earlier).in_lane(lane))?;
        }
        Ok(())
    }

    pub fn fence(&self, scope: Scope, active: Active, device: &Device) {
        if let Some(mut checker) = device.checker() {
            lanes::each(active.mask).for_each(|lane| checker.races.fence(self.first_thread + lane, scope));
        }
    }
}
