//! Lets the warps of a block go on from barriers.
//!
//! As on hardware, nobody waits for a thread that has exited.

use super::Device;
use super::warp::{State, Strand, Warp};
use crate::isa::Logic;
use crate::lanes::{self, WARP_SIZE};
use crate::program::{BARRIERS, Reduction};
use crate::{Error, ErrorKind};

/// A whole warp at a barrier.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Arrival {
    pub number: usize,
    /// The threads expected, if not all.
    pub threads: Option<usize>,
    waits: bool,
}

impl Strand<'_> {
    fn reduction(&self) -> Option<Reduction> {
        if let State::AtBarrier(barrier) = self.state { barrier.reduction } else { None }
    }
}

impl Warp<'_> {
    fn arrival(&self, device: &Device) -> Option<Arrival> {
        let mut arrivals = self.strands.iter().map(|strand| {
            let State::AtBarrier(barrier) = strand.state else { return None };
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
            if !arrival.waits {
                device.check_arrival(warp, arrival.number)?;
                warp.pass_barrier((0, 0));
                *passed += 1;
            }
            let expected =
                arrival.threads.map_or(warps.len(), |threads| threads.div_ceil(WARP_SIZE)).saturating_sub(*passed);
            let is_here = |other: Arrival| other.waits && other.number == arrival.number;
            let arrived: Vec<_> =
                warps.iter_mut().filter(|warp| warp.arrival(device).is_some_and(is_here)).take(expected).collect();
            if arrived.len() == expected {
                *passed = 0;
                device.check_barrier(&arrived, arrival)?;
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
