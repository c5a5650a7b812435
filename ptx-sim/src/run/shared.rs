//! Where a block's shared arrays lie.

use std::collections::{BTreeMap, BTreeSet};
use std::ops::Range;

use crate::address::place_in;
use crate::program::{Function, Program, RESERVED_SHARED_BYTES};
use crate::{ErrorKind, limits};

/// The most that the gaps of a checked launch may add up to.
const GAP_BYTES: usize = 16 << 20;

pub struct Array {
    name: String,
    pub place: Range<usize>,
}

#[derive(Default)]
pub struct Layout {
    /// The address of each shared variable that the kernel can reach.
    pub addresses: BTreeMap<usize, u64>,
    /// In order of address.
    pub arrays: Vec<Array>,
    /// What `%total_smem_size` reads.
    pub allocated_bytes: usize,
}

impl Layout {
    /// Dynamic arrays share one place after the static ones. With `has_gaps`, running off one array reaches no other.
    pub fn new(
        program: &Program,
        functions: &[&Function],
        dynamic_bytes: usize,
        has_gaps: bool,
    ) -> Result<Self, ErrorKind> {
        let used: BTreeSet<_> = functions.iter().flat_map(|function| &function.shared_variables).copied().collect();
        let gap = if has_gaps { limits::SHARED_BYTES.min(GAP_BYTES / used.len().max(1)) } else { 0 };
        let (dynamic, fixed): (Vec<_>, Vec<_>) =
            used.into_iter().partition(|&index| program.shared[index].bytes.is_none());
        let (mut layout, mut packed_bytes) = (Self::default(), 0usize);
        if functions.iter().any(|function| function.uses_reserved_shared) {
            layout.push("reserved shared memory".into(), RESERVED_SHARED_BYTES, 1, gap);
        }
        for index in fixed {
            let (variable, bytes) = (&program.shared[index], program.shared[index].bytes.unwrap_or(0));
            packed_bytes = packed_bytes.next_multiple_of(variable.align) + bytes;
            limits::check("bytes of static shared memory", packed_bytes, program.target.static_shared_bytes())?;
            let address = layout.push(format!("shared array `{}`", variable.name), bytes, variable.align, gap);
            layout.addresses.insert(index, address);
        }
        let align = dynamic.iter().map(|&index| program.shared[index].align).fold(1, usize::max);
        packed_bytes = packed_bytes.next_multiple_of(align).saturating_add(dynamic_bytes);
        limits::check("bytes of shared memory", packed_bytes, limits::SHARED_BYTES)?;
        if dynamic_bytes > 0 || !dynamic.is_empty() {
            let address = layout.push("dynamic shared memory".into(), dynamic_bytes, align, gap);
            layout.addresses.extend(dynamic.into_iter().map(|index| (index, address)));
        }
        layout.allocated_bytes = packed_bytes.next_multiple_of(program.target.shared_allocation_unit());
        Ok(layout)
    }

    fn push(&mut self, name: String, bytes: usize, align: usize, gap: usize) -> u64 {
        // A kernel may count on an alignment that packing happens to give, so a gap ends on the widest.
        let start = self.arrays.last().map_or(0, |last| last.place.end + gap);
        let start = start.next_multiple_of(if gap > 0 { align.max(16) } else { align });
        self.arrays.push(Array { name, place: start..start + bytes });
        start as u64
    }

    pub fn end(&self) -> usize {
        self.arrays.last().map_or(0, |last| last.place.end)
    }

    pub fn describe(&self, address: i64) -> Option<String> {
        let distance =
            |Array { place, .. }: &&Array| (place.start as i64 - address).max(address + 1 - place.end as i64);
        let Array { name, place } = self.arrays.iter().min_by_key(distance)?;
        Some(place_in(name, address - place.start as i64, place.len()))
    }
}
