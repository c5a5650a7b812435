//! Finds data races: pairs of accesses that need an order and have none. The order in which the simulator runs threads
//! orders nothing.
//!
//! `shadow` keeps the `history` of each place, and `ordering` says which of those accesses a thread comes after.

mod clock;
mod event;
mod history;
mod meetings;
mod ordering;
mod pool;
mod shadow;

use std::collections::BTreeMap;

use self::event::Event;
pub use self::event::Touch;
pub use self::history::Race;
use self::ordering::{Message, Ordering};
use self::shadow::Shadow;
use crate::address::Region;
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{Fence, Order, Scope};

/// Bytes that share a [`Message`].
const WORD: u64 = 4;

/// The part of a warp's instruction that touches one region.
#[derive(Clone, Copy)]
pub struct Visit<'a> {
    pub first_thread: usize,
    pub mask: Mask,
    pub line: u32,
    pub touch: Touch,
    pub order: Order,
    pub addresses: &'a Lanes,
    /// A power of two, to which the addresses are aligned.
    pub size: usize,
    /// Whether two lanes store the same value.
    pub agree: &'a dyn Fn(usize, usize) -> bool,
    /// As in [`Event`].
    pub is_repeat: bool,
}

pub struct Races {
    pub order: Ordering,
    shared: Shadow,
    global: BTreeMap<Region, Shadow>,
    /// By the address of a word.
    messages: BTreeMap<u64, Message>,
}

impl Races {
    pub fn new() -> Self {
        let (order, global, messages) = Default::default();
        Self { order, shared: Shadow::new(Scope::Block), global, messages }
    }

    pub fn start_block(&mut self, block: u64, threads: usize) {
        self.order.start_block(block, threads);
        self.shared.clear();
        self.global.values_mut().for_each(|shadow| shadow.settle(&self.order));
        self.messages.extract_if(Region::Shared.start()..Region::Code.start(), |_, _| true).for_each(drop);
    }

    pub fn meet_in_block(&mut self) {
        self.order.meet_in_block();
        self.shared.clear();
    }

    /// Notes an access by a warp of the running block, or finds its race.
    pub fn access(&mut self, region: Region, visit: Visit) -> Result<(), Race> {
        let Visit { first_thread, mask, touch, order, .. } = visit;
        // `volatile` counts as atomic, but with no fence it is how code that assumes lockstep warps shares its data.
        if order.is_volatile && region == Region::Shared && touch == Touch::Write {
            let fenced = lanes::filter(mask, |lane| self.order.has_released(first_thread + lane));
            if fenced != mask {
                let plain = Visit { mask: mask & !fenced, order: Order::default(), ..visit };
                self.access(region, plain)?;
                return if fenced == 0 { Ok(()) } else { self.access(region, Visit { mask: fenced, ..visit }) };
            }
        }
        let fence = |acquires, releases| order.scope.map(|scope| Fence { scope, acquires, releases });
        if let Some(fence) = fence(false, true).filter(|_| order.releases) {
            self.order.fence(first_thread, mask, fence);
        }
        self.record(region, visit)?;
        self.pass_messages(visit);
        if let Some(fence) = fence(true, false).filter(|_| order.acquires) {
            self.order.fence(first_thread, mask, fence);
        }
        Ok(())
    }

    fn record(&mut self, region: Region, visit: Visit) -> Result<(), Race> {
        let Visit { first_thread, mask, line, touch, order, addresses, size, agree, is_repeat } = visit;
        let event = Event {
            warp: self.order.thread(first_thread),
            time: self.order.now(),
            line,
            touch,
            scope: order.scope,
            is_repeat,
        };
        let mut groups = [(0, 0); WARP_SIZE];
        let groups = group_by_offset(addresses, mask, size, &mut groups);
        if event.is_plain_write() {
            for &(_, twins) in groups.iter().filter(|(_, twins)| !twins.is_power_of_two()) {
                let earlier_lane = lanes::first(twins);
                if let Some(lane) = lanes::each(twins).find(|&lane| !agree(lane, earlier_lane)) {
                    return Err(Race { lane, earlier: event, earlier_lane });
                }
            }
        }
        let shadow = match region {
            Region::Shared => &mut self.shared,
            _ => self.global.entry(region).or_insert_with(|| Shadow::new(Scope::Device)),
        };
        shadow.visit(event, groups, size, &self.order)
    }

    fn pass_messages(&mut self, Visit { first_thread, mask, touch, order, addresses, size, .. }: Visit) {
        let is_atomic = order.scope.is_some();
        if !(is_atomic || touch.writes()) || self.messages.is_empty() && !(is_atomic && self.order.has_fences()) {
            return;
        }
        for lane in lanes::each(mask) {
            let (thread, address) = (first_thread + lane, addresses[lane]);
            for word in (address - address % WORD..address + size as u64).step_by(WORD as usize) {
                if is_atomic && touch.observes() {
                    self.messages.get(&word).inspect(|message| self.order.receive(thread, message));
                } else if touch == Touch::Write && size as u64 >= WORD {
                    // An update passes on what the word offered, and a store does not.
                    self.messages.remove(&word);
                }
                if is_atomic && touch.writes() && self.order.has_released(thread) {
                    self.order.send(thread, self.messages.entry(word).or_default());
                }
            }
        }
    }
}

/// Each distinct offset into the region, with its lanes, in the order of their first.
fn group_by_offset<'g>(
    addresses: &Lanes,
    mask: Mask,
    size: usize,
    groups: &'g mut [(usize, Mask); WARP_SIZE],
) -> &'g [(usize, Mask)] {
    const NO_GROUP: u8 = u8::MAX;
    let (mut table, mut count) = ([NO_GROUP; 256], 0);
    for lane in lanes::each(mask) {
        let offset = Region::of(addresses[lane]).1;
        // Fibonacci hashing, with linear probing.
        let mut slot = (((offset >> size.ilog2()) as u32).wrapping_mul(0x9e37_79b9) >> 24) as u8;
        loop {
            match &mut table[usize::from(slot)] {
                group @ &mut NO_GROUP => {
                    (*group, groups[count]) = (count as u8, (offset, 1 << lane));
                    count += 1;
                    break;
                }
                &mut group if groups[usize::from(group)].0 == offset => {
                    break groups[usize::from(group)].1 |= 1 << lane;
                }
                _ => slot = slot.wrapping_add(1),
            }
        }
    }
    &groups[..count]
}
