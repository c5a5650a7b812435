//! Lets the warps of a block go on from barriers.
//!
//! As on hardware, nobody waits for a thread that has exited.

use super::device::{Device, coordinates};
use super::fault::divergent_barrier;
use super::strand::{State, Strand};
use super::warp::Warp;
use crate::isa::Logic;
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::program::{BARRIERS, Barrier, Reduction};
use crate::{Error, ErrorKind};

/// A whole warp at a barrier.
#[derive(Clone, Copy, PartialEq, Eq)]
struct Arrival {
    number: usize,
    /// The threads expected, if not all.
    threads: Option<usize>,
    waits: bool,
}

impl<'a> Strand<'a> {
    fn barrier(&self) -> Option<&'a Barrier> {
        if let State::AtBarrier(barrier) = self.state { Some(barrier) } else { None }
    }

    fn reduction(&self) -> Option<Reduction> {
        self.barrier()?.reduction
    }

    fn demand(&self) -> Option<&'a str> {
        self.barrier()?.needs_all.as_deref()
    }

    fn is_at_aligned_barrier(&self) -> bool {
        self.barrier().is_some_and(|barrier| barrier.is_aligned)
    }
}

impl Warp<'_> {
    fn arrival(&self, device: &Device) -> Option<Arrival> {
        let mut arrivals = self.strands.iter().map(|strand| {
            let barrier = strand.barrier()?;
            let read = |source| self.read(source, strand.active(), device)[lanes::first(strand.mask)] as u32 as usize;
            Some(Arrival { number: read(barrier.number), threads: barrier.threads.map(read), waits: barrier.waits })
        });
        let first = arrivals.next()?;
        first.filter(|_| arrivals.all(|other| other == first))
    }

    /// For `bar.red`: how many threads vote, and how many of them say true.
    fn votes(&self, device: &Device) -> impl Iterator<Item = (u32, u32)> {
        self.strands.iter().filter_map(move |strand| {
            let truth = lanes::truth(&self.read(strand.reduction()?.predicate, strand.active(), device));
            Some((strand.mask.count_ones(), (truth & strand.mask).count_ones()))
        })
    }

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

    fn pass_barrier(&mut self, (voters, ayes): (u32, u32)) {
        let mut strands = std::mem::take(&mut self.strands);
        for strand in &mut strands {
            if let Some(reduction) = strand.reduction() {
                let result = match reduction.logic {
                    None => ayes,
                    Some(Logic::And) => (ayes == voters).into(),
                    Some(Logic::Or) => (ayes > 0).into(),
                    Some(Logic::Xor) => ayes % 2,
                };
                self.write(reduction.target, &[result.into(); WARP_SIZE], strand.active());
            }
            strand.resume();
        }
        self.strands = strands;
    }
}

/// For each of a block's barriers, the warps that have passed it by `bar.arrive` since it last opened.
#[derive(Default)]
pub struct Barriers([usize; BARRIERS]);

impl Barriers {
    /// Opens every barrier that is full. `warps` are the block's unfinished warps; if none can then move, it is an error.
    pub fn release(&mut self, warps: &mut [Warp], device: &Device) -> Result<(), Error> {
        for index in 0..warps.len() {
            let warp = &mut warps[index];
            let Some(arrival) = warp.arrival(device) else { continue };
            let Some(passed) = self.0.get_mut(arrival.number) else {
                let kind = ErrorKind::Undefined(format!("there is no barrier {}", arrival.number));
                return Err(warp.blame_strand(kind, &warp.strands[0], device));
            };
            if let Some(threads) = arrival.threads.filter(|threads| !threads.is_multiple_of(WARP_SIZE)) {
                let kind = ErrorKind::Undefined(format!("a barrier counts whole warps, not {threads} threads"));
                return Err(warp.blame_strand(kind, &warp.strands[0], device));
            }
            if !arrival.waits {
                check_arrival(warp, arrival.number, device)?;
                warp.pass_barrier((0, 0));
                *passed += 1;
            }
            let expected = arrival.threads.map_or(warps.len(), |threads| threads / WARP_SIZE).saturating_sub(*passed);
            let is_here = |other: Arrival| other.waits && other.number == arrival.number;
            let arrived: Vec<_> =
                warps.iter_mut().filter(|warp| warp.arrival(device).is_some_and(is_here)).take(expected).collect();
            if arrived.len() == expected {
                *passed = 0;
                check_opening(&arrived, arrival, device)?;
                let votes = arrived.iter().flat_map(|warp| warp.votes(device));
                let tally = votes.fold((0, 0), |total, (voters, ayes)| (total.0 + voters, total.1 + ayes));
                arrived.into_iter().for_each(|warp| warp.pass_barrier(tally));
            }
        }
        let can_move = warps.iter().flat_map(|warp| &warp.strands).any(Strand::is_ready);
        match warps.first() {
            Some(warp) if !can_move => Err(warp.blame_strand(ErrorKind::Deadlock, &warp.strands[0], device)),
            _ => Ok(()),
        }
    }
}

/// Checks a warp's `bar.arrive`, and orders its accesses before the barrier's opening.
fn check_arrival(warp: &Warp, number: usize, device: &Device) -> Result<(), Error> {
    let Some(mut checker) = device.checker() else { return Ok(()) };
    checker.races.order.arrive(number, warp.first_thread);
    warp.check_alignment(&warp.strands[0], device)
}

/// Checks a barrier that opens for the warps that have `arrived`, and orders their accesses.
fn check_opening(arrived: &[&mut Warp], barrier: Arrival, device: &Device) -> Result<(), Error> {
    let Some(mut checker) = device.checker() else { return Ok(()) };
    let Some(first) = arrived.first().filter(|_| barrier.threads.is_none()) else {
        checker
            .races
            .order
            .meet_in_warps(barrier.number, &Vec::from_iter(arrived.iter().map(|warp| warp.first_thread)));
        // With a thread count, each warp may have an instruction of its own.
        return arrived.iter().try_for_each(|warp| warp.check_alignment(&warp.strands[0], device));
    };
    let (leader, mut present) = (&first.strands[0], [0; WARP_SIZE]);
    for warp in arrived {
        warp.check_alignment(leader, device)?;
        present[warp.first_thread / WARP_SIZE] = warp.live();
    }
    check_attendance(arrived, &present, device)?;
    if leader.is_at_aligned_barrier() {
        checker.note_bypasses(&present, &leader.frame, device.line(&leader.frame));
    }
    checker.meet_in_block();
    Ok(())
}

/// Checks that the whole block is at a barrier whose remark demands it. The compiler may have copied the instruction, so
/// any with the same remark will do.
fn check_attendance(arrived: &[&mut Warp], present: &[Mask], device: &Device) -> Result<(), Error> {
    let strands = || arrived.iter().flat_map(|warp| warp.strands.iter().map(move |strand| (warp, strand)));
    let Some((warp, strand, why)) = strands().find_map(|(warp, strand)| Some((warp, strand, strand.demand()?))) else {
        return Ok(());
    };
    let exited = || (0..device.threads).find(|thread| present[thread / WARP_SIZE] >> (thread % WARP_SIZE) & 1 == 0);
    let stray = strands().find(|(_, other)| other.demand() != Some(why));
    let absent = stray.map(|(warp, other)| warp.first_thread + lanes::first(other.mask)).or_else(exited);
    absent.map_or(Ok(()), |thread| {
        let problem = format!("thread {:?} is not at it, and {why}", coordinates(thread as u64, device.launch.block));
        Err(warp.blame_strand(divergent_barrier(&problem), strand, device))
    })
}
