//! What a checked launch adds at each access.

use super::checker::{Checker, state};
use super::device::{Device, coordinates};
use super::fault::{Fault, divergent_barrier};
use super::strand::Active;
use super::warp::Warp;
use crate::ErrorKind;
use crate::address::{Region, Space, bad_address};
use crate::check::{Race, Touch, Visit};
use crate::lanes::{self, Lanes, Mask};
use crate::program::Access;

/// An access that lanes have just made.
#[derive(Clone, Copy)]
pub struct Made<'m> {
    pub access: &'m Access,
    pub touch: Touch,
    pub addresses: &'m Lanes,
    pub size: usize,
    /// Whether two lanes of a store give the same value.
    pub agree: &'m dyn Fn(usize, usize) -> bool,
    /// Whether a store changed nothing, if the launch cares.
    pub is_repeat: bool,
}

impl<'m> Made<'m> {
    pub fn new(access: &'m Access, touch: Touch, addresses: &'m Lanes, size: usize) -> Self {
        Self { access, touch, addresses, size, agree: &|_, _| true, is_repeat: false }
    }
}

impl Warp<'_> {
    /// Gives the lanes that found unwritten bytes in shared memory.
    pub fn check_access(&self, made: Made, active: Active, device: &Device) -> Result<Mask, Fault> {
        let Made { access, touch, addresses, size, agree, is_repeat } = made;
        let is_private = matches!(access.space, Space::Local | Space::Const);
        let Some(mut checker) = device.checker().filter(|_| !is_private) else { return Ok(0) };
        let mut unwritten = 0;
        for (region, mask) in Region::each(addresses, active.mask) {
            match region {
                Region::Local => continue,
                Region::Variable(index) if !device.program.variables[index].is_writable => continue,
                Region::Shared => unwritten = check_shared(made, mask, &mut checker, device)?,
                _ => {}
            }
            if let Some((other, line)) = checker.note_access(self.first_thread, mask, active.frame) {
                let other = coordinates(other as u64, device.launch.block);
                let problem = format!("thread {other:?} came here without waiting at the one on line {line}");
                return Err(divergent_barrier(&problem).in_lane(lanes::first(mask)));
            }
            if region == Region::Shared || checker.watch.notices(region) {
                let (first_thread, line, order) = (self.first_thread, device.line(active.frame), access.order);
                let visit = Visit { first_thread, mask, line, touch, order, addresses, size, agree, is_repeat };
                checker.races.access(region, visit).map_err(|race| self.data_race(&race, made, &checker, device))?;
            }
        }
        Ok(unwritten)
    }

    #[cold]
    fn data_race(
        &self,
        &Race { lane, ref earlier, earlier_lane }: &Race,
        made: Made,
        checker: &Checker,
        device: &Device,
    ) -> Fault {
        let (order, other) = (&checker.races.order, earlier.thread(earlier_lane));
        let hint = if made.touch == Touch::CachedRead {
            ", since `.nc` reads through a cache that may be stale"
        } else if order.was_offered(order.thread(self.first_thread + lane), earlier, earlier_lane) {
            ", since the reader has no fence after its atomic read"
        } else {
            ""
        };
        let problem = format!(
            "nothing orders the {} on line {} by thread {:?} of block {:?} and this {} at {}{hint}",
            earlier.touch.name(),
            earlier.line,
            coordinates(other.in_block() as u64, device.launch.block),
            coordinates(other.block(), device.launch.grid),
            made.touch.name(),
            device.describe(made.addresses[lane]).unwrap_or_default(),
        );
        ErrorKind::DataRace(problem).in_lane(lane)
    }
}

/// False if the launch must start again, which needs memory as it is.
pub fn may_write(access: &Access, addresses: &Lanes, mask: Mask, device: &Device) -> bool {
    let can_be_global = matches!(access.space, Space::Generic | Space::Global);
    let Some(mut checker) = device.checker().filter(|_| can_be_global) else { return true };
    for (region, _) in Region::each(addresses, mask).filter(|&(region, _)| Space::Global.contains(region)) {
        checker.watch.prepare_write(region, device.storage(Space::Global, region));
    }
    !checker.watch.has_missed_reads
}

/// Gives the lanes that found unwritten bytes.
fn check_shared(made: Made, mask: Mask, checker: &mut Checker, device: &Device) -> Result<Mask, Fault> {
    let (Made { touch, addresses, size, .. }, mut unwritten) = (made, 0);
    for lane in lanes::each(mask) {
        let (address, offset) = (addresses[lane], Region::of(addresses[lane]).1);
        match checker.shared_state(offset, size) {
            state::WRITTEN => continue,
            state::UNWRITTEN => unwritten |= 1 << lane,
            state::IN_FLIGHT => {
                let (touch, place) = (touch.name(), device.describe(address).unwrap_or_default());
                let problem = format!("this {touch} at {place} meets a `cp.async` that has not been waited for");
                return Err(ErrorKind::DataRace(problem).in_lane(lane));
            }
            _ => return Err(bad_address(if touch.writes() { "write" } else { "read" }, address, size).in_lane(lane)),
        }
        if touch.writes() {
            checker.set_shared_state(offset, size, state::WRITTEN);
        }
    }
    Ok(unwritten)
}
