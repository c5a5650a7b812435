//! Global memory.

use std::collections::BTreeMap;
use std::fmt;
use std::ops::Range;

use bytemuck::Pod;

use crate::Error;
use crate::address::{Region, bad_address, place_in};

/// A device's global memory: uploaded buffers, and what kernels have stored in their modules' `.global` variables.
#[derive(Clone, Default)]
pub struct Memory {
    pub(crate) buffers: Vec<Vec<u8>>,
    /// By module identity and variable index. A variable is copied here when it is first written.
    pub(crate) variables: BTreeMap<(u64, usize), Vec<u8>>,
}

impl Memory {
    /// Memory with nothing in it.
    pub fn new() -> Self {
        Self::default()
    }

    /// Copies `data` into a new buffer and returns its device address, which is aligned for every type.
    ///
    /// Errors number the buffers from 0, in the order of their upload.
    pub fn upload<T: Pod>(&mut self, data: &[T]) -> u64 {
        self.buffers.push(bytemuck::cast_slice(data).to_vec());
        Region::Buffer(self.buffers.len() - 1).start()
    }

    /// Copies `len` elements from a device address.
    ///
    /// # Errors
    ///
    /// If they do not all lie in one buffer.
    pub fn download<T: Pod>(&self, address: u64, len: usize) -> Result<Vec<T>, Error> {
        let (buffer, range) = self.locate("read", address, len.saturating_mul(size_of::<T>()))?;
        let mut elements = vec![T::zeroed(); len];
        bytemuck::cast_slice_mut(&mut elements).copy_from_slice(&self.buffers[buffer][range]);
        Ok(elements)
    }

    /// Copies `data` to a device address.
    ///
    /// # Errors
    ///
    /// If it does not all land in one buffer.
    pub fn write<T: Pod>(&mut self, address: u64, data: &[T]) -> Result<(), Error> {
        let (buffer, range) = self.locate("write", address, size_of_val(data))?;
        self.buffers[buffer][range].copy_from_slice(bytemuck::cast_slice(data));
        Ok(())
    }

    /// Empties the buffer that holds an address. No other buffer takes its place, so any later access fails.
    ///
    /// # Errors
    ///
    /// If no buffer holds it.
    pub fn free(&mut self, address: u64) -> Result<(), Error> {
        let (buffer, _) = self.locate("write", address, 0)?;
        self.buffers[buffer] = Vec::new();
        Ok(())
    }

    /// Drops every buffer, and keeps the modules' variables. The next uploads take the old numbers and addresses again.
    pub fn clear_buffers(&mut self) {
        self.buffers.clear();
    }

    /// The buffer that holds these bytes, and their place in it.
    fn locate(&self, action: &'static str, address: u64, size: usize) -> Result<(usize, Range<usize>), Error> {
        if let (Region::Buffer(index), offset) = Region::of(address)
            && let Some(end) = offset.checked_add(size)
            && self.buffers.get(index).is_some_and(|buffer| end <= buffer.len())
        {
            return Ok((index, offset..end));
        }
        Err(Error::from(bad_address(action, address, size)).at_place(self.describe(address)))
    }

    /// An address, as an offset into the nearest buffer.
    pub(crate) fn describe(&self, address: u64) -> Option<String> {
        let (Region::Buffer(index), offset) = Region::nearest(address) else { return None };
        Some(place_in(&format!("buffer {index}"), offset, self.buffers.get(index)?.len()))
    }
}

impl fmt::Debug for Memory {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.debug_struct("Memory").field("buffers", &self.buffers.len()).finish_non_exhaustive()
    }
}
