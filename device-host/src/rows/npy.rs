//! The header of a `.npy` file, within limits. Its parser recurses, and takes twice as long for each level of nesting.

use std::fs::File;
use std::io::Read;
use std::path::Path;

use anyhow::{Context, Result, bail, ensure};
use npyz::NpyHeader;
use py_literal::Value;

const MAGIC: &[u8; 6] = b"\x93NUMPY";

/// The most bytes in a header, as NumPy has it.
const LONGEST: u64 = 10_000;

/// The most brackets around a value: enough for a field's shape in a record within a record.
const DEEPEST: usize = 6;

pub(super) fn is_npy(path: &Path) -> bool {
    // A pipe must not lose its first bytes to this look.
    let mut magic = [0; 6];
    path.is_file() && File::open(path).and_then(|mut file| file.read_exact(&mut magic)).is_ok() && &magic == MAGIC
}

/// The header, and where the values start.
pub(super) fn header(path: &Path) -> Result<(NpyHeader, u64)> {
    let mut start = Vec::new();
    File::open(path)?.take(12 + LONGEST).read_to_end(&mut start)?;
    let (length, rest) = match start.strip_prefix(MAGIC).context("it is not a .npy file, as the others are")? {
        [1, _, a, b, rest @ ..] => (u32::from_le_bytes([*a, *b, 0, 0]), rest),
        [_, _, a, b, c, d, rest @ ..] => (u32::from_le_bytes([*a, *b, *c, *d]), rest),
        _ => bail!("it ends within its header"),
    };
    ensure!(u64::from(length) <= LONGEST, "its header states a length of {length} bytes, and the limit is {LONGEST}");
    let text = rest.get(..length as usize).context("it ends within its header")?;
    check_nesting(text)?;
    check_shape(text)?;
    Ok((NpyHeader::from_reader(&start[..])?, (start.len() - rest.len() + text.len()) as u64))
}

/// Counts the brackets outside strings, and refuses the forms of string that would hide where one ends.
fn check_nesting(mut text: &[u8]) -> Result<()> {
    let (mut depth, mut quote) = (0usize, None);
    while let [byte, rest @ ..] = text {
        text = rest;
        match (quote, byte, rest) {
            (Some(_), b'\\', [b'N', ..]) | (None, b'\'', [b'\'', b'\'', ..]) | (None, b'"', [b'"', b'"', ..]) => {
                bail!("its header has a form of string that NumPy does not write")
            }
            (Some(_), b'\\', [_, rest @ ..]) => text = rest,
            (Some(opening), ..) => quote = quote.filter(|_| byte != opening),
            (None, b'\'' | b'"', _) => quote = Some(byte),
            (None, b'{', _) if depth > 0 => bail!("its header has a dictionary or a set within another"),
            (None, b'(' | b'[' | b'{', _) => depth += 1,
            (None, b')' | b']' | b'}', _) => depth = depth.saturating_sub(1),
            _ => {}
        }
        ensure!(depth <= DEEPEST, "its header nests more than {DEEPEST} brackets, which is the limit");
    }
    Ok(())
}

/// `npyz` multiplies the lengths unchecked. Any other fault is left for it to name.
fn check_shape(text: &[u8]) -> Result<()> {
    let Ok(Value::Dict(entries)) = String::from_utf8_lossy(text).trim_end().parse() else { return Ok(()) };
    for (_, shape) in entries.iter().filter(|(key, _)| key.as_string().is_some_and(|key| key == "shape")) {
        let lengths = shape.as_tuple().or(shape.as_list()).into_iter().flatten().filter_map(Value::as_integer);
        let count = lengths.map(u64::try_from).try_fold(1u64, |count, length| count.checked_mul(length.ok()?.max(1)));
        ensure!(count.is_some(), "its shape, {shape}, is that of no array");
    }
    Ok(())
}
