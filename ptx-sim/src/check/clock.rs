//! A vector clock with an entry for every thread of a grid.
//!
//! It is a tree of blocks, warps and lanes. A barrier sets one node for all the threads below it, and clocks share
//! the nodes that they have in common, so the cost of joining two follows their difference and not the grid's size.

use std::rc::Rc;

use super::event::{Event, Thread, Time};
use crate::lanes::{self, Mask};

/// The most nodes that one join rebuilds: more than a block has. Only clocks that have passed through many locks
/// differ by more, and joining those exactly would take time in proportion to the grid.
const JOIN_NODES: usize = 48;

/// The times up to which a thread's reads, and its writes, are in the past. `reads` is never the earlier.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub struct Horizon {
    pub reads: Time,
    pub writes: Time,
}

impl Horizon {
    pub fn at(time: Time) -> Self {
        Self { reads: time, writes: time }
    }

    pub fn advance(&mut self, other: Self) {
        *self = self.max(other);
    }

    pub fn covers(self, event: &Event) -> bool {
        event.time <= if event.touch.observes() { self.reads } else { self.writes }
    }

    fn max(self, other: Self) -> Self {
        Self { reads: self.reads.max(other.reads), writes: self.writes.max(other.writes) }
    }
}

#[derive(Clone, Default)]
pub struct Clock(Option<Rc<Node>>);

struct Node {
    /// Holds for every thread below.
    floor: Horizon,
    /// The latest time here or below.
    latest: Time,
    /// In order of index.
    children: Vec<(usize, Clock)>,
}

impl Node {
    fn child(&self, index: usize) -> Option<&Rc<Self>> {
        let place = self.children.binary_search_by_key(&index, |&(index, _)| index).ok()?;
        self.children[place].1.0.as_ref()
    }
}

/// Three steps to the block, one to the warp and one to the lane.
fn path(Thread(number): Thread) -> [usize; 5] {
    [number >> 20, number >> 15 & 31, number >> 10 & 31, number >> 5 & 31, number & 31].map(|step| step as usize)
}

impl Clock {
    /// Of the block that `member` is in, some of its warps, and some lanes of the member's own.
    pub fn in_block(member: Thread, block: Horizon, warps: &[(usize, Horizon)], lanes: &[(usize, Horizon)]) -> Self {
        let leaves = |horizons: &[(usize, Horizon)]| {
            horizons.iter().map(|&(index, horizon)| (index, Self::node(horizon, Vec::new()))).collect()
        };
        let mut clock = Self::node(block, leaves(warps));
        if !lanes.is_empty() {
            clock.absorb(&Self::node(Horizon::default(), leaves(lanes)).below(&path(member)[3..4]));
        }
        clock.below(&path(member)[..3])
    }

    /// Some lanes of the warp that `member` is in.
    pub fn of_lanes(member: Thread, mask: Mask, horizon: Horizon) -> Self {
        let leaf = Self::node(horizon, Vec::new());
        let leaves = || lanes::each(mask).map(|lane| (lane, leaf.clone())).collect();
        let warp = if mask == Mask::MAX { leaf.clone() } else { Self::node(Horizon::default(), leaves()) };
        warp.below(&path(member)[..4])
    }

    pub fn is_empty(&self) -> bool {
        self.0.is_none()
    }

    /// Whether the two are one in memory.
    pub fn is(&self, other: &Self) -> bool {
        self.0.as_ref().map(Rc::as_ptr) == other.0.as_ref().map(Rc::as_ptr)
    }

    pub fn covers(&self, event: &Event, lane: usize) -> bool {
        let mut steps = path(event.thread(lane)).into_iter();
        let mut nodes = std::iter::successors(self.0.as_ref(), |node| node.child(steps.next()?));
        nodes.any(|node| node.floor.covers(event))
    }

    pub fn absorb(&mut self, other: &Self) {
        *self = self.join(other, &mut { JOIN_NODES });
    }

    /// Past its `budget` it takes whole groups of threads to be known, which may hide a race but cannot invent one.
    fn join(&self, other: &Self, budget: &mut usize) -> Self {
        let (a, b) = match (&self.0, &other.0) {
            (_, None) => return self.clone(),
            (None, _) => return other.clone(),
            (Some(a), Some(b)) if Rc::ptr_eq(a, b) || a.floor.writes >= b.latest => return self.clone(),
            (Some(a), Some(b)) if b.floor.writes >= a.latest => return other.clone(),
            (Some(a), Some(b)) => (a, b),
        };
        let (floor, is_leaf) = (a.floor.max(b.floor), a.children.is_empty() && b.children.is_empty());
        if !is_leaf && *budget == 0 {
            return Self::node(Horizon::at(a.latest.max(b.latest)), Vec::new());
        }
        *budget -= usize::from(!is_leaf);
        // The running block is the last, and has first call on the budget.
        let (mut left, mut right) = (&a.children[..], &b.children[..]);
        let mut children = Vec::with_capacity(left.len().max(right.len()));
        let (mut is_a, mut is_b) = (floor == a.floor, floor == b.floor);
        while let Some(index) = left.last().into_iter().chain(right.last()).map(|&(index, _)| index).max() {
            let [from_a, from_b] = [&mut left, &mut right].map(|rest| match rest.split_last() {
                Some(((last, child), before)) if *last == index => {
                    *rest = before;
                    child
                }
                _ => &Self(None),
            });
            let child = from_a.join(from_b, budget);
            (is_a, is_b) = (is_a && child.is(from_a), is_b && child.is(from_b));
            children.push((index, child));
        }
        children.reverse();
        match (is_a, is_b) {
            (true, _) => self.clone(),
            (_, true) => other.clone(),
            _ => Self::node(floor, children),
        }
    }

    fn node(floor: Horizon, children: Vec<(usize, Self)>) -> Self {
        let latest =
            children.iter().flat_map(|(_, child)| &child.0).fold(floor.reads, |time, node| time.max(node.latest));
        Self(Some(Rc::new(Node { floor, latest, children })))
    }

    fn below(self, path: &[usize]) -> Self {
        path.iter().rfold(self, |child, &step| Self::node(Horizon::default(), vec![(step, child)]))
    }
}
