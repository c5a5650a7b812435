//! The accesses to one place that a later access could race with.

use super::event::{ATOMIC_WRITES, Event, PLAIN_WRITE, SORTS, Sorts, Touch};
use super::ordering::Ordering;
use super::pool::Events;
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::limits::BLOCK_THREADS;
use crate::program::Scope;

/// A history is thinned when it has doubled, and is at least this long.
const LONG: usize = 32;

/// The lanes of an event that touched the place. In a write they stored one value, and count as one writer, as CUDA's
/// own cooperative groups assume.
#[derive(Clone, Copy)]
pub struct Record {
    pub event: u32,
    pub lanes: Mask,
}

/// A lane of the running instruction, and the earlier access that it races with.
pub struct Race {
    pub lane: usize,
    pub earlier: Event,
    pub earlier_lane: usize,
}

/// Checks the `lanes` of `new` against `records`, which are oldest first.
#[inline(always)]
pub fn check(records: &[Record], new: &Event, lanes: Mask, events: &Events, order: &Ordering) -> Result<(), Race> {
    let is_settled = |record: &Record| {
        let old = &events[record.event];
        let is_own = old.warp == new.warp && record.lanes == lanes && lanes.is_power_of_two();
        new.touch != Touch::CachedRead && (is_own || order.parts(old, new)) || !old.conflicts_with(new)
    };
    if records.iter().all(is_settled) { Ok(()) } else { check_each_lane(records, new, lanes, events, order) }
}

fn check_each_lane(
    records: &[Record],
    new: &Event,
    lanes: Mask,
    events: &Events,
    order: &Ordering,
) -> Result<(), Race> {
    // An atomic write comes before whatever follows an atomic read of it.
    let mut informed = 0;
    for (index, record) in records.iter().enumerate().rev() {
        let old = &events[record.event];
        let (conflicts, may_inform) = (old.conflicts_with(new) && !new.repeats(old), index > 0 && old.is_atomic_read());
        let can_follow = new.touch != Touch::CachedRead;
        if !(conflicts || may_inform) {
            continue;
        }
        let is_parted = can_follow && order.parts(old, new);
        let knows = |lane, other| is_parted || can_follow && order.knows((new, lane), (old, other));
        let knows_any = |lane| lanes::each(record.lanes).any(|other| knows(lane, other));
        if conflicts && !is_parted {
            for lane in lanes::each(if old.is_atomic_write() { lanes & !informed } else { lanes }) {
                let unknown = lanes::each(record.lanes).find(|&other| !knows(lane, other));
                if let Some(earlier_lane) = unknown.filter(|_| !(old.is_plain_write() && knows_any(lane))) {
                    return Err(Race { lane, earlier: *old, earlier_lane });
                }
            }
        }
        if may_inform {
            informed |= lanes::filter(lanes & !informed, knows_any);
        }
    }
    Ok(())
}

/// Whether all that would race with `old` races with `new` too, given that the two do not race. `is_repeat` says that
/// every thread of the one is in the other.
#[inline]
pub fn supersedes(new: &Event, old: &Event, is_repeat: bool) -> bool {
    // Each atomic update reads the one before.
    let follows_on = new.is_atomic_write() && new.is_atomic_read() && new.warp.block() == old.warp.block();
    new.is_plain_write() || new.sort() == old.sort() && (is_repeat || follows_on)
}

#[derive(Default)]
pub struct History {
    /// Oldest first. Only the first may be a plain write, which supersedes all before it.
    records: Vec<Record>,
    sorts: Sorts,
    /// Its length when it was last thinned.
    thinned: usize,
}

impl History {
    pub fn records(&self) -> &[Record] {
        &self.records
    }

    /// `widest` is the scope that holds every thread which can reach the place.
    #[inline]
    pub fn check(
        &self,
        new: &Event,
        lanes: Mask,
        widest: Scope,
        events: &Events,
        order: &Ordering,
    ) -> Result<(), Race> {
        match self.sorts & new.rivals(widest) {
            0 => Ok(()),
            PLAIN_WRITE => check(&self.records[..1], new, lanes, events, order),
            _ => check(&self.records, new, lanes, events, order),
        }
    }

    /// Takes over one use of the record's event.
    #[inline]
    pub fn push(&mut self, record: Record, events: &mut Events, order: &Ordering) {
        let new = events[record.event];
        if let Some(last) = self.records.last_mut()
            && let old = &events[last.event]
            && supersedes(&new, old, old.warp == new.warp && last.lanes & !record.lanes == 0)
            && !(new.is_atomic_read() && !new.touch.writes() && old.time != new.time)
        {
            return events.release(std::mem::replace(last, record).event);
        }
        if self.records.len() >= LONG.max(2 * self.thinned) {
            self.thin(events, order);
        }
        self.sorts |= new.sort();
        self.records.push(record);
    }

    /// Keeps each running thread's latest access of each sort, and the latest of each sort that is stranded. Whatever
    /// races with another of those races with one that is kept.
    pub fn thin(&mut self, events: &mut Events, order: &Ordering) {
        // By sort and warp, the lanes that have a later record.
        let (mut covered, mut stranded) = (Vec::new(), 0);
        // A thread's first atomic read of a write may be what orders that write.
        let keeps_atomic_reads = self.sorts & ATOMIC_WRITES != 0;
        for record in self.records.iter_mut().rev() {
            let event = &events[record.event];
            if order.is_stranded(event) {
                record.lanes = if stranded & event.sort() == 0 { record.lanes } else { 0 };
                stranded |= event.sort();
            } else if order.is_running(event) && (event.touch.writes() || event.scope.is_none() || !keeps_atomic_reads)
            {
                covered.resize(SORTS, [0; BLOCK_THREADS / WARP_SIZE]);
                let later: &mut Mask = &mut covered[event.sort().ilog2() as usize][event.warp.warp_in_block()];
                (record.lanes, *later) = (record.lanes & !*later, record.lanes | *later);
            }
        }
        if stranded & PLAIN_WRITE != 0 {
            // It races with everything.
            self.records[1..].iter_mut().for_each(|record| record.lanes = 0);
        }
        self.records.extract_if(.., |record| record.lanes == 0).for_each(|record| events.release(record.event));
        self.sorts = self.records.iter().fold(0, |sorts, record| sorts | events[record.event].sort());
        self.thinned = self.records.len();
    }

    /// Keeps the storage.
    pub fn forget(&mut self) {
        self.records.clear();
        (self.sorts, self.thinned) = (0, 0);
    }
}
