//! Lets the lanes of a warp go on from shuffles and votes.
//!
//! As on hardware, nobody waits for a thread that has exited.

use super::Device;
use super::execute::Active;
use super::garbage::{CLEAN, Marks, Origin};
use super::warp::{State, Strand, Warp};
use crate::isa::Collective;
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::Exchange;
use crate::{Error, ErrorKind};

impl<'a> Strand<'a> {
    fn exchange(&self) -> Option<&'a Exchange> {
        if let State::AtExchange(exchange) = self.state { Some(exchange) } else { None }
    }
}

/// The lanes that wait at one kind of collective, perhaps at different places, and what they brought.
#[derive(Default)]
struct Gathering {
    arrived: Mask,
    members: Lanes,
    /// For each lane, those that wait at the same instruction.
    company: Lanes,
    sources: [Lanes; 3],
}

impl Gathering {
    /// The lanes whose members have all come with the same mask. Those with another are in another exchange, though
    /// a lenient launch takes them if they wait at the same instruction.
    fn complete(&self, live: Mask, is_lenient: bool) -> Mask {
        let (mut complete, mut rest) = (0, self.arrived);
        while rest != 0 {
            let members = self.members[lanes::first(rest)] as Mask & live;
            let alike = lanes::filter(rest, |lane| self.members[lane] as Mask & live == members);
            let present = |lane: usize| alike | if is_lenient { self.company[lane] as Mask } else { 0 };
            complete |= lanes::filter(alike, |lane| members & !present(lane) == 0);
            rest &= !alike;
        }
        complete
    }
}

impl Warp<'_> {
    pub fn release_exchanges(&mut self, device: &Device) -> Result<(), Error> {
        for index in 0..self.strands.len() {
            if let Some(exchange) = self.strands[index].exchange() {
                self.release_collective(exchange.collective, device)?;
            }
        }
        Ok(())
    }

    fn gather(&self, collective: Collective, device: &Device) -> Result<Gathering, Error> {
        let mut gathering = Gathering::default();
        for strand in &self.strands {
            let Some(exchange) = strand.exchange().filter(|exchange| exchange.collective == collective) else {
                continue;
            };
            gathering.arrived |= strand.mask;
            lanes::copy(&mut gathering.company, &[strand.mask.into(); WARP_SIZE], strand.mask);
            lanes::copy(&mut gathering.members, &self.read(exchange.members, strand.active(), device), strand.mask);
            for (values, source) in gathering.sources.iter_mut().zip(exchange.sources) {
                lanes::copy(values, &self.read(source, strand.active(), device), strand.mask);
            }
            if let Some(lane) = lanes::each(strand.mask).find(|&lane| gathering.members[lane] >> lane & 1 == 0) {
                let kind = ErrorKind::Undefined(format!("lane {lane} is not in its own member mask"));
                return Err(self.blame(kind.in_lane(lane), device.line(&strand.frame), device));
            }
        }
        Ok(gathering)
    }

    fn release_collective(&mut self, collective: Collective, device: &Device) -> Result<(), Error> {
        let gathering = self.gather(collective, device)?;
        let live = self.live();
        let members = |lane: usize| gathering.members[lane] as Mask & live;
        let complete = gathering.complete(live, device.checker.is_none());
        if let Some(mut checker) = device.checker() {
            for lane in lanes::each(complete).filter(|&lane| lane == lanes::first(members(lane))) {
                let orders_writes = collective == Collective::Synchronize;
                checker.races.meet_in_warp(self.first_thread, gathering.members[lane] as Mask, orders_writes);
            }
            self.exchange_garbage(collective, &gathering, complete, device);
        }
        let mut results = [[0; WARP_SIZE]; 2];
        for lane in lanes::each(complete) {
            [results[0][lane], results[1][lane]] = collective.apply(lane, members(lane), &gathering.sources);
        }
        for index in 0..self.strands.len() {
            let strand = &mut self.strands[index];
            let Some(exchange) = strand.exchange().filter(|_| strand.mask & complete != 0) else { continue };
            let (mut released, left_waiting) = (strand.split_off(strand.mask & complete), strand.mask);
            for (target, values) in exchange.targets.into_iter().zip(&results) {
                self.write(target, values, released.active());
            }
            released.resume();
            if left_waiting == 0 {
                self.strands[index] = released;
            } else {
                self.strands.push(released);
            }
        }
        Ok(())
    }

    /// Marks the results that come from absent lanes, or from values that did.
    fn exchange_garbage(&mut self, collective: Collective, gathering: &Gathering, complete: Mask, device: &Device) {
        let (live, mut offered) = (self.live(), [CLEAN; 3]);
        let waiting = self.strands.iter().filter(|strand| strand.mask & complete != 0);
        let waiting = waiting.filter_map(|strand| Some((strand, strand.exchange()?)));
        for (strand, exchange) in waiting.clone() {
            for (all, source) in offered.iter_mut().zip(exchange.sources) {
                let marks = self.garbage.marks(source, &strand.frame);
                lanes::each(strand.mask).for_each(|lane| all[lane] = marks[lane]);
            }
        }
        let [values, lane_operands, _] = offered;
        for (strand, exchange) in waiting {
            let marks: Marks = std::array::from_fn(|lane| {
                let members = gathering.members[lane] as Mask & live;
                lane_operands[lane].or(match collective.source_lane(lane, &gathering.sources) {
                    Some(source) if members >> source & 1 == 1 => values[source],
                    Some(source) => {
                        let has_exited = live >> source & 1 == 0;
                        Some(Origin { line: device.line(&strand.frame), lane: source as u8, has_exited })
                    }
                    None => lanes::each(members).find_map(|member| values[member]),
                })
            });
            let active = Active { mask: strand.mask & complete, frame: &strand.frame };
            self.garbage.mark(exchange.targets[0], &marks, active);
            self.garbage.mark(exchange.targets[1], &lane_operands, active);
        }
    }
}
