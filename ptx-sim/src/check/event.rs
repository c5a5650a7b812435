//! A warp's access to memory, and which pairs of accesses need an order.

use crate::lanes::WARP_SIZE;
use crate::limits::BLOCK_THREADS;
use crate::program::Scope;

/// Advances whenever threads synchronize.
pub type Time = u64;

/// A thread of the grid: its block's place in the order of running, and its own in the block.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Thread(pub u64);

impl Thread {
    pub fn new(block: u64, in_block: usize) -> Self {
        Self(block * BLOCK_THREADS as u64 + in_block as u64)
    }

    pub fn block(self) -> u64 {
        self.0 / BLOCK_THREADS as u64
    }

    pub fn in_block(self) -> usize {
        self.0 as usize % BLOCK_THREADS
    }

    pub fn warp_in_block(self) -> usize {
        self.in_block() / WARP_SIZE
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Touch {
    Read,
    /// An ordinary read that may begin a compare-and-swap loop, which mends a stale value.
    Guess,
    /// `ld.global.nc`, through a cache that no write of this launch is sure to reach.
    CachedRead,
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

    pub fn writes(self) -> bool {
        !matches!(self, Self::Read | Self::Guess | Self::CachedRead)
    }

    pub fn name(self) -> &'static str {
        match self {
            Self::Read | Self::Guess | Self::CachedRead => "read",
            Self::Write => "write",
            Self::Reduce | Self::Update | Self::CompareAndSwap => "atomic update",
        }
    }
}

/// A set of sorts of access: a byte for each scope, with a bit for each touch.
pub type Sorts = u32;
pub const SORTS: usize = 24;
pub const PLAIN_WRITE: Sorts = 1 << Touch::Write as u32;
const WRITES: Sorts = 0b1111 << Touch::Write as u32;
pub const ATOMIC_WRITES: Sorts = WRITES * 0x01_0100;

/// One instruction of one warp.
#[derive(Clone, Copy, PartialEq, Eq)]
pub struct Event {
    /// The thread of lane 0.
    pub warp: Thread,
    pub time: Time,
    pub line: u32,
    pub touch: Touch,
    /// The threads for which it is atomic, if any.
    pub scope: Option<Scope>,
    /// Whether it is a store that changed nothing, in a launch that allows such repeats.
    pub is_repeat: bool,
}

impl Event {
    pub fn thread(&self, lane: usize) -> Thread {
        Thread(self.warp.0 + lane as u64)
    }

    /// A set of one.
    pub fn sort(&self) -> Sorts {
        1 << (8 * self.scope.map_or(0, |scope| scope as u32 + 1) + self.touch as u32)
    }

    /// The sorts that conflict with it, in a thread that only the scope `needed` shares with its own.
    pub fn rivals(&self, needed: Scope) -> Sorts {
        let touches = match self.touch {
            Touch::Read | Touch::CachedRead => WRITES,
            Touch::Guess => WRITES & !(1 << Touch::CompareAndSwap as u32),
            Touch::CompareAndSwap => 0xff & !(1 << Touch::Guess as u32),
            Touch::Write | Touch::Reduce | Touch::Update => 0xff,
        };
        let scopes = match needed {
            _ if self.scope < Some(needed) => 0x01_0101,
            Scope::Device => 0x00_0101,
            Scope::Block => 0x00_0001,
        };
        touches * scopes
    }

    pub fn conflicts_with(&self, other: &Self) -> bool {
        let needed = if self.warp.block() == other.warp.block() { Scope::Block } else { Scope::Device };
        self.rivals(needed) & other.sort() != 0
    }

    /// Whether it is a store that may follow `old` in no order, having the same place, value and line.
    pub fn repeats(&self, old: &Self) -> bool {
        self.is_repeat && old.is_plain_write() && (self.line, self.warp.block()) == (old.line, old.warp.block())
    }

    pub fn is_plain_write(&self) -> bool {
        self.sort() == PLAIN_WRITE
    }

    pub fn is_atomic_write(&self) -> bool {
        self.scope.is_some() && self.touch.writes()
    }

    pub fn is_atomic_read(&self) -> bool {
        self.scope.is_some() && self.touch.observes()
    }
}
