//! What a checked launch remembers.

use std::collections::BTreeMap;

use super::shared::Layout;
use super::strand::Frame;
use super::watch::Watch;
use crate::Error;
use crate::check::Races;
use crate::lanes::{self, Mask, WARP_SIZE};

/// The state of a byte of shared memory. Each has the bits of those before it, so `&` gives the worse of two.
pub mod state {
    pub const OUTSIDE: u8 = 0;
    /// The target of a `cp.async` that its thread has not waited for.
    pub const IN_FLIGHT: u8 = 1;
    pub const UNWRITTEN: u8 = 3;
    pub const WRITTEN: u8 = 7;
}

/// An instruction, as its function and its place there.
type Site = (usize, usize);

pub struct Checker {
    pub races: Races,
    pub watch: Watch,
    /// The block's first use of an undefined value, and whether a race could explain it.
    pub suspicion: Option<(Error, bool)>,
    /// The [`state`] of each byte of shared memory.
    shared: Vec<u8>,
    /// For each warp, where its lanes made their last accesses since the block last met.
    last_accesses: Vec<Vec<(Site, Mask)>>,
    /// Accesses that a thread made past a barrier that it never reached, with the thread and the barrier's line.
    /// That was an early exit, which is allowed, unless the threads that did wait come the same way.
    bypasses: BTreeMap<Site, (usize, u32)>,
}

impl Checker {
    pub fn new(layout: &Layout, watch: Watch) -> Self {
        let (shared, (last_accesses, bypasses)) = (vec![state::OUTSIDE; layout.end()], Default::default());
        Self { races: Races::new(), watch, suspicion: None, shared, last_accesses, bypasses }
    }

    pub fn start_block(&mut self, block: u64, threads: usize, layout: &Layout) {
        self.races.start_block(block, threads);
        layout.arrays.iter().for_each(|array| self.shared[array.place.clone()].fill(state::UNWRITTEN));
        self.last_accesses.resize_with(threads.div_ceil(WARP_SIZE), Vec::new);
        self.last_accesses.iter_mut().for_each(Vec::clear);
        self.bypasses.clear();
    }

    /// The worst [`state`] among some bytes of shared memory.
    #[inline]
    pub fn shared_state(&self, offset: usize, size: usize) -> u8 {
        match self.shared[offset..offset + size] {
            [a, b, c, d] => a & b & c & d,
            ref bytes => bytes.iter().fold(state::WRITTEN, |worst, byte| worst & byte),
        }
    }

    pub fn set_shared_state(&mut self, offset: usize, size: usize, state: u8) {
        self.shared[offset..offset + size].fill(state);
    }

    /// Notes an access. If another thread made it in place of a barrier, gives that thread and the barrier's line.
    pub fn note_access(&mut self, first_thread: usize, mask: Mask, frame: &Frame) -> Option<(usize, u32)> {
        let (site, accesses) = ((frame.function, frame.place), &mut self.last_accesses[first_thread / WARP_SIZE]);
        accesses.retain_mut(|(_, lanes)| {
            *lanes &= !mask;
            *lanes != 0
        });
        accesses.push((site, mask));
        self.bypasses.get(&site).copied()
    }

    /// Notes the threads that are not among the `arrived` lanes of each warp, and that went on past `barrier`.
    pub fn note_bypasses(&mut self, arrived: &[Mask], barrier: &Frame, line: u32) {
        for (warp, (accesses, arrived)) in self.last_accesses.iter().zip(arrived).enumerate() {
            for &(site @ (function, place), mask) in accesses {
                if mask & !arrived != 0 && function == barrier.function && place > barrier.place {
                    self.bypasses.entry(site).or_insert((warp * WARP_SIZE + lanes::first(mask & !arrived), line));
                }
            }
        }
    }

    pub fn meet_in_block(&mut self) {
        self.last_accesses.iter_mut().for_each(Vec::clear);
        self.races.meet_in_block();
    }
}
