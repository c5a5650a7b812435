//! Everything in a launch that outlives a warp.

use std::cell::{RefCell, RefMut};

use super::checker::Checker;
use super::shared::Layout;
use super::strand::Frame;
use crate::address::{Region, Space, place_in};
use crate::program::Program;
use crate::{Launch, Memory, Report, TableRead};

/// What memory and registers hold before they are written. It is a NaN in every format, so reading it shows.
pub const POISON: u8 = 0xff;

pub struct Device<'a> {
    pub program: &'a Program,
    pub launch: &'a Launch,
    pub kernel: usize,
    /// In a block.
    pub threads: usize,
    /// The kernel's stack frame, with the parameters in place.
    pub params: Vec<u8>,
    pub memory: &'a mut Memory,
    pub block_index: [u32; 3],
    pub shared: Vec<u8>,
    pub shared_layout: Layout,
    pub report: Report,
    /// Where the reads of variables go, if they are wanted.
    pub table_reads: Option<&'a mut Vec<TableRead>>,
    /// Only in a checked launch.
    pub checker: Option<RefCell<Checker>>,
}

impl Device<'_> {
    pub fn checker(&self) -> Option<RefMut<'_, Checker>> {
        self.checker.as_ref().map(|checker| checker.borrow_mut())
    }

    pub fn start_block(&mut self, block: u64) {
        self.block_index = coordinates(block, self.launch.grid);
        self.shared_layout.arrays.iter().for_each(|array| self.shared[array.place.clone()].fill(POISON));
        if let Some(mut checker) = self.checker() {
            checker.start_block(block, self.threads, &self.shared_layout);
        }
    }

    /// Whether the race check has missed reads that matter.
    pub fn must_restart(&self) -> bool {
        self.checker().is_some_and(|checker| checker.watch.has_missed_reads)
    }

    /// Undoes a checked launch.
    pub fn restart(&mut self, blank: Report) {
        let Some(Checker { watch, .. }) = self.checker.take().map(RefCell::into_inner) else { return };
        for (region, pattern) in watch.originals() {
            let bytes = self.storage_mut(Space::Global, region);
            bytes.chunks_mut(pattern.len().max(1)).for_each(|chunk| chunk.copy_from_slice(&pattern[..chunk.len()]));
        }
        self.checker = Some(RefCell::new(Checker::new(&self.shared_layout, watch.widened(&self.memory.buffers))));
        self.report = blank;
    }

    /// A region's bytes. There are none if it is a thread's stack, or lies outside the space.
    #[inline]
    pub fn storage(&self, space: Space, region: Region) -> &[u8] {
        let bytes = match region {
            _ if !space.contains(region) => None,
            Region::Shared => Some(&self.shared),
            Region::Buffer(index) => self.memory.buffers.get(index),
            Region::Variable(index) => {
                let written = self.memory.variables.get(&(self.program.identity, index));
                written.or_else(|| Some(&self.program.variables.get(index)?.initial))
            }
            Region::Local | Region::Null | Region::Code => None,
        };
        bytes.map_or(&[], Vec::as_slice)
    }

    #[inline]
    pub fn storage_mut(&mut self, space: Space, region: Region) -> &mut [u8] {
        let bytes = match region {
            _ if !space.contains(region) => None,
            Region::Shared => Some(&mut self.shared),
            Region::Buffer(index) => self.memory.buffers.get_mut(index),
            Region::Variable(index) => {
                let variable = self.program.variables.get(index).filter(|variable| variable.is_writable);
                let copy = self.memory.variables.entry((self.program.identity, index));
                variable.map(|variable| copy.or_insert_with(|| variable.initial.clone()))
            }
            Region::Local | Region::Null | Region::Code => None,
        };
        bytes.map_or(&mut [], Vec::as_mut_slice)
    }

    pub fn line(&self, frame: &Frame) -> u32 {
        self.program.functions[frame.function].code[frame.place].line
    }

    /// An address, as an offset into the buffer, variable or array that is nearest.
    pub fn describe(&self, address: u64) -> Option<String> {
        match Region::nearest(address) {
            (Region::Variable(index), offset) => {
                let variable = self.program.variables.get(index)?;
                if !variable.is_defined {
                    return Some(format!("variable `{}`, which the module does not define", variable.name));
                }
                Some(place_in(&format!("variable `{}`", variable.name), offset, variable.initial.len()))
            }
            // Their addresses wrap at 32 bits.
            (Region::Shared, offset) => self.shared_layout.describe((offset as i32).into()),
            (Region::Local, offset) => Some(format!("offset {} of the thread's stack", offset as i32)),
            _ => self.memory.describe(address),
        }
    }
}

/// The x, y and z of a thread in its block, or of a block in its grid.
pub fn coordinates(index: u64, [width, height, _]: [u32; 3]) -> [u32; 3] {
    let row = index / u64::from(width);
    [index % u64::from(width), row % u64::from(height), row / u64::from(height)].map(|value| value as u32)
}
