//! A vector clock with an entry for every thread of a grid.
//!
//! It is a tree of blocks, warps and lanes. A barrier sets one node for all the threads below it, and clocks share
//! the nodes that they have in common, so the cost of joining two follows their difference and not the grid's size.

use std::rc::Rc;

use super::Thread;
use crate::lanes::{Mask, WARP_SIZE};

pub type Time = u64;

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

    pub fn horizon(&self, thread: Thread) -> Horizon {
        let mut steps = path(thread).into_iter();
        let nodes = std::iter::successors(self.0.as_ref(), |node| node.child(steps.next()?).0.as_ref());
        nodes.fold(Horizon::default(), |horizon, node| horizon.max(node.floor))
    }

    pub fn absorb(&mut self, other: &Self) {
        *self = self.join(other);
    }

    fn join(&self, other: &Self) -> Self {
        let (a, b) = match (&self.0, &other.0) {
            (_, None) => return self.clone(),
            (None, _) => return other.clone(),
            (Some(a), Some(b)) if Rc::ptr_eq(a, b) || a.floor.writes >= b.latest => return self.clone(),
            (Some(a), Some(b)) if b.floor.writes >= a.latest => return other.clone(),
            (Some(a), Some(b)) => (a, b),
        };
        let (floor, width) = (a.floor.max(b.floor), a.children.len().max(b.children.len()));
        let children: Vec<_> = (0..width).map(|index| a.child(index).join(b.child(index))).collect();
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
