//! Which accesses each thread of the running block is sure to come after.
//!
//! Barriers order the threads that meet at them. Otherwise a thread must release its accesses with a fence and then
//! make an atomic write; another reads that atomically, and then acquires them with a fence of its own.
//!
//! A meeting of a whole block or a whole warp is only a time. Clocks hold the rest, so most kernels never build one.

use std::collections::BTreeMap;

use super::clock::{Clock, Horizon};
use super::event::{Event, Thread, Time};
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::limits::BLOCK_THREADS;
use crate::program::{BARRIERS, Fence, Scope};

/// A value for each scope, which indexes it.
type Scoped<T> = [T; 2];
const BLOCK: usize = Scope::Block as usize;
const DEVICE: usize = Scope::Device as usize;

/// What a thread knows, and hands to those that it meets.
#[derive(Clone, Default)]
struct View {
    /// The accesses that it comes after.
    known: Clock,
    /// Those that a fence has released to the block, and to the device.
    released: Scoped<Clock>,
    /// Those that its atomic reads have been offered, and that a fence for the block or the device would acquire.
    offered: Scoped<Clock>,
}

impl View {
    fn clocks(&self) -> [&Clock; 5] {
        [&self.known, &self.released[BLOCK], &self.released[DEVICE], &self.offered[BLOCK], &self.offered[DEVICE]]
    }

    fn absorb(&mut self, other: &Self) {
        let own = [&mut self.known].into_iter().chain(&mut self.released).chain(&mut self.offered);
        own.zip(other.clocks()).for_each(|(own, other)| own.absorb(other));
    }

    fn is(&self, other: &Self) -> bool {
        self.clocks().into_iter().zip(other.clocks()).all(|(own, other)| own.is(other))
    }
}

#[derive(Clone, Default)]
struct Member {
    view: View,
    /// Its own accesses up to these times are released too. They stay out of the view, so that a warp can share one.
    fenced: Scoped<Time>,
}

/// What the atomic writes to a word offer to its readers.
#[derive(Default)]
pub struct Message {
    /// The only block that may take `in_block`.
    block: u64,
    in_block: Clock,
    in_device: Clock,
}

#[derive(Default)]
pub struct Ordering {
    now: Time,
    block: u64,
    threads: usize,
    /// When the block last met, and each warp.
    block_met: Time,
    warps_met: [Horizon; BLOCK_THREADS / WARP_SIZE],
    /// Empty while those times say all.
    members: Vec<Member>,
    /// Whether a view may hold more than the block's next meeting tells everyone.
    has_news: bool,
    /// What warps have brought to each barrier that has yet to open.
    barriers: [View; BARRIERS],
    /// For each block that has released anything to the device, when it last did.
    last_releases: BTreeMap<u64, Time>,
}

impl Ordering {
    pub fn start_block(&mut self, block: u64, threads: usize) {
        (self.block, self.threads, self.block_met, self.has_news) = (block, threads, 0, false);
        self.now += 1;
        self.warps_met.fill(Horizon::default());
        self.members.clear();
        self.barriers.fill(View::default());
    }

    pub fn now(&self) -> Time {
        self.now
    }

    pub fn thread(&self, in_block: usize) -> Thread {
        Thread::new(self.block, in_block)
    }

    pub fn is_running(&self, event: &Event) -> bool {
        event.warp.block() == self.block
    }

    /// Whether nothing that is yet to happen can come after it.
    pub fn is_stranded(&self, event: &Event) -> bool {
        !self.is_running(event) && self.last_releases.get(&event.warp.block()).is_none_or(|&time| time < event.time)
    }

    /// Whether a meeting of the whole block or warp lies between the two.
    pub fn parts(&self, old: &Event, new: &Event) -> bool {
        self.is_running(old) && old.time <= self.block_met
            || old.warp == new.warp && self.warps_met[new.warp.warp_in_block()].covers(old)
    }

    /// Whether the thread comes after a lane's part in an event that no such meeting covers.
    pub fn knows(&self, thread: Thread, old: &Event, lane: usize) -> bool {
        let member = self.members.get(thread.in_block());
        thread == old.thread(lane) || member.is_some_and(|member| member.view.known.covers(old, lane))
    }

    /// Whether it would, after a fence.
    pub fn was_offered(&self, thread: Thread, old: &Event, lane: usize) -> bool {
        self.members.get(thread.in_block()).is_some_and(|member| member.view.offered[DEVICE].covers(old, lane))
    }

    pub fn has_news(&self) -> bool {
        self.has_news
    }

    pub fn has_released(&self, thread: usize) -> bool {
        let has_released = |member: &Member| member.fenced[BLOCK] > 0 || !member.view.released[BLOCK].is_empty();
        self.members.get(thread).is_some_and(has_released)
    }

    pub fn fence(&mut self, first_thread: usize, mask: Mask, Fence { scope, acquires, releases }: Fence) {
        let (warp, now) = (self.thread(first_thread), self.now);
        let mut met = Clock::of_block(warp, Horizon::at(self.block_met));
        met.absorb(&Clock::of_lanes(warp, Mask::MAX, self.warps_met[warp.warp_in_block()]));
        let mut last: Option<(View, View)> = None;
        for lane in lanes::each(mask) {
            let member = &mut self.members()[first_thread + lane];
            let (before, after) = last.take().filter(|(before, _)| before.is(&member.view)).unwrap_or_else(|| {
                let mut view = member.view.clone();
                if acquires {
                    view.known.absorb(&view.offered[scope as usize]);
                }
                if releases {
                    view.known.absorb(&met);
                    view.released[..=scope as usize].iter_mut().for_each(|released| released.absorb(&view.known));
                }
                (member.view.clone(), view)
            });
            member.view = after.clone();
            if releases {
                member.fenced[..=scope as usize].fill(now);
            }
            last = Some((before, after));
        }
        if releases && scope == Scope::Device {
            self.last_releases.insert(self.block, now);
        }
        (self.now, self.has_news) = (now + 1, true);
    }

    /// An atomic read of the word that holds `message`.
    pub fn receive(&mut self, thread: usize, message: &Message) {
        let is_near = message.block == self.block;
        let offered = &mut self.members()[thread].view.offered;
        offered[DEVICE].absorb(&message.in_device);
        if is_near {
            offered.iter_mut().for_each(|offered| offered.absorb(&message.in_block));
        }
        self.has_news = true;
    }

    /// An atomic write to it, by a thread that [has released](Self::has_released).
    pub fn send(&mut self, thread: usize, message: &mut Message) {
        if std::mem::replace(&mut message.block, self.block) != self.block {
            message.in_block = Clock::default();
        }
        let view = self.pool(thread - thread % WARP_SIZE, 1 << (thread % WARP_SIZE));
        message.in_block.absorb(&view.released[BLOCK]);
        message.in_device.absorb(&view.released[DEVICE]);
    }

    /// A barrier for the whole block. Threads that have exited count as having arrived.
    pub fn meet_in_block(&mut self) {
        if self.has_news {
            let mut view = View::default();
            for first_thread in (0..self.members.len()).step_by(WARP_SIZE) {
                view.absorb(&self.pool(first_thread, Mask::MAX));
            }
            self.members.fill(Member { view, fenced: [0; 2] });
        } else {
            self.members.clear();
        }
        self.block_met = self.now;
        self.now += 1;
    }

    /// A warp's arrival at a barrier that has a thread count.
    pub fn arrive(&mut self, barrier: usize, first_thread: usize) {
        let mut view = self.pool(first_thread, Mask::MAX);
        view.known.absorb(&Clock::of_lanes(self.thread(first_thread), Mask::MAX, Horizon::at(self.now)));
        self.barriers[barrier].absorb(&view);
        self.now += 1;
    }

    /// Opens such a barrier, for the waiting warps that begin with these threads.
    pub fn meet_in_warps(&mut self, barrier: usize, first_threads: &[usize]) {
        first_threads.iter().for_each(|&first| self.arrive(barrier, first));
        let view = std::mem::take(&mut self.barriers[barrier]);
        first_threads.iter().for_each(|&first| self.share(first, Mask::MAX, &view));
    }

    /// Only `bar.warp.sync` orders the lanes' writes. A shuffle or a vote comes after the reads that may feed it.
    pub fn meet_in_warp(&mut self, first_thread: usize, mask: Mask, orders_writes: bool) {
        let (warp, writes) = (self.thread(first_thread), if orders_writes { self.now } else { 0 });
        let horizon = Horizon { reads: self.now, writes };
        if mask == Mask::MAX {
            self.warps_met[warp.warp_in_block()].advance(horizon);
        }
        if mask != Mask::MAX || !self.members.is_empty() {
            let mut view = self.pool(first_thread, mask);
            if mask != Mask::MAX {
                view.known.absorb(&Clock::of_lanes(warp, mask, horizon));
            }
            self.share(first_thread, mask, &view);
        }
        self.now += 1;
    }

    fn members(&mut self) -> &mut [Member] {
        self.members.resize_with(self.threads.next_multiple_of(WARP_SIZE), Member::default);
        &mut self.members
    }

    /// All that some lanes of a warp know.
    fn pool(&self, first_thread: usize, mask: Mask) -> View {
        let (mut common, mut previous) = (View::default(), None);
        let Some(members) = self.members.get(first_thread..first_thread + WARP_SIZE) else { return common };
        for view in lanes::each(mask).map(|lane| &members[lane].view) {
            if !previous.replace(view).is_some_and(|previous| view.is(previous)) {
                common.absorb(view);
            }
        }
        for (scope, released) in common.released.iter_mut().enumerate() {
            for (time, alike) in lanes::by_value(mask, |lane| members[lane].fenced[scope]).filter(|&(time, _)| time > 0)
            {
                let own = Clock::of_lanes(self.thread(first_thread), alike, Horizon::at(time));
                released.absorb(&own);
                common.known.absorb(&own);
            }
        }
        common
    }

    fn share(&mut self, first_thread: usize, mask: Mask, view: &View) {
        let members = &mut self.members()[first_thread..];
        lanes::each(mask).for_each(|lane| members[lane] = Member { view: view.clone(), fenced: [0; 2] });
    }
}
