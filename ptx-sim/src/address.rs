//! The generic address space.
//!
//! The high bits of an address pick a region and the low bits are an offset into it. Every buffer and variable has
//! a region to itself, so running off the end of one never lands in another.

use crate::ErrorKind;
use crate::lanes::{self, Lanes, Mask};

const OFFSET_BITS: u32 = 36;
const FIRST_VARIABLE: u64 = 4;
const FIRST_BUFFER: u64 = FIRST_VARIABLE + crate::limits::NAMES as u64;

/// A state space, as an instruction names it. Parameters live on the thread's stack, so `.param` is `Local`.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum Space {
    Generic,
    Global,
    Const,
    Shared,
    Local,
}

impl Space {
    /// The generic address of this space's address zero.
    pub fn window(self) -> u64 {
        match self {
            Self::Shared => Region::Shared.start(),
            Self::Local => Region::Local.start(),
            Self::Generic | Self::Global | Self::Const => 0,
        }
    }

    pub fn to_generic(self, address: u64) -> u64 {
        match self {
            // These addresses may come from 32-bit registers.
            Self::Shared | Self::Local => self.window() + u64::from(address as u32),
            Self::Generic | Self::Global | Self::Const => address,
        }
    }

    pub fn contains(self, region: Region) -> bool {
        match self {
            Self::Generic => true,
            Self::Global => matches!(region, Region::Buffer(_) | Region::Variable(_)),
            Self::Const => matches!(region, Region::Variable(_)),
            Self::Shared => region == Region::Shared,
            Self::Local => region == Region::Local,
        }
    }
}

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Region {
    Null,
    Local,
    Shared,
    /// Function pointers: the offset is the function's index.
    Code,
    Variable(usize),
    Buffer(usize),
}

impl Region {
    /// The region of a generic address, and the offset into it.
    pub fn of(address: u64) -> (Self, usize) {
        let region = match address >> OFFSET_BITS {
            0 => Self::Null,
            1 => Self::Local,
            2 => Self::Shared,
            3 => Self::Code,
            number @ FIRST_VARIABLE..FIRST_BUFFER => Self::Variable((number - FIRST_VARIABLE) as usize),
            number => Self::Buffer((number - FIRST_BUFFER) as usize),
        };
        (region, usize::try_from(address % (1 << OFFSET_BITS)).unwrap_or(usize::MAX))
    }

    /// Each region that some lanes address, with those lanes.
    pub fn each(addresses: &Lanes, mask: Mask) -> impl Iterator<Item = (Self, Mask)> {
        let regions = lanes::by_value(mask, |lane| addresses[lane] >> OFFSET_BITS);
        regions.map(|(number, lanes)| (Self::of(number << OFFSET_BITS).0, lanes))
    }

    /// The region that an address has strayed from, in either direction, and its offset from there.
    pub fn nearest(address: u64) -> (Self, i64) {
        let (region, _) = Self::of(address.wrapping_add(1 << (OFFSET_BITS - 1)));
        (region, address.wrapping_sub(region.start()) as i64)
    }

    pub fn start(self) -> u64 {
        let number = match self {
            Self::Null => 0,
            Self::Local => 1,
            Self::Shared => 2,
            Self::Code => 3,
            Self::Variable(index) => FIRST_VARIABLE + index as u64,
            Self::Buffer(index) => FIRST_BUFFER + index as u64,
        };
        number << OFFSET_BITS
    }
}

/// The bytes at an address, out of those of its region.
#[inline]
pub fn part(region: &[u8], address: u64, size: usize) -> Result<&[u8], ErrorKind> {
    let bytes = region.get(Region::of(address).1..).and_then(|rest| rest.get(..size));
    bytes.ok_or_else(|| bad_address("read", address, size))
}

#[inline]
pub fn part_mut(region: &mut [u8], address: u64, size: usize) -> Result<&mut [u8], ErrorKind> {
    let bytes = region.get_mut(Region::of(address).1..).and_then(|rest| rest.get_mut(..size));
    bytes.ok_or_else(|| bad_address("write", address, size))
}

pub fn place_in(name: &str, offset: i64, bytes: usize) -> String {
    format!("offset {offset} of {name} ({bytes} bytes)")
}

pub fn bad_address(action: &'static str, address: u64, bytes: usize) -> ErrorKind {
    let region = match Region::nearest(address).0 {
        Region::Null => "near null",
        Region::Local => "local memory",
        Region::Shared => "shared memory",
        Region::Code => "code",
        Region::Variable(_) => "a module variable",
        Region::Buffer(_) => "global memory",
    };
    ErrorKind::BadAddress { action, bytes, address, region }
}
