//! Says why a thread trapped.
//!
//! Formatting a Rust panic in the kernel would link `core::fmt`, and cost every thread on a GPU 255 registers. So
//! `imf::thread::panic` only names three registers in a comment, and the message is read from memory here. That rests on
//! how `core` lays out `fmt::Arguments` and `Location`; what does not fit is left out.

use super::device::Device;
use super::strand::Strand;
use super::warp::Warp;
use crate::address::{Region, Space};
use crate::program::Reason;
use crate::{Error, ErrorKind, lanes};

impl Warp<'_> {
    #[cold]
    pub fn trap(&self, reason: &Reason, strand: &Strand, device: &Device) -> Error {
        let lane = lanes::first(strand.mask);
        let why = match reason {
            Reason::Text(text) => Some(text.to_string()),
            Reason::Panic(words) => panic(words.map(|word| self.read(word, strand.active(), device)[lane]), device),
            Reason::Unstated => self.panic_in_calls(strand, device),
        };
        let kind = ErrorKind::Trap { thread: self.thread(lane, device), block: device.block_index };
        self.blame_strand(kind, strand, device).with_detail(why.map(|why| format!(": {why}")).unwrap_or_default())
    }

    /// Under any other handler, the three words are the parameters of `core`'s `panic_fmt`, unless LLVM has dropped them.
    fn panic_in_calls(&self, strand: &Strand, device: &Device) -> Option<String> {
        let mut calls = strand.progress().map(|frame| (frame, &device.program.functions[frame.function]));
        let (frame, function) = calls.find(|(_, function)| function.name.contains("4core9panicking9panic_fmt"))?;
        let stack = &self.stacks[lanes::first(strand.mask)][frame.stack_start..];
        let words =
            function.params.iter().map(|param| Some(u64::from_le_bytes(stack[param.place.clone()].try_into().ok()?)));
        let words = words.collect::<Option<Vec<_>>>().and_then(|words| words.try_into().ok());
        let advice = "panicked; for its message and line, call `imf::thread::panic` in the panic handler";
        Some(words.and_then(|words| panic(words, device)).unwrap_or(advice.into()))
    }
}

/// From the two words of a `fmt::Arguments`, and the address of a `Location`.
fn panic([template, arguments, location]: [u64; 3], device: &Device) -> Option<String> {
    let from = |address| {
        let (region, offset) = Region::of(address);
        device.storage(Space::Global, region).get(offset..)
    };
    let text =
        |address, length: u64| Some(String::from_utf8_lossy(from(address)?.get(..usize::try_from(length).ok()?)?));
    let [file, length, position] =
        bytemuck::pod_read_unaligned::<[u64; 3]>(from(location)?.get(..24)?).map(u64::from_le);
    let place = format!("panicked at {}:{}:{}", text(file, length)?, position as u32, position >> 32);
    // A plain string has its length, and a set bit, in place of the arguments' address.
    let message = if arguments & 1 == 1 {
        text(template, arguments >> 1).map(String::from)
    } else {
        from(template).and_then(outline)
    };
    Some(message.map_or(place.clone(), |message| format!("{place}: {message}")))
}

/// A format string, with `{}` for each value.
fn outline(mut template: &[u8]) -> Option<String> {
    let mut text = Vec::new();
    loop {
        let length = match *template.split_off_first()? {
            0 => return String::from_utf8(text).ok(),
            length @ ..0x80 => length.into(),
            0x80 => u16::from_le_bytes(template.split_off(..2)?.try_into().ok()?).into(),
            // Its low bits say whether flags, a width, a precision and an index follow.
            placeholder @ 0xc0.. => {
                let fields = [4, 2, 2, 2].into_iter().enumerate().filter(|(bit, _)| placeholder >> bit & 1 == 1);
                template.split_off(..fields.map(|(_, bytes)| bytes).sum())?;
                text.extend(b"{}");
                0
            }
            _ => return None,
        };
        text.extend(template.split_off(..length)?);
    }
}
