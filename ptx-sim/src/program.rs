//! A module after decoding: no names are left, only indices.

use std::ops::Range;

use crate::address::Space;
use crate::isa::{Atomic, Collective, Logic, Operation};
use crate::target::Target;
use crate::types::{Kind, Type};

#[derive(Default)]
pub struct Program {
    /// Tells this program's variables from another's in a [`Memory`](crate::Memory).
    pub identity: u64,
    pub target: Target,
    pub functions: Vec<Function>,
    pub variables: Vec<Variable>,
    pub shared: Vec<SharedVariable>,
}

/// A `.global` or `.const` variable.
pub struct Variable {
    pub name: String,
    pub initial: Vec<u8>,
    pub is_writable: bool,
    /// False if it is `.extern`.
    pub is_defined: bool,
}

#[derive(PartialEq)]
pub struct SharedVariable {
    pub name: String,
    /// `None` for an `.extern` array, which the launch sizes.
    pub bytes: Option<usize>,
    pub align: usize,
}

/// The shared memory that the system keeps for itself, from address zero. Cooperative groups use it.
pub const RESERVED_SHARED_BYTES: usize = 1024;

pub struct Parameter {
    /// In the stack frame.
    pub place: Range<usize>,
    pub kind: Kind,
}

#[derive(Default)]
pub struct Function {
    pub name: String,
    pub is_kernel: bool,
    pub params: Vec<Parameter>,
    pub results: Vec<Parameter>,
    pub frame_bytes: usize,
    pub frame_align: usize,
    pub registers: usize,
    /// Empty for a declaration. A definition always ends in [`Control::End`].
    pub code: Vec<Instruction>,
    /// The place in `code` of each label that a branch names.
    pub jumps: Vec<usize>,
    /// The functions that this one calls by name.
    pub callees: Vec<usize>,
    pub calls_pointers: bool,
    /// The place in `code` of the last compare-and-swap, or else 0.
    pub last_swap: usize,
    pub shared_variables: Vec<usize>,
    pub uses_reserved_shared: bool,
    /// From `.maxntid`.
    pub max_threads: Option<usize>,
    /// From `.reqntid`.
    pub required_block: Option<[usize; 3]>,
}

impl Function {
    pub fn is_defined(&self) -> bool {
        !self.code.is_empty()
    }

    /// The instructions that stand in the text.
    pub fn written_code(&self) -> &[Instruction] {
        &self.code[..self.code.len().saturating_sub(1)]
    }
}

/// An index into a function's registers.
pub type Register = u32;

/// Takes the results written to `_`.
pub const SINK: Register = 0;
/// The flag that links `add.cc` to `addc`.
pub const CARRY: Register = 1;
/// The local address at which the lane's stack ends, past the frame and what `alloca` has added.
pub const STACK_POINTER: Register = 2;
pub const RESERVED_REGISTERS: usize = 3;

#[derive(Clone, Copy)]
pub enum Source {
    Register(Register),
    /// A negated predicate.
    Not(Register),
    Constant(u64),
    Special(Special),
    /// The local address of this offset into the current stack frame.
    Frame(usize),
    /// The address of the shared variable with this index.
    Shared(usize),
}

/// A special register. The numbers are axes.
#[derive(Clone, Copy)]
pub enum Special {
    ThreadIndex(usize),
    BlockSize(usize),
    BlockIndex(usize),
    GridSize(usize),
    Lane,
    Warp,
    LaneMask {
        below: bool,
        own: bool,
        above: bool,
    },
    ActiveMask,
    DynamicSharedBytes,
    /// The block's static and dynamic shared memory, and this many bytes more.
    SharedBytes(usize),
    Clock,
}

pub struct Instruction {
    pub line: u32,
    pub guard: Option<Guard>,
    pub action: Action,
}

#[derive(Clone, Copy)]
pub struct Guard {
    pub predicate: Register,
    pub is_negated: bool,
}

pub enum Action {
    Compute {
        operation: Operation,
        sources: Vec<Source>,
        targets: Vec<Register>,
    },
    Load {
        access: Access,
        targets: Vec<Register>,
    },
    Store {
        access: Access,
        sources: Vec<Source>,
    },
    /// A register for each matrix. The element is `b16` if they are transposed, and else `b32`.
    LoadMatrices {
        access: Access,
        targets: Vec<Register>,
    },
    StoreMatrices {
        access: Access,
        sources: Vec<Source>,
    },
    Atomic {
        access: Access,
        update: Atomic,
        sources: Vec<Source>,
        targets: Vec<Register>,
    },
    StartCopy(Box<AsyncCopy>),
    CommitCopies,
    /// For the copies that this many commits have followed.
    WaitForCopies(u64),
    Allocate {
        bytes: Source,
        /// The type of `bytes`.
        ty: Type,
        align: usize,
        target: Register,
    },
    RestoreStack(Source),
    /// Matters only to the race check: memory is sequentially consistent here.
    Fence(Fence),
    /// Hints.
    Nothing,
    Control(Control),
}

pub struct Access {
    pub space: Space,
    pub element: Type,
    pub base: Source,
    pub offset: u64,
    pub order: Order,
}

/// `cp.async`, from global to shared memory.
pub struct AsyncCopy {
    pub target: Access,
    pub source: Access,
    pub size: usize,
    pub filled: Filled,
}

/// How much of a copy comes from its source. The rest is zeros.
#[derive(Clone, Copy)]
pub enum Filled {
    Length(Source),
    /// All of it, unless this predicate holds.
    Unless(Source),
}

#[derive(Clone, Copy)]
pub struct Fence {
    pub scope: Scope,
    pub acquires: bool,
    pub releases: bool,
}

/// The threads for which a fence or an atomic access holds.
#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Scope {
    Block,
    Device,
}

/// What an access promises to other threads.
#[derive(Clone, Copy, Default)]
pub struct Order {
    /// `None` for an ordinary access, which is not atomic.
    pub scope: Option<Scope>,
    pub is_volatile: bool,
    /// `.nc`
    pub is_cached: bool,
    pub acquires: bool,
    pub releases: bool,
}

impl Access {
    /// A generic access that names a variable goes to that variable's space.
    pub fn with_space_of_variable(self) -> Self {
        match (self.space, self.base) {
            (Space::Generic, Source::Frame(_)) => Self { space: Space::Local, ..self },
            (Space::Generic, Source::Shared(_)) => Self { space: Space::Shared, ..self },
            _ => self,
        }
    }
}

/// An instruction that can part lanes or make them wait.
pub enum Control {
    /// Holds an index into [`Function::jumps`].
    Branch(usize),
    BranchIndexed {
        index: Source,
        jumps: Range<usize>,
    },
    Call(Box<Call>),
    Return,
    /// The closing brace: returns, but is not counted as an instruction.
    End,
    Exit,
    Trap(Box<Reason>),
    Barrier(Box<Barrier>),
    Exchange(Box<Exchange>),
}

/// What a remark beside a `trap` says.
pub enum Reason {
    Unstated,
    Text(Box<str>),
    /// The two words of a Rust panic's message, and the address of its location.
    Panic([Source; 3]),
}

pub struct Call {
    pub callee: Source,
    /// Places in the caller's frame.
    pub arguments: Vec<Range<usize>>,
    pub results: Vec<Range<usize>>,
}

/// The barriers that a block has.
pub const BARRIERS: usize = 16;

pub struct Barrier {
    pub number: Source,
    /// The threads expected, if not the whole block.
    pub threads: Option<Source>,
    pub reduction: Option<Reduction>,
    /// False for `bar.arrive`.
    pub waits: bool,
    /// Whether the threads must all wait at this very instruction.
    pub is_aligned: bool,
    /// From a remark: why no thread of the block may have exited.
    pub needs_all: Option<Box<str>>,
}

/// What `bar.red` adds to a barrier.
#[derive(Clone, Copy)]
pub struct Reduction {
    /// `None` counts the true predicates.
    pub logic: Option<Logic>,
    pub predicate: Source,
    pub target: Register,
}

/// An instruction that the named lanes of a warp run together.
pub struct Exchange {
    pub collective: Collective,
    /// The value offered to the others, then a shuffle's lane and clamp operands.
    pub sources: [Source; 3],
    pub members: Source,
    /// The result and the predicate that comes with it.
    pub targets: [Register; 2],
}
