//! Rows of arguments: edges, evenly spaced values and seeded random ones.

use fastrand::Rng;
use imf_catalogue::digest;

use crate::value::{from_f64, to_f64};
use crate::{Function, Kind};

/// The values at which implementations break: each format's limits, small integers and ties, with their neighbours.
pub fn edges(kind: Kind) -> Vec<u64> {
    if kind.lane() != kind {
        let lanes = edges(kind.lane());
        let other = |index: usize| lanes[(index * 7 + 3) % lanes.len()];
        return (0..lanes.len()).flat_map(|i| [lanes[i] | other(i) << 16, other(i) | lanes[i] << 16]).collect();
    }
    let mut words = Vec::new();
    if let Some(fraction) = kind.fraction_bits() {
        let infinity = from_f64(kind, f64::INFINITY);
        let exponents =
            [-150, -149, -134, -133, -126, -25, -24, -14, 7, 8, 11, 15, 16, 23, 24, 31, 32, 52, 53, 63, 64, 128];
        // Where imf's guard against subnormals cancels its argument, and where it last moves it.
        let guarded = [-969, -916, -102, -78];
        let powers = exponents.into_iter().chain(guarded).map(|exponent| 2f64.powi(exponent));
        let values = [0.5, 1.0, 1.5, 2.0, 2.5, 3.0, 65520.0].into_iter().chain(powers);
        let centres = values.map(|value| from_f64(kind, value)).chain([1, 1 << fraction, infinity]);
        words.extend(centres.flat_map(|word| [word.saturating_sub(1), word, word + 1]));
        words.extend([infinity | 1 << (fraction - 1), kind.mask() >> 1]);
        words.extend(words.clone().into_iter().map(|word| word | kind.sign_bit()));
    } else {
        let powers = [0, 1, 5, 7, 8, 11, 15, 16, 23, 24, 31, 32, 53, 63].map(|power| 1u64 << power);
        words.extend(powers.into_iter().flat_map(|word| [word - 1, word, word + 1]));
        words.extend([0x7f7f_7f7f, 0x8080_8080, 0x7fff_7fff, 0x8000_8000, 0x7fff_8000, 0x00ff_00ff]);
        words.extend(words.clone().into_iter().map(u64::wrapping_neg));
    }
    words.iter_mut().for_each(|word| *word &= kind.mask());
    words.sort_unstable();
    words.dedup();
    words
}

/// `count` rows drawn uniformly from the function's typical ranges.
pub fn typical(function: &Function, count: usize) -> Vec<u64> {
    let rng = &mut Rng::with_seed(0);
    let positions = (0..count).flat_map(|_| 0..function.arguments.len());
    positions.map(|position| typical_word(function, position, rng)).collect()
}

fn typical_word(function: &Function, position: usize, rng: &mut Rng) -> u64 {
    let kind = function.arguments[position];
    let (low, high) = function.typical.get(position).copied().unwrap_or((0.1, 10.0));
    let mut lane = || from_f64(kind.lane(), low + (high - low) * rng.f64());
    if kind.lane() == kind { lane() } else { lane() | lane() << 16 }
}

/// The rows of the digest.
pub fn digest_rows(function: &Function) -> Vec<u64> {
    let row = |case| function.arguments.iter().enumerate().map(move |(at, &kind)| digest::argument(kind, case, at));
    (0..digest::CASES).flat_map(row).collect()
}

/// The function's own hard cases, the edges, and `count` rows each of spaced and random values. A single 16-bit
/// argument gets all its values instead, and so does each lane of a single pair.
pub fn standard(function: &Function, count: usize, seed: u64) -> Vec<u64> {
    let kinds = function.arguments;
    match kinds {
        [] => return Vec::new(),
        [kind] if kind.width() <= 16 => return (0..=kind.mask()).collect(),
        [Kind::F16x2 | Kind::Bf16x2] => return (0..1 << 16).map(pair_with_low_lane).collect(),
        _ => {}
    }
    let rng = &mut Rng::with_seed(seed);
    let mut rows = edge_rows(kinds, 4 * count, rng);
    for row in 0..count as u64 {
        // Each argument steps through its bit patterns at its own pace.
        let spaced =
            |(kind, pace): (&Kind, u64)| ((kind.mask() / count as u64) | 1).wrapping_mul(row * pace) & kind.mask();
        rows.extend(kinds.iter().zip([1, 37, 1021, 7, 211]).map(spaced));
    }
    if let Some(shape) = function.shape {
        rows.chunks_mut(kinds.len()).for_each(shape);
    }
    (0..count).for_each(|_| rows.extend(random_row(function, rng)));
    rows.extend((function.cases)());
    rows
}

/// As the low lane takes every value, so does the high one, in an unrelated order.
pub fn pair_with_low_lane(low: u64) -> u64 {
    low | ((low * 40_503 + 12_345) & 0xffff) << 16
}

/// Every combination of the edges, or of the most special ones and then `limit` random combinations.
fn edge_rows(kinds: &[Kind], limit: usize, rng: &mut Rng) -> Vec<u64> {
    let all: Vec<_> = kinds.iter().map(|&kind| edges(kind)).collect();
    if all.iter().map(Vec::len).product::<usize>() <= limit.max(1000) {
        return combinations(&all);
    }
    let special = [0.0, -0.0, 1.0, -1.0, f64::INFINITY, f64::NEG_INFINITY, f64::NAN];
    let special: Vec<_> = kinds.iter().map(|&kind| special.map(|value| from_f64(kind, value)).to_vec()).collect();
    let mut rows = combinations(&special);
    rows.extend((0..limit).flat_map(|_| &all).map(|words| words[rng.usize(..words.len())]));
    rows
}

fn combinations(choices: &[Vec<u64>]) -> Vec<u64> {
    let extend = |rows: Vec<Vec<u64>>, words: &Vec<u64>| {
        rows.iter().flat_map(|row| words.iter().map(move |&word| [&row[..], &[word]].concat())).collect()
    };
    choices.iter().fold(vec![Vec::new()], extend).concat()
}

/// One random row. Some have arguments that nearly cancel.
pub fn random_row(function: &Function, rng: &mut Rng) -> Vec<u64> {
    let kinds = function.arguments;
    let all_typical = rng.u8(..4) == 0;
    let word = |(position, &kind)| {
        if all_typical || rng.u8(..6) == 0 { typical_word(function, position, rng) } else { random_word(kind, rng) }
    };
    let mut row: Vec<u64> = kinds.iter().enumerate().map(word).collect();
    if let [.., before, last] = *kinds
        && before == last
        && rng.u8(..6) == 0
    {
        let partner = match row[..] {
            [a, b, _] if last.fraction_bits().is_some() => from_f64(last, to_f64(last, a) * to_f64(last, b)),
            _ => row[0],
        };
        row[kinds.len() - 1] = nudge(last, partner ^ (rng.u64(..) & last.sign_bit()), rng);
    }
    if let Some(shape) = function.shape {
        shape(&mut row);
    }
    row
}

/// Moves a word up or down, by a distance of any order of magnitude up to a few binades.
pub fn nudge(kind: Kind, word: u64, rng: &mut Rng) -> u64 {
    let reach = 1i64 << rng.u32(..kind.fraction_bits().unwrap_or(2) + 2);
    word.wrapping_add_signed(rng.i64(-reach..=reach)) & kind.mask()
}

fn random_word(kind: Kind, rng: &mut Rng) -> u64 {
    if kind.lane() != kind {
        return random_word(kind.lane(), rng) | random_word(kind.lane(), rng) << 16;
    }
    let (Some(fraction), Some(bias)) = (kind.fraction_bits(), kind.bias()) else {
        let magnitude = (random_digits(rng) & kind.mask()) >> if rng.bool() { 0 } else { rng.u32(..kind.width()) };
        return if rng.bool() { magnitude } else { magnitude.wrapping_neg() & kind.mask() };
    };
    let sign = rng.u64(..) & kind.sign_bit();
    let exponent = match rng.u8(..10) {
        0 => return sign | nudge(kind, from_f64(kind, 1.0), rng),
        1 => [rng.i32(0..3), 2 * bias - rng.i32(0..3)][rng.usize(..2)],
        2..4 => rng.i32(0..=2 * bias),
        4..6 => (bias + rng.i32(-66..66)).clamp(0, 2 * bias),
        _ => bias + rng.i32(-6..11),
    };
    sign | (exponent as u64) << fraction | random_digits(rng) & ((1 << fraction) - 1)
}

/// Random bits. Half end in a run that makes a tie, or a near tie, when rounded at some position.
fn random_digits(rng: &mut Rng) -> u64 {
    let bits = rng.u64(..);
    let position = rng.u32(..54);
    if rng.bool() { bits } else { ((bits | 1) << position).wrapping_add_signed(rng.i64(-1..=1)) }
}
