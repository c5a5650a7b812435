//! Lets the lanes of a warp go on from shuffles and votes.
//!
//! As on hardware, nobody waits for a thread that has exited.

use super::device::Device;
use super::garbage::{Cause, Origin};
use super::strand::{Active, State, Strand};
use super::warp::Warp;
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
                checker.races.order.meet_in_warp(self.first_thread, gathering.members[lane] as Mask, orders_writes);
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
        let live = self.live();
        if self.garbage.is_empty()
            && lanes::each(complete).all(|lane| gathering.members[lane] as Mask & live == Mask::MAX)
        {
            return;
        }
        let waiting = self.strands.iter().filter(|strand| strand.mask & complete != 0);
        let waiting = waiting.filter_map(|strand| Some((strand, strand.exchange()?)));
        let (mut offered, mut undefined) = ([None; WARP_SIZE], 0);
        for (strand, exchange) in waiting.clone() {
            for lane in lanes::each(self.garbage.lanes(exchange.sources[0], &strand.frame) & strand.mask) {
                (offered[lane], undefined) =
                    (self.garbage.origin(exchange.sources[0], &strand.frame, lane), undefined | 1 << lane);
            }
        }
        for (strand, exchange) in waiting {
            let (active, line) =
                (Active { mask: strand.mask & complete, frame: &strand.frame }, device.line(&strand.frame));
            let (mut results, mut predicates) = (Vec::new(), Vec::new());
            for lane in lanes::each(active.mask) {
                let members = gathering.members[lane] as Mask & live;
                let choice = self.garbage.origin(exchange.sources[1], active.frame, lane);
                let value = match collective.source_lane(lane, &gathering.sources) {
                    Some(source) if members >> source & 1 == 1 => offered[source],
                    Some(source) if live >> source & 1 == 1 => {
                        Some(Origin { line, cause: Cause::OutsideMask(source as u8) })
                    }
                    Some(source) => Some(Origin { line, cause: Cause::Exited(source as u8) }),
                    None => lanes::each(members & undefined).next().and_then(|member| offered[member]),
                };
                results.extend(choice.or(value).map(|origin| (lane, origin)));
                predicates.extend(choice.map(|origin| (lane, origin)));
            }
            self.garbage.mark(exchange.targets[0], &results, active);
            self.garbage.mark(exchange.targets[1], &predicates, active);
        }
    }
}
