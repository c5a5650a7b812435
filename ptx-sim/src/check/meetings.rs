//! What the threads of the running block know of each other from barriers and shuffles.

use std::rc::Rc;

use super::clock::{Clock, Horizon};
use super::event::{Event, Thread, Time};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::limits::BLOCK_THREADS;
use crate::program::BARRIERS;

const WARPS: usize = BLOCK_THREADS / WARP_SIZE;

/// What a warp knows of each warp, or a lane of each lane in its own.
type Horizons = [Horizon; WARP_SIZE];

#[derive(Default)]
pub struct Meetings {
    /// When the whole block last met.
    block: Time,
    warps: Box<[Horizons; WARPS]>,
    /// What warps have brought to each barrier that has a thread count.
    barriers: Box<[Horizons; BARRIERS]>,
    /// For each thread, from meetings of part of a warp. Empty if there has been none since the block met.
    lanes: Vec<Option<Rc<Horizons>>>,
}

impl Meetings {
    pub fn meet_in_block(&mut self, now: Time) {
        self.block = now;
        self.lanes.clear();
    }

    pub fn arrive(&mut self, barrier: usize, warp: usize, now: Time) {
        advance(&mut self.barriers[barrier], &self.warps[warp]);
        self.barriers[barrier][warp] = Horizon::at(now);
    }

    pub fn open(&mut self, barrier: usize, warps: impl Iterator<Item = usize>) {
        let brought = std::mem::take(&mut self.barriers[barrier]);
        warps.for_each(|warp| advance(&mut self.warps[warp], &brought));
    }

    pub fn meet_in_warp(&mut self, warp: usize, mask: Mask, horizon: Horizon) {
        if mask == Mask::MAX {
            self.warps[warp][warp].advance(horizon);
            if horizon.writes == horizon.reads || self.lanes.len() <= warp * WARP_SIZE {
                return;
            }
        }
        self.lanes.resize(self.lanes.len().max((warp + 1) * WARP_SIZE), None);
        let (rows, mut common, mut previous) = (&mut self.lanes[warp * WARP_SIZE..], Horizons::default(), None);
        for row in lanes::each(mask).filter_map(|lane| rows[lane].as_ref()) {
            if !previous.replace(row).is_some_and(|previous| Rc::ptr_eq(row, previous)) {
                advance(&mut common, row);
            }
        }
        lanes::each(mask).for_each(|lane| common[lane].advance(horizon));
        let common = Rc::new(common);
        lanes::each(mask).for_each(|lane| rows[lane] = Some(common.clone()));
    }

    /// For two events of this block: whether all of the one comes before all of the other.
    #[inline]
    pub fn part(&self, old: &Event, new: &Event) -> bool {
        old.time <= self.block || self.warps[new.warp.warp_in_block()][old.warp.warp_in_block()].covers(old)
    }

    /// What a thread knows of its own warp beyond that.
    pub fn of_lanes(&self, thread: usize) -> Option<&Rc<Horizons>> {
        self.lanes.get(thread)?.as_ref()
    }

    /// All that a thread knows from meetings.
    pub fn clock(&self, thread: Thread) -> Clock {
        let recent = |horizons: &Horizons| {
            Vec::from_iter(horizons.iter().copied().enumerate().filter(|(_, horizon)| horizon.reads > self.block))
        };
        let lanes = self.of_lanes(thread.in_block()).map(|row| recent(row)).unwrap_or_default();
        Clock::in_block(thread, Horizon::at(self.block), &recent(&self.warps[thread.warp_in_block()]), &lanes)
    }
}

fn advance(horizons: &mut Horizons, others: &Horizons) {
    horizons.iter_mut().zip(others).for_each(|(horizon, &other)| horizon.advance(other));
}
