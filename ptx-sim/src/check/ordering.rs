//! Which accesses each thread of the running block is sure to come after.
//!
//! Barriers order the threads that meet at them. Otherwise a thread must release its accesses with a fence and then
//! make an atomic write; another reads that atomically, and then acquires them with a fence of its own.
//!
//! Only fences need clocks, so most kernels never build one.

use std::collections::BTreeMap;
use std::rc::Rc;

use super::clock::{Clock, Horizon};
use super::event::{Event, Thread, Time};
use super::meetings::Meetings;
use crate::lanes::{self, Mask, WARP_SIZE};
use crate::program::{BARRIERS, Fence, Scope};

/// A value for each scope, which indexes it.
type Scoped<T> = [T; 2];
const BLOCK: usize = Scope::Block as usize;
const DEVICE: usize = Scope::Device as usize;

/// What a thread knows from fences and atomics, and hands to those that it meets.
#[derive(Clone, Default)]
struct View {
    /// The accesses that it comes after. This holds both of the next.
    known: Clock,
    /// Those that a fence has released to the block, and to the device.
    released: Scoped<Clock>,
    /// Those that its atomic reads have been offered, and that a fence for the block or the device would acquire.
    offered: Scoped<Clock>,
}

impl View {
    fn absorb(&mut self, other: &Self) {
        let own = [&mut self.known].into_iter().chain(&mut self.released).chain(&mut self.offered);
        absorb_each(own.zip([&other.known].into_iter().chain(&other.released).chain(&other.offered)));
    }
}

/// After a fence several clocks are one, and are joined once.
fn absorb_each<'c>(pairs: impl Iterator<Item = (&'c mut Clock, &'c Clock)>) {
    let mut last = <[Clock; 3]>::default();
    for (own, other) in pairs {
        if !(own.is(&last[0]) && other.is(&last[1])) {
            last = [own.clone(), other.clone(), own.clone()];
            last[2].absorb(other);
        }
        *own = last[2].clone();
    }
}

#[derive(Clone, Default)]
struct Member {
    view: Rc<View>,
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
    meetings: Meetings,
    /// Empty until the block has a fence, or reads a message.
    members: Vec<Member>,
    /// What warps have brought to each barrier that has yet to open.
    barriers: [View; BARRIERS],
    /// For each block that has released anything to the device, when it last did.
    last_releases: BTreeMap<u64, Time>,
}

impl Ordering {
    pub fn start_block(&mut self, block: u64, threads: usize) {
        (self.block, self.threads) = (block, threads);
        // The times of an earlier block may stay: they come before every event of this one.
        self.meetings.meet_in_block(self.now);
        self.now += 1;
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

    /// Whether a meeting of whole warps lies between the two.
    #[inline]
    pub fn parts(&self, old: &Event, new: &Event) -> bool {
        self.is_running(old) && self.meetings.part(old, new)
    }

    /// Whether a lane of `new` comes after a lane's part in an event that no such meeting covers.
    #[inline]
    pub fn knows(&self, (new, lane): (&Event, usize), (old, old_lane): (&Event, usize)) -> bool {
        let thread = new.thread(lane).in_block();
        let has_met = || self.meetings.of_lanes(thread).is_some_and(|row| row[old_lane].covers(old));
        old.warp == new.warp && (lane == old_lane || has_met())
            || self.members.get(thread).is_some_and(|member| member.view.known.covers(old, old_lane))
    }

    /// Whether it would, after a fence.
    pub fn was_offered(&self, thread: Thread, old: &Event, lane: usize) -> bool {
        self.members.get(thread.in_block()).is_some_and(|member| member.view.offered[DEVICE].covers(old, lane))
    }

    pub fn has_fences(&self) -> bool {
        !self.members.is_empty()
    }

    pub fn has_released(&self, thread: usize) -> bool {
        let has_released = |member: &Member| member.fenced[BLOCK] > 0 || !member.view.released[BLOCK].is_empty();
        self.members.get(thread).is_some_and(has_released)
    }

    pub fn fence(&mut self, first_thread: usize, mask: Mask, Fence { scope, acquires, releases }: Fence) {
        self.enrol();
        let scopes = ..=scope as usize;
        let past = |lane: usize| {
            let thread = first_thread + lane;
            (Rc::as_ptr(&self.members[thread].view), self.meetings.of_lanes(thread).map(Rc::as_ptr))
        };
        for (_, alike) in Vec::from_iter(lanes::by_value(mask, past)) {
            let leader = first_thread + lanes::first(alike);
            let mut view = View::clone(&self.members[leader].view);
            if acquires {
                view.known.absorb(&view.offered[scope as usize]);
            }
            if releases {
                view.known.absorb(&self.meetings.clock(self.thread(leader)));
                view.released[scopes].fill(view.known.clone());
            }
            let view = Rc::new(view);
            for lane in lanes::each(alike) {
                let member = &mut self.members[first_thread + lane];
                member.view = view.clone();
                if releases {
                    member.fenced[scopes].fill(self.now);
                }
            }
        }
        if releases && scope == Scope::Device {
            self.last_releases.insert(self.block, self.now);
        }
        self.now += 1;
    }

    /// An atomic read of the word that holds `message`.
    pub fn receive(&mut self, thread: usize, message: &Message) {
        self.enrol();
        let [in_block, in_device] = &mut Rc::make_mut(&mut self.members[thread].view).offered;
        in_device.absorb(&message.in_device);
        if message.block == self.block {
            absorb_each([in_block, in_device].into_iter().zip([&message.in_block; 2]));
        }
    }

    /// An atomic write to it, by a thread that [has released](Self::has_released).
    pub fn send(&mut self, thread: usize, message: &mut Message) {
        if std::mem::replace(&mut message.block, self.block) != self.block {
            message.in_block = Clock::default();
        }
        let lane = thread % WARP_SIZE;
        let mut released = self.members[thread].view.released.clone();
        self.add_own_releases(&mut released, thread - lane, 1 << lane);
        absorb_each([&mut message.in_block, &mut message.in_device].into_iter().zip(&released));
    }

    /// A barrier for the whole block. Threads that have exited count as having arrived.
    pub fn meet_in_block(&mut self) {
        if self.has_fences() {
            let mut view = View::default();
            (0..self.threads).step_by(WARP_SIZE).for_each(|first| self.pool(&mut view, first, Mask::MAX));
            self.members.fill(Member { view: Rc::new(view), fenced: [0; 2] });
        }
        self.meetings.meet_in_block(self.now);
        self.now += 1;
    }

    /// A warp's arrival at a barrier that has a thread count.
    pub fn arrive(&mut self, barrier: usize, first_thread: usize) {
        if self.has_fences() {
            let mut view = std::mem::take(&mut self.barriers[barrier]);
            self.pool(&mut view, first_thread, Mask::MAX);
            self.barriers[barrier] = view;
        }
        self.meetings.arrive(barrier, first_thread / WARP_SIZE, self.now);
        self.now += 1;
    }

    /// Opens such a barrier, for the waiting warps that begin with these threads.
    pub fn meet_in_warps(&mut self, barrier: usize, first_threads: &[usize]) {
        first_threads.iter().for_each(|&first| self.arrive(barrier, first));
        self.meetings.open(barrier, first_threads.iter().map(|first| first / WARP_SIZE));
        if self.has_fences() {
            let view = Rc::new(std::mem::take(&mut self.barriers[barrier]));
            first_threads.iter().for_each(|&first| self.share(first, Mask::MAX, &view));
        }
    }

    /// Only `bar.warp.sync` orders the lanes' writes. A shuffle or a vote comes after the reads that may feed it.
    pub fn meet_in_warp(&mut self, first_thread: usize, mask: Mask, orders_writes: bool) {
        if self.has_fences() {
            let mut view = View::default();
            self.pool(&mut view, first_thread, mask);
            self.share(first_thread, mask, &Rc::new(view));
        }
        let horizon = Horizon { reads: self.now, writes: if orders_writes { self.now } else { 0 } };
        self.meetings.meet_in_warp(first_thread / WARP_SIZE, mask, horizon);
        self.now += 1;
    }

    fn enrol(&mut self) {
        if self.members.is_empty() {
            self.members.resize(self.threads.next_multiple_of(WARP_SIZE), Member::default());
        }
    }

    /// Adds all that some lanes of a warp know to `common`.
    fn pool(&self, common: &mut View, first_thread: usize, mask: Mask) {
        let view = |lane: usize| &self.members[first_thread + lane].view;
        lanes::by_value(mask, |lane| Rc::as_ptr(view(lane)))
            .for_each(|(_, alike)| common.absorb(view(lanes::first(alike))));
        let mut own = Scoped::<Clock>::default();
        self.add_own_releases(&mut own, first_thread, mask);
        let clocks = [&mut common.known].into_iter().chain(&mut common.released);
        absorb_each(clocks.zip([&own[BLOCK], &own[BLOCK], &own[DEVICE]]));
    }

    fn add_own_releases(&self, released: &mut Scoped<Clock>, first_thread: usize, mask: Mask) {
        for (times, alike) in lanes::by_value(mask, |lane| self.members[first_thread + lane].fenced) {
            let clock = |time| match time {
                0 => Clock::default(),
                _ => Clock::of_lanes(self.thread(first_thread), alike, Horizon::at(time)),
            };
            let in_block = clock(times[BLOCK]);
            let in_device = if times[DEVICE] == times[BLOCK] { in_block.clone() } else { clock(times[DEVICE]) };
            absorb_each(released.iter_mut().zip(&[in_block, in_device]));
        }
    }

    fn share(&mut self, first_thread: usize, mask: Mask, view: &Rc<View>) {
        let members = &mut self.members[first_thread..];
        lanes::each(mask).for_each(|lane| members[lane] = Member { view: view.clone(), fenced: [0; 2] });
    }
}
