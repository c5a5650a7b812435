//! Which buffers and variables the race check watches.
//!
//! Most reads are of memory that the launch never writes, so a region is not watched until its first write. If it was
//! read before that, memory is put back and the launch starts again, watching it from the start. A kernel that works in
//! place does so after its first warp.

use std::collections::{BTreeMap, BTreeSet};

use crate::address::Region;

/// The longest pattern that an output is thought to be filled with.
const PATTERN_BYTES: usize = 16;
/// To spare less than one part in this many from watching is not worth a copy of the rest.
const WORTH_SPARING: usize = 32;

#[derive(Default)]
pub struct Watch {
    is_total: bool,
    watched: BTreeSet<Region>,
    read_unwatched: BTreeSet<Region>,
    /// What each written region held, as a pattern that repeats.
    originals: BTreeMap<Region, Vec<u8>>,
    pub has_missed_reads: bool,
}

impl Watch {
    /// Whether a region that is being accessed is watched.
    pub fn notices(&mut self, region: Region) -> bool {
        let is_watched = self.is_total || self.watched.contains(&region);
        if !is_watched {
            self.read_unwatched.insert(region);
        }
        is_watched
    }

    /// Comes before each write to a region that holds these `bytes`. Once reads have been missed, no write may follow.
    pub fn prepare_write(&mut self, region: Region, bytes: &[u8]) {
        if self.is_total {
            return;
        }
        self.has_missed_reads |= self.watched.insert(region) && self.read_unwatched.contains(&region);
        if !self.has_missed_reads {
            let (pattern, rest) = bytes.split_at(bytes.len().min(PATTERN_BYTES));
            self.originals
                .entry(region)
                .or_insert_with(|| if bytes.starts_with(rest) { pattern } else { bytes }.to_vec());
        }
    }

    pub fn originals(&self) -> impl Iterator<Item = (Region, &[u8])> {
        self.originals.iter().map(|(&region, pattern)| (region, &pattern[..]))
    }

    /// For the next attempt, on memory that holds `buffers`.
    pub fn widened(self, buffers: &[Vec<u8>]) -> Self {
        let bytes = |is_watched| -> usize {
            let chosen =
                (0..buffers.len()).filter(|&index| self.watched.contains(&Region::Buffer(index)) == is_watched);
            chosen.map(|index| buffers[index].len()).sum()
        };
        if bytes(false) * WORTH_SPARING < bytes(true) {
            return Self { is_total: true, ..Self::default() };
        }
        Self { read_unwatched: BTreeSet::new(), has_missed_reads: false, ..self }
    }
}
