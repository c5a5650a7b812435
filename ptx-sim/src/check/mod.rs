//! Finds data races, by following which accesses each thread is sure to come after.
//!
//! Barriers order the threads that meet at them. Otherwise a thread must publish its accesses with a fence and then
//! make an atomic write, which another thread reads. The order in which the simulator runs threads orders nothing.

mod clock;
mod history;

use std::collections::HashMap;
use std::ops::Range;

use self::clock::{Clock, Horizon, Time};
use self::history::History;
pub use self::history::{Record, Touch};
use crate::address::Region;
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::limits::BLOCK_THREADS;
use crate::program::{BARRIERS, Order, Scope};

/// Bytes that share a history.
const WORD: u64 = 4;

/// A thread of the grid: its block's place in the order of running, and its own in the block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Thread(u64);

impl Thread {
    pub fn block(self) -> u64 {
        self.0 / BLOCK_THREADS as u64
    }

    pub fn in_block(self) -> usize {
        self.0 as usize % BLOCK_THREADS
    }

    fn with_lane(self, lane: usize) -> Self {
        Self(self.0 - self.0 % WARP_SIZE as u64 + lane as u64)
    }

    /// 0 from itself, 1 within a warp, 2 within a block, and 3 beyond.
    fn distance(self, other: Self) -> usize {
        [1, WARP_SIZE, BLOCK_THREADS].into_iter().filter(|&group| self.0 ^ other.0 >= group as u64).count()
    }
}

/// One lane's part in an instruction that touches memory.
pub struct Visit {
    pub touch: Touch,
    pub order: Order,
    pub bytes: Range<u64>,
    pub line: u32,
    /// This lane, and any others in which the instruction stores the same value in the same place. They count as one
    /// writer, as CUDA's own cooperative groups assume.
    pub twins: Mask,
}

/// The accesses that a thread comes after. Each clock holds the next.
#[derive(Clone, Default)]
struct View {
    known: Clock,
    /// Those that a fence has published to the block.
    in_block: Clock,
    /// Those that a fence has published to the whole device.
    in_device: Clock,
}

impl View {
    fn absorb(&mut self, other: &Self) {
        // After a fence for the device, the three clocks are one.
        let is_one = |view: &Self| view.known.is(&view.in_block) && view.known.is(&view.in_device);
        if is_one(self) && is_one(other) {
            self.known.absorb(&other.known);
            (self.in_block, self.in_device) = (self.known.clone(), self.known.clone());
        } else {
            self.known.absorb(&other.known);
            self.in_block.absorb(&other.in_block);
            self.in_device.absorb(&other.in_device);
        }
    }

    fn is(&self, other: &Self) -> bool {
        self.known.is(&other.known) && self.in_block.is(&other.in_block) && self.in_device.is(&other.in_device)
    }
}

/// What atomic writes to a word have passed on to its readers.
#[derive(Default)]
struct Message {
    /// The only block that may take `in_block`.
    block: u64,
    in_block: Clock,
    in_device: Clock,
}

#[derive(Default)]
struct Word {
    history: History,
    message: Option<Box<Message>>,
}

#[derive(Default)]
pub struct Races {
    /// Advances whenever threads synchronize.
    now: Time,
    block: u64,
    views: Vec<View>,
    /// What warps have brought to each barrier that has yet to open.
    barriers: [View; BARRIERS],
    shared: HashMap<u64, Word>,
    global: HashMap<u64, Word>,
}

impl Races {
    pub fn start_block(&mut self, block: u64) {
        (self.block, self.now) = (block, self.now + 1);
        self.views.clear();
        self.views.resize(BLOCK_THREADS, View::default());
        self.barriers.fill(View::default());
        self.shared.clear();
    }

    /// Notes an access by a thread of the running block, or returns an earlier one that it races with.
    pub fn access(&mut self, index: usize, Visit { touch, order, bytes, line, twins }: Visit) -> Result<(), Record> {
        if let Some(scope) = order.scope.filter(|_| order.releases) {
            self.fence(index, scope);
        }
        let is_shared = Region::of(bytes.start).0 == Region::Shared;
        let (thread, view) = (self.thread(index), &mut self.views[index]);
        // `volatile` counts as atomic, but with no fence it is how code that assumes lockstep warps shares its data.
        let assumes_lockstep = order.is_volatile && is_shared && touch == Touch::Write && view.in_block.is_empty();
        let scope = order.scope.filter(|_| !assumes_lockstep);
        let words = if is_shared { &mut self.shared } else { &mut self.global };
        for start in bytes.clone().step_by(WORD as usize) {
            let word = words.entry(start / WORD).or_default();
            // CUDA's own examples put no fence on the reader's side, so every atomic read acquires.
            if let Some(message) = word.message.as_ref().filter(|_| scope.is_some() && touch.observes()) {
                let published = if message.block == self.block { &message.in_block } else { &message.in_device };
                let (known, in_block) = (published.clone(), published.clone());
                view.absorb(&View { known, in_block, in_device: message.in_device.clone() });
            }
            let mask = ((1 << (bytes.end - start).min(WORD)) - 1) << (start % WORD);
            word.history.add(Record { thread, time: self.now, line, touch, scope, mask, twins }, &view.known)?;
            if touch == Touch::Read {
                continue;
            }
            if scope.is_some() && !view.in_block.is_empty() {
                let message = word.message.get_or_insert_default();
                if touch.observes() {
                    // The thread has just taken in all that was there.
                    **message = Message::default();
                }
                if std::mem::replace(&mut message.block, self.block) != self.block {
                    message.in_block = message.in_device.clone();
                }
                message.in_block.absorb(&view.in_block);
                message.in_device.absorb(&view.in_device);
            } else if scope.is_none() && bytes.end - start >= WORD {
                word.message = None;
            }
        }
        Ok(())
    }

    pub fn fence(&mut self, index: usize, scope: Scope) {
        let own = Clock::of_lanes(self.thread(index), 1 << (index % WARP_SIZE), Horizon::at(self.now));
        let view = &mut self.views[index];
        view.known.absorb(&own);
        view.in_block = view.known.clone();
        if scope == Scope::Device {
            view.in_device = view.known.clone();
        }
        self.now += 1;
    }

    /// A barrier for the whole block. Threads that have exited count as having arrived.
    pub fn meet_in_block(&mut self, threads: usize) {
        let common = self.pool(0..threads, Clock::of_block(self.thread(0), Horizon::at(self.now)));
        self.views[..threads].fill(common);
    }

    /// A warp's arrival at a barrier that has a thread count.
    pub fn arrive(&mut self, barrier: usize, first_thread: usize) {
        let past = Clock::of_lanes(self.thread(first_thread), Mask::MAX, Horizon::at(self.now));
        let common = self.pool(first_thread..first_thread + WARP_SIZE, past);
        self.barriers[barrier].absorb(&common);
    }

    /// Opens such a barrier, for the waiting warps that begin with these threads.
    pub fn meet_in_warps(&mut self, barrier: usize, first_threads: &[usize]) {
        first_threads.iter().for_each(|&first| self.arrive(barrier, first));
        let common = std::mem::take(&mut self.barriers[barrier]);
        first_threads.iter().for_each(|&first| self.views[first..][..WARP_SIZE].fill(common.clone()));
    }

    /// Only `bar.warp.sync` orders the lanes' writes. A shuffle or a vote comes after the reads that may feed it.
    pub fn meet_in_warp(&mut self, first_thread: usize, members: Mask, orders_writes: bool) {
        let horizon = Horizon { reads: self.now, writes: if orders_writes { self.now } else { 0 } };
        let threads = || lanes::each(members).map(|lane| first_thread + lane);
        let common = self.pool(threads(), Clock::of_lanes(self.thread(first_thread), members, horizon));
        threads().for_each(|index| self.views[index] = common.clone());
    }

    /// All that these threads know, with their own `past`. Time moves on, so that it covers nothing later.
    fn pool(&mut self, threads: impl Iterator<Item = usize>, past: Clock) -> View {
        self.now += 1;
        let (mut common, mut previous) = (View { known: past, ..View::default() }, None);
        for view in threads.map(|index| &self.views[index]) {
            if !previous.replace(view).is_some_and(|previous| view.is(previous)) {
                common.absorb(view);
            }
        }
        common
    }

    fn thread(&self, index: usize) -> Thread {
        Thread(self.block * BLOCK_THREADS as u64 + index as u64)
    }
}
