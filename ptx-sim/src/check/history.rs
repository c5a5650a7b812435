//! The accesses to one word that a later access could race with.

use super::Thread;
use super::clock::{Clock, Horizon, Time};
use crate::lanes::{self, Mask};
use crate::program::Scope;

/// A history is thinned when it reaches this length.
const LONG: usize = 16;

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Read,
    Write,
    /// `red`, which tells its thread nothing.
    Reduce,
    /// `atom`.
    Update,
    CompareAndSwap,
}

impl Touch {
    pub fn observes(self) -> bool {
        !matches!(self, Self::Write | Self::Reduce)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Read => "read",
            Self::Write => "write",
            Self::Reduce | Self::Update | Self::CompareAndSwap => "atomic update",
        }
    }
}

#[derive(Clone, Copy)]
pub struct Record {
    pub thread: Thread,
    pub line: u32,
    pub touch: Touch,
    pub(super) time: Time,
    /// The threads for which it is atomic, if any.
    pub(super) scope: Option<Scope>,
    /// The bytes of the word, a bit each.
    pub(super) mask: u8,
    pub(super) twins: Mask,
}

impl Record {
    fn is_atomic_write(&self) -> bool {
        self.scope.is_some() && self.touch != Touch::Read
    }

    fn is_atomic_read(&self) -> bool {
        self.scope.is_some() && self.touch.observes()
    }

    fn conflicts_with(&self, other: &Self) -> bool {
        let needed = if self.thread.block() == other.thread.block() { Scope::Block } else { Scope::Device };
        match (self.touch, other.touch) {
            // A compare-and-swap loop starts from an ordinary read, and mends a stale one.
            (Touch::Read, Touch::Read | Touch::CompareAndSwap) | (Touch::CompareAndSwap, Touch::Read) => false,
            _ => self.mask & other.mask != 0 && self.scope.min(other.scope) < Some(needed),
        }
    }

    fn precedes(&self, later: &Self, known: &Clock) -> bool {
        lanes::each(self.twins).map(|lane| self.thread.with_lane(lane)).any(|thread| {
            let time_of = |horizon: Horizon| if self.touch.observes() { horizon.reads } else { horizon.writes };
            thread == later.thread || self.time <= time_of(known.horizon(thread))
        })
    }
}

/// Oldest first.
#[derive(Default)]
pub struct History(Vec<Record>);

impl History {
    /// Adds an access whose thread comes after `known`, or returns the latest that it races with.
    pub fn add(&mut self, new: Record, known: &Clock) -> Result<(), Record> {
        for (index, old) in self.0.iter().enumerate().rev() {
            // An atomic write also comes before whatever follows an atomic read of it.
            let saw_it =
                |read: &Record| read.is_atomic_read() && read.mask & old.mask != 0 && read.precedes(&new, known);
            let was_seen = || old.is_atomic_write() && self.0[index + 1..].iter().any(saw_it);
            if old.conflicts_with(&new) && !old.precedes(&new, known) && !was_seen() {
                return Err(*old);
            }
        }
        let is_last_twin = new.thread == new.thread.with_lane(new.twins.ilog2() as usize);
        if new.touch == Touch::Write && new.scope.is_none() && is_last_twin {
            // Whatever would race with the older accesses races with this one.
            self.0.retain(|old| old.mask & !new.mask != 0);
        }
        if self.0.is_empty() {
            self.0.reserve_exact(1);
        } else if self.0.len() >= LONG && self.0.len() == self.0.capacity() {
            self.thin(new.thread);
        }
        self.0.push(new);
        Ok(())
    }

    /// Keeps the latest access of each sort from this thread, from its warp, from its block and from beyond. Where
    /// only whole warps and whole blocks synchronize, any race with the rest is also a race with one of those.
    fn thin(&mut self, newest: Thread) {
        let sort = |record: &Record| (record.touch, record.scope, record.mask, record.thread.distance(newest));
        let (mut kept, mut seen_bytes) = (Vec::new(), 0);
        for record in self.0.drain(..).rev() {
            // An atomic write goes with any read that might have excused it.
            let was_seen = record.is_atomic_write() && record.mask & seen_bytes != 0;
            if !was_seen && kept.iter().all(|later| sort(later) != sort(&record)) {
                kept.push(record);
            } else if record.is_atomic_read() {
                seen_bytes |= record.mask;
            }
        }
        self.0.extend(kept.into_iter().rev());
    }
}
