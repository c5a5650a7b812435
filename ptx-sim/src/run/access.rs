//! Loads, stores and atomics. Each is checked for alignment and bounds.

use super::checker::state;
use super::device::Device;
use super::fault::Fault;
use super::garbage::{Cause, Origin};
use super::inspect::{Made, may_write};
use super::strand::Active;
use super::warp::{Scratch, Warp};
use crate::address::{Region, part, part_mut};
use crate::check::Touch;
use crate::isa::{Atomic, Logic};
use crate::lanes::{self, Lanes, WARP_SIZE};
use crate::program::{Access, Register, SINK, STACK_POINTER, Source};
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
        let addresses = self.addresses(access, access.element.bytes() * targets.len(), active, device)?;
        self.load_at(&addresses, access, targets, active, device, scratch)
    }

    #[inline(always)]
    pub fn load_at(
        &mut self,
        addresses: &Lanes,
        access: &Access,
        targets: &[Register],
        active: Active,
        device: &Device,
        scratch: &mut Scratch,
    ) -> Result<(), Fault> {
        let (width, size) = (access.element.bytes(), access.element.bytes() * targets.len());
        let stack_ends = self.register(STACK_POINTER, active.frame);
        for (region, mask) in Region::each(addresses, active.mask) {
            let common = device.storage(access.space, region);
            for lane in lanes::each(mask) {
                let is_local = region == Region::Local && access.space.contains(region);
                let storage = if is_local { &self.stacks[lane][..stack_ends[lane] as usize] } else { common };
                let bytes = part(storage, addresses[lane], size).map_err(|kind| kind.in_lane(lane))?;
                if size == width {
                    scratch.outputs[0][lane] = decode(bytes);
                    continue;
                }
                for (i, output) in scratch.outputs[..targets.len()].iter_mut().enumerate() {
                    output[lane] = decode(&bytes[i * width..][..width]);
                }
            }
        }
        for (&target, output) in targets.iter().zip(&mut scratch.outputs) {
            if access.element.is_signed() {
                *output = output.map(|value| access.element.extend(value));
            }
            self.write(target, output, active);
        }
        let touch = match device.program.functions[active.frame.function].last_swap {
            _ if access.order.is_cached => Touch::CachedRead,
            last_swap if active.frame.place < last_swap && access.order.scope.is_none() => Touch::Guess,
            _ => Touch::Read,
        };
        let unwritten = self.check_access(Made::new(access, touch, addresses, size), active, device)?;
        if let Some(checker) = device.checker().filter(|checker| unwritten != 0 && checker.suspicion.is_none()) {
            for (start, &target) in (0..).step_by(width).zip(targets) {
                let offsets = lanes::each(unwritten).map(|lane| (lane, Region::of(addresses[lane]).1 + start));
                let offsets = offsets.filter(|&(_, offset)| checker.shared_state(offset, width) != state::WRITTEN);
                let origin =
                    |offset| Origin { line: device.line(active.frame), cause: Cause::Unwritten(offset as u32) };
                let marks = Vec::from_iter(offsets.map(|(lane, offset)| (lane, origin(offset))));
                self.garbage.mark(target, &marks, Active { mask: unwritten, ..active });
            }
        }
        Ok(())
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
        let addresses = self.addresses(access, access.element.bytes() * sources.len(), active, device)?;
        for (input, &source) in scratch.inputs.iter_mut().zip(sources) {
            *input = self.read(source, active, device);
        }
        self.store_at(&addresses, access, &scratch.inputs[..sources.len()], active, device)
    }

    #[inline(always)]
    pub fn store_at(
        &mut self,
        addresses: &Lanes,
        access: &Access,
        stored: &[Lanes],
        active: Active,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let (width, size) = (access.element.bytes(), access.element.bytes() * stored.len());
        if !may_write(access, addresses, active.mask, device) {
            return Ok(());
        }
        let is_repeat = device.launch.allows_repeated_stores && holds(addresses, access, stored, active, device);
        let stack_ends = &self.registers[active.frame.first_register + STACK_POINTER as usize];
        for (region, mask) in Region::each(addresses, active.mask) {
            let common = device.storage_mut(access.space, region);
            for lane in lanes::each(mask) {
                let is_local = region == Region::Local && access.space.contains(region);
                let storage = if is_local { &mut self.stacks[lane][..stack_ends[lane] as usize] } else { &mut *common };
                let bytes = part_mut(storage, addresses[lane], size).map_err(|kind| kind.in_lane(lane))?;
                for (i, input) in stored.iter().enumerate() {
                    encode(input[lane], &mut bytes[i * width..][..width]);
                }
            }
        }
        let agree = &|a: usize, b: usize| stored.iter().all(|values| (values[a] ^ values[b]) << (64 - 8 * width) == 0);
        self.check_access(Made { access, touch: Touch::Write, addresses, size, agree, is_repeat }, active, device)
            .map(drop)
    }

    /// There is a target for each element of a vector, and as many sources for each as `update` has operands.
    pub fn atomic(
        &mut self,
        (access, update): (&Access, Atomic),
        sources: &[Source],
        targets: &[Register],
        active: Active,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let (width, size) = (access.element.bytes(), access.element.bytes() * targets.len());
        let addresses = self.addresses(access, size, active, device)?;
        if !may_write(access, &addresses, active.mask, device) {
            return Ok(());
        }
        let mut olds = vec![[0; WARP_SIZE]; targets.len()];
        for (element, (old, sources)) in olds.iter_mut().zip(sources.chunks(update.operands())).enumerate() {
            let [b, c] = [0, sources.len() - 1].map(|i| self.read(sources[i], active, device));
            for (region, mask) in Region::each(&addresses, active.mask) {
                // Local memory has no atomics, so no stack is offered.
                let storage = device.storage_mut(access.space, region);
                for lane in lanes::each(mask) {
                    let bytes = part_mut(storage, addresses[lane], size).map_err(|kind| kind.in_lane(lane))?;
                    let bytes = &mut bytes[element * width..][..width];
                    old[lane] = decode(bytes);
                    encode(
                        update.apply(access.element, [old[lane], b[lane], c[lane]], region != Region::Shared),
                        bytes,
                    );
                }
            }
        }
        targets.iter().zip(&olds).for_each(|(&target, old)| self.write(target, old, active));
        let touch = match update {
            Atomic::CompareAndSwap => Touch::CompareAndSwap,
            _ if targets.iter().all(|&target| target == SINK) => Touch::Reduce,
            _ => Touch::Update,
        };
        let unwritten = self.check_access(Made::new(access, touch, &addresses, size), active, device)?;
        let origin = |lane: usize| Origin {
            line: device.line(active.frame),
            cause: Cause::Unwritten(Region::of(addresses[lane]).1 as u32),
        };
        match lanes::each(unwritten).next() {
            None => {}
            // Either may be what first writes the place: cooperative groups clear their barriers with `and`.
            Some(_) if matches!(update, Atomic::Exchange | Atomic::Logic(Logic::And)) => {
                let marks = Vec::from_iter(lanes::each(unwritten).map(|lane| (lane, origin(lane))));
                self.garbage.mark(targets[0], &marks, Active { mask: unwritten, ..active });
            }
            Some(lane) => self.suspect((lane, origin(lane)), active.frame, device),
        }
        Ok(())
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

/// Whether memory already has what a store would put there.
#[cold]
fn holds(addresses: &Lanes, access: &Access, stored: &[Lanes], active: Active, device: &Device) -> bool {
    let width = access.element.bytes();
    lanes::each(active.mask).all(|lane| {
        let storage = device.storage(access.space, Region::of(addresses[lane]).0);
        let is_same = |(old, new): (&[u8], &Lanes)| *old == new[lane].to_le_bytes()[..width];
        part(storage, addresses[lane], width * stored.len()).is_ok_and(|old| old.chunks(width).zip(stored).all(is_same))
    })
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
