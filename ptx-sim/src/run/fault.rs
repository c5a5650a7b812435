//! Says where a failure happened: the line, the thread, and the buffer or array.

use super::warp::{Frame, Strand, Warp};
use super::{Device, coordinates};
use crate::address::{Region, place_in};
use crate::{Error, ErrorKind, lanes};

/// A failure in one lane of the running instruction.
pub struct Fault {
    kind: ErrorKind,
    lane: usize,
}

impl ErrorKind {
    pub(super) fn in_lane(self, lane: usize) -> Fault {
        Fault { kind: self, lane }
    }
}

impl Warp<'_> {
    #[cold]
    pub fn blame(&self, Fault { kind, lane }: Fault, line: u32, device: &Device) -> Error {
        let place = match kind {
            ErrorKind::BadAddress { address, .. } | ErrorKind::Misaligned { address, .. } => device.describe(address),
            _ => None,
        };
        let thread = coordinates((self.first_thread + lane) as u64, device.launch.block);
        kind.at(line).at_place(place).in_thread(thread, device.block_index)
    }

    pub fn blame_strand(&self, kind: ErrorKind, strand: &Strand, device: &Device) -> Error {
        self.blame(kind.in_lane(lanes::first(strand.mask)), device.line(&strand.frame), device)
    }
}

impl Device<'_> {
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
