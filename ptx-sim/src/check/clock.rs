//! A vector clock with an entry for every thread of a grid.
//!
//! It is a tree of blocks, warps and lanes. A barrier sets one node for all the threads below it, and clocks share
//! the nodes that they have in common, so the cost of joining two follows their difference and not the grid's size.

use std::rc::Rc;

use super::event::{Event, Thread, Time};
use crate::lanes::{Mask, WARP_SIZE};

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
    children: Vec<Clock>,
}

impl Node {
    fn child(&self, index: usize) -> &Clock {
        self.children.get(index).unwrap_or(&Clock(None))
    }
}

/// Three steps to the block, one to the warp and one to the lane.
fn path(Thread(number): Thread) -> [usize; 5] {
    [number >> 20, number >> 15 & 31, number >> 10 & 31, number >> 5 & 31, number & 31].map(|step| step as usize)
}

impl Clock {
    pub fn of_block(member: Thread, horizon: Horizon) -> Self {
        Self::node(horizon, Vec::new()).below(&path(member)[..3])
    }

    /// Some lanes of the warp that `member` is in.
    pub fn of_lanes(member: Thread, mask: Mask, horizon: Horizon) -> Self {
        let leaf = Self::node(horizon, Vec::new());
        let lane = |lane| if mask >> lane & 1 == 1 { leaf.clone() } else { Self(None) };
        let warp =
            if mask == Mask::MAX { leaf } else { Self::node(Horizon::default(), (0..WARP_SIZE).map(lane).collect()) };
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
        let mut nodes = std::iter::successors(self.0.as_ref(), |node| node.child(steps.next()?).0.as_ref());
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
        let (floor, width) = (a.floor.max(b.floor), a.children.len().max(b.children.len()));
        if width > 0 && *budget == 0 {
            return Self::node(Horizon::at(a.latest.max(b.latest)), Vec::new());
        }
        *budget -= usize::from(width > 0);
        // The running block is the last, and has first call on the budget.
        let mut children: Vec<_> = (0..width).rev().map(|index| a.child(index).join(b.child(index), budget)).collect();
        children.reverse();
        let is_result = |node: &Node| node.floor == floor && (0..width).all(|i| children[i].is(node.child(i)));
        match [a, b].into_iter().find(|node| is_result(node)) {
            Some(node) => Self(Some(node.clone())),
            None => Self::node(floor, children),
        }
    }

    fn node(floor: Horizon, children: Vec<Self>) -> Self {
        let latest = children.iter().flat_map(|child| &child.0).fold(floor.reads, |time, node| time.max(node.latest));
        Self(Some(Rc::new(Node { floor, latest, children })))
    }

    fn below(self, path: &[usize]) -> Self {
        path.iter().rfold(self, |child, &step| {
            Self::node(Horizon::default(), std::iter::repeat_n(Self(None), step).chain([child]).collect())
        })
    }
}
