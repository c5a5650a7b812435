//! What names mean, block by block.

use std::collections::HashMap;
use std::ops::Range;

use crate::address::Region;
use crate::error::excerpt;
use crate::program::{RESERVED_SHARED_BYTES, Register, Source, Special};
use crate::{ErrorKind, limits};

#[derive(Clone)]
pub enum Symbol {
    Register(Register),
    /// A `.local` or `.param` variable.
    Frame(Range<usize>),
    Shared(usize),
    Variable(usize),
    Function(usize),
    /// The place of the next instruction.
    Label(usize),
    /// A `.branchtargets` list, as a run of the function's jumps.
    Jumps(Range<usize>),
}

impl Symbol {
    /// The address, if it is the same in every launch.
    pub fn fixed_address(&self) -> Option<u64> {
        match *self {
            Self::Variable(index) => Some(Region::Variable(index).start()),
            Self::Function(index) => Some(Region::Code.start() + index as u64),
            _ => None,
        }
    }
}

#[derive(Default)]
struct Scope<'a> {
    symbols: HashMap<&'a str, Symbol>,
    /// Declarations such as `%r<10>`, by prefix.
    numbered_registers: HashMap<&'a str, Range<Register>>,
}

#[derive(Default)]
pub struct Scopes<'a> {
    innermost: Scope<'a>,
    outer: Vec<Scope<'a>>,
    names: usize,
}

impl<'a> Scopes<'a> {
    pub fn open(&mut self) -> Result<(), ErrorKind> {
        self.outer.push(std::mem::take(&mut self.innermost));
        limits::check("nested blocks", self.outer.len(), limits::NESTING)
    }

    pub fn close(&mut self) {
        self.innermost = self.outer.pop().unwrap_or_default();
    }

    pub fn define(&mut self, name: &'a str, symbol: Symbol) -> Result<(), ErrorKind> {
        let is_new = self.innermost.symbols.insert(name, symbol).is_none();
        self.count(name, is_new)
    }

    pub fn define_numbered(&mut self, prefix: &'a str, registers: Range<Register>) -> Result<(), ErrorKind> {
        let is_new = self.innermost.numbered_registers.insert(prefix, registers).is_none();
        self.count(prefix, is_new)
    }

    fn count(&mut self, name: &str, is_new: bool) -> Result<(), ErrorKind> {
        if !is_new {
            return Err(defined_twice(name));
        }
        self.names += 1;
        limits::check("names", self.names, limits::NAMES)
    }

    pub fn find_in_innermost(&self, name: &str) -> Option<&Symbol> {
        self.innermost.symbols.get(name)
    }

    pub fn find(&self, name: &str) -> Option<Symbol> {
        let (prefix, digits) = name.split_at(name.trim_end_matches(|c: char| c.is_ascii_digit()).len());
        let number = digits.parse().ok();
        std::iter::once(&self.innermost).chain(self.outer.iter().rev()).find_map(|scope| {
            let register = number.and_then(|number| scope.numbered_registers.get(prefix)?.clone().nth(number));
            register.map(Symbol::Register).or_else(|| scope.symbols.get(name).cloned())
        })
    }
}

pub fn defined_twice(name: &str) -> ErrorKind {
    ErrorKind::Syntax(format!("`{}` is defined twice", excerpt(name)))
}

pub fn undeclared(name: &str) -> ErrorKind {
    ErrorKind::Syntax(format!("`{}` is not declared", excerpt(name)))
}

/// The names that need no declaration.
pub fn predefined(name: &str) -> Option<Source> {
    let axis = |letter| ["x", "y", "z"].iter().position(|&axis| axis == letter);
    let lane_mask = |below, own, above| Special::LaneMask { below, own, above };
    Some(Source::Special(match name.split_once('.').unwrap_or((name, "")) {
        ("%tid", letter) => Special::ThreadIndex(axis(letter)?),
        ("%ntid", letter) => Special::BlockSize(axis(letter)?),
        ("%ctaid", letter) => Special::BlockIndex(axis(letter)?),
        ("%nctaid", letter) => Special::GridSize(axis(letter)?),
        ("%laneid", "") => Special::Lane,
        ("%warpid", "") => Special::Warp,
        ("%lanemask_eq", "") => lane_mask(false, true, false),
        ("%lanemask_lt", "") => lane_mask(true, false, false),
        ("%lanemask_le", "") => lane_mask(true, true, false),
        ("%lanemask_gt", "") => lane_mask(false, false, true),
        ("%lanemask_ge", "") => lane_mask(false, true, true),
        ("%dynamic_smem_size", "") => Special::DynamicSharedBytes,
        ("%total_smem_size", "") => Special::SharedBytes(0),
        ("%aggr_smem_size", "") => Special::SharedBytes(RESERVED_SHARED_BYTES),
        ("%reserved_smem_offset_begin" | "%reserved_smem_offset_0", "") => return Some(Source::Constant(0)),
        ("%reserved_smem_offset_1", "") => return Some(Source::Constant(RESERVED_SHARED_BYTES as u64 / 2)),
        ("%reserved_smem_offset_end" | "%reserved_smem_offset_cap", "") => {
            return Some(Source::Constant(RESERVED_SHARED_BYTES as u64));
        }
        // The driver fills these in for a cooperative launch, which this never is.
        ("%envreg1" | "%envreg2", "") => return Some(Source::Constant(0)),
        ("%clock" | "%clock64" | "%globaltimer", "") => Special::Clock,
        ("WARP_SZ" | "%nwarpid", "") => return Some(Source::Constant(32)),
        ("%smid" | "%gridid", "") => return Some(Source::Constant(0)),
        ("%nsmid", "") => return Some(Source::Constant(1)),
        _ => return None,
    }))
}
