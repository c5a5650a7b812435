//! Operations on the lanes of a word, one lane at a time in wide integers.

use crate::Word;

/// An integer type that packs into a word.
pub trait Lane {
    /// The width in bits.
    const WIDTH: u32;
    /// The least and the greatest value.
    const RANGE: (i64, i64);

    /// The value of one lane of a word; lane 0 is the lowest.
    fn read(word: u32, lane: u32) -> i64;
}

macro_rules! lanes {
    ($($type:ident),+) => {$(
        impl Lane for $type {
            const WIDTH: u32 = $type::BITS;
            const RANGE: (i64, i64) = ($type::MIN as i64, $type::MAX as i64);

            fn read(word: u32, lane: u32) -> i64 {
                ((word >> (lane * Self::WIDTH)) as $type).into()
            }
        }
    )+};
}

lanes!(i8, u8, i16, u16);

/// The formula's value in each lane, lowest first.
fn each_lane<L: Lane, const N: usize, T>(words: [u32; N], formula: impl Fn([i64; N]) -> T) -> impl Iterator<Item = T> {
    (0..32 / L::WIDTH).map(move |lane| formula(words.map(|word| L::read(word, lane))))
}

/// The formula in each lane, wrapped to the lane's width.
pub fn lanewise<L: Lane, const N: usize>(words: [u32; N], formula: impl Fn([i64; N]) -> i64) -> u32 {
    let placed = |(value, lane): (i64, u32)| (value.rem_euclid(1 << L::WIDTH) as u32) << (lane * L::WIDTH);
    each_lane::<L, N, _>(words, formula).zip(0..).map(placed).sum()
}

/// The formula in each lane, clamped to the lane's range.
pub fn saturated<L: Lane, const N: usize>(words: [u32; N], formula: fn([i64; N]) -> i64) -> u32 {
    lanewise::<L, N>(words, |lanes| formula(lanes).clamp(L::RANGE.0, L::RANGE.1))
}

/// The sum of the formula over the lanes.
pub fn total<L: Lane, const N: usize>(words: [u32; N], formula: fn([i64; N]) -> i64) -> u32 {
    each_lane::<L, N, _>(words, formula).sum::<i64>() as u32
}

/// 1 in each lane where the relation holds.
pub fn flags<L: Lane, const N: usize>(words: [u32; N], relation: fn([i64; N]) -> bool) -> u32 {
    lanewise::<L, N>(words, |lanes| relation(lanes).into())
}

/// All ones in each lane where the relation holds.
pub fn masks<L: Lane, const N: usize>(words: [u32; N], relation: fn([i64; N]) -> bool) -> u32 {
    lanewise::<L, N>(words, |lanes| -i64::from(relation(lanes)))
}

/// The half of a where the relation holds and of b elsewhere, then the relation in the high and in the low half.
pub fn choose<L: Lane>(a: u32, b: u32, relation: fn([i64; 2]) -> bool) -> (u32, bool, bool) {
    let holds = |lane| relation([L::read(a, lane), L::read(b, lane)]);
    (lanewise::<L, 2>([a, b], |[a, b]| if relation([a, b]) { a } else { b }), holds(1), holds(0))
}

/// The formula on whole words.
pub fn whole<T: Word + Into<i64>, const N: usize>(words: [T; N], formula: fn([i64; N]) -> i64) -> T {
    T::from_word(formula(words.map(Into::into)) as u64)
}
