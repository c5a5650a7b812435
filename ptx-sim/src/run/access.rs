//! Loads, stores and atomics, each checked for alignment and bounds.

use super::execute::Active;
use super::fault::Fault;
use super::warp::Warp;
use super::{Device, Scratch};
use crate::address::{Region, bad_address};
use crate::check::Touch;
use crate::isa::Atomic;
use crate::lanes::{self, Lanes, WARP_SIZE};
use crate::program::{Access, Register, SINK, Source};
use crate::{ErrorKind, TableRead};

impl Warp<'_> {
    pub fn load(
        &mut self,
        access: &Access,
        targets: &[Register],
        active: Active,
        device: &Device,
        scratch: &mut Scratch,
    ) -> Result<(), Fault> {
        let (width, size) = (access.element.bytes(), access.element.bytes() * targets.len());
        let addresses = self.addresses(access, size, active, device)?;
        for lane in lanes::each(active.mask) {
            let (region, offset) = Region::of(addresses[lane]);
            let storage = device.storage(region, &self.stacks[lane][..self.stack_end(lane, active.frame)]);
            let bytes =
                storage.filter(|_| access.space.contains(region)).and_then(|bytes| bytes.get(offset..)?.get(..size));
            let bytes = bytes.ok_or_else(|| bad_address("read", addresses[lane], size).in_lane(lane))?;
            if size == width {
                scratch.outputs[0][lane] = decode(bytes);
                continue;
            }
            for (i, output) in scratch.outputs[..targets.len()].iter_mut().enumerate() {
                output[lane] = decode(&bytes[i * width..][..width]);
            }
        }
        for (&target, output) in targets.iter().zip(&mut scratch.outputs) {
            if access.element.is_signed() {
                *output = output.map(|value| access.element.extend(value));
            }
            self.write(target, output, active);
        }
        self.check_access((access, Touch::Read), (&addresses, size), &[], active, device)
    }

    /// Notes a load that is about to read a variable. The load itself reports a bad address.
    #[cold]
    pub fn trace(&self, line: u32, access: &Access, elements: usize, active: Active, device: &mut Device) {
        let bytes = access.element.bytes() * elements;
        let Ok(all) = self.addresses(access, bytes, active, device) else { return };
        let mut addresses = [None; WARP_SIZE];
        for lane in lanes::each(active.mask).filter(|&lane| matches!(Region::of(all[lane]).0, Region::Variable(_))) {
            addresses[lane] = Some(all[lane]);
        }
        if let Some(reads) = device.table_reads.as_mut().filter(|_| addresses.iter().any(Option::is_some)) {
            reads.push(TableRead { line, bytes, addresses });
        }
    }

    pub fn store(
        &mut self,
        access: &Access,
        sources: &[Source],
        active: Active,
        device: &mut Device,
        scratch: &mut Scratch,
    ) -> Result<(), Fault> {
        let (width, size) = (access.element.bytes(), access.element.bytes() * sources.len());
        let addresses = self.addresses(access, size, active, device)?;
        for (input, &source) in scratch.inputs.iter_mut().zip(sources) {
            *input = self.read(source, active, device);
        }
        for lane in lanes::each(active.mask) {
            let stack_end = self.stack_end(lane, active.frame);
            let stack = &mut self.stacks[lane][..stack_end];
            let bytes = device.writable(access, addresses[lane], size, stack).map_err(|kind| kind.in_lane(lane))?;
            for (i, input) in scratch.inputs[..sources.len()].iter().enumerate() {
                encode(input[lane], &mut bytes[i * width..][..width]);
            }
        }
        self.check_access((access, Touch::Write), (&addresses, size), &scratch.inputs[..sources.len()], active, device)
    }

    pub fn atomic(
        &mut self,
        access: &Access,
        update: Atomic,
        sources: &[Source],
        target: Register,
        active: Active,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let size = access.element.bytes();
        let addresses = self.addresses(access, size, active, device)?;
        let [b, c] = [0, sources.len() - 1].map(|i| self.read(sources[i], active, device));
        let mut old = [0; WARP_SIZE];
        for lane in lanes::each(active.mask) {
            // Local memory has no atomics, so no stack is offered.
            let bytes = device.writable(access, addresses[lane], size, &mut []).map_err(|kind| kind.in_lane(lane))?;
            let is_global = Region::of(addresses[lane]).0 != Region::Shared;
            old[lane] = decode(bytes);
            encode(update.apply(access.element, [old[lane], b[lane], c[lane]], is_global), bytes);
        }
        self.write(target, &old, active);
        let touch = match update {
            Atomic::CompareAndSwap => Touch::CompareAndSwap,
            _ if target == SINK => Touch::Reduce,
            _ => Touch::Update,
        };
        self.check_access((access, touch), (&addresses, size), &[], active, device)
    }

    /// Each lane's generic address. `size` is a power of two.
    pub fn addresses(&self, access: &Access, size: usize, active: Active, device: &Device) -> Result<Lanes, Fault> {
        let mut addresses = self.read(access.base, active, device);
        for address in &mut addresses {
            *address = access.space.to_generic(address.wrapping_add(access.offset));
        }
        let is_misaligned = |address: u64| address & (size as u64 - 1) != 0;
        if is_misaligned(addresses.iter().fold(0, |all, address| all | address))
            && let Some(lane) = lanes::each(active.mask).find(|&lane| is_misaligned(addresses[lane]))
        {
            return Err(ErrorKind::Misaligned { bytes: size, address: addresses[lane] }.in_lane(lane));
        }
        Ok(addresses)
    }
}

impl Device<'_> {
    #[inline]
    fn storage<'s>(&'s self, region: Region, stack: &'s [u8]) -> Option<&'s [u8]> {
        match region {
            Region::Local => Some(stack),
            Region::Shared => Some(&self.shared),
            Region::Buffer(index) => self.memory.buffers.get(index).map(Vec::as_slice),
            Region::Variable(index) => {
                let written = self.memory.variables.get(&(self.program.identity, index));
                Some(written.unwrap_or(&self.program.variables.get(index)?.initial))
            }
            Region::Null | Region::Code => None,
        }
    }

    #[inline]
    fn writable<'s>(
        &'s mut self,
        access: &Access,
        address: u64,
        size: usize,
        stack: &'s mut [u8],
    ) -> Result<&'s mut [u8], ErrorKind> {
        let (region, offset) = Region::of(address);
        let storage = match region {
            _ if !access.space.contains(region) => None,
            Region::Local => Some(stack),
            Region::Shared => Some(&mut self.shared[..]),
            Region::Buffer(index) => self.memory.buffers.get_mut(index).map(Vec::as_mut_slice),
            Region::Variable(index) => {
                let variable = self.program.variables.get(index).filter(|variable| variable.is_writable);
                let copy = self.memory.variables.entry((self.program.identity, index));
                variable.map(|variable| &mut copy.or_insert_with(|| variable.initial.clone())[..])
            }
            Region::Null | Region::Code => None,
        };
        storage
            .and_then(|bytes| bytes.get_mut(offset..)?.get_mut(..size))
            .ok_or_else(|| bad_address("write", address, size))
    }
}

// The common widths are spelt out so that each becomes one move.
fn decode(bytes: &[u8]) -> u64 {
    match *bytes {
        [a, b, c, d] => u32::from_le_bytes([a, b, c, d]).into(),
        [a, b, c, d, e, f, g, h] => u64::from_le_bytes([a, b, c, d, e, f, g, h]),
        _ => bytes.iter().rfold(0, |value, &byte| value << 8 | u64::from(byte)),
    }
}

fn encode(value: u64, bytes: &mut [u8]) {
    match bytes.len() {
        4 => bytes.copy_from_slice(&(value as u32).to_le_bytes()),
        8 => bytes.copy_from_slice(&value.to_le_bytes()),
        width => bytes.copy_from_slice(&value.to_le_bytes()[..width]),
    }
}
