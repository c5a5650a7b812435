//! How long a warp's read of a table holds the first-level cache. No constant here is fitted.

use std::collections::BTreeSet;

/// The cache delivers one line's worth of bytes in a cycle, each from a different bank.
const LINE_BYTES: u64 = 128;
const BANK_BYTES: u64 = 4;
/// Lines are looked up in this many banks of tags at once.
const TAG_BANKS: u64 = 4;

/// The cycles of a load of `bytes` from each lane's address, if every line is in the cache.
///
/// Lanes go in groups whose data would fill a line: the whole warp for 4 bytes, a quarter for 16. A group takes a cycle for
/// each different word that it wants from its busiest bank.
pub fn cache_cycles(bytes: usize, addresses: &[Option<u64>; 32]) -> usize {
    let width = (bytes as u64).max(BANK_BYTES);
    let lanes = LINE_BYTES / width;
    let data = addresses.chunks(lanes as usize).map(|group| busiest_bank(group, width, lanes)).sum();
    busiest_bank(addresses, LINE_BYTES, TAG_BANKS).max(data)
}

fn busiest_bank(addresses: &[Option<u64>], width: u64, banks: u64) -> usize {
    let words: BTreeSet<u64> = addresses.iter().flatten().map(|address| address / width).collect();
    (0..banks).map(|bank| words.iter().filter(|&word| word % banks == bank).count()).max().unwrap_or(0)
}
