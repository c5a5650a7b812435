//! A multiple of the square of a format's least subnormal, in signed limbs of 64 bits that are 32 bits apart. The spare bits
//! take the carries, so two such numbers add word by word, in any order. Ordinary terms reach few limbs, and only those
//! are visited.

use core::ops::Range;

use super::Storage;
use crate::formats::Precision;
use crate::target::hints::{element, element_mut, rolled_range};
use crate::team::Team;

/// The range of the format's products, and two limbs for what goes beyond.
pub(super) const LIMBS_F32: usize = 20;
pub(super) const LIMBS_F64: usize = 134;

/// Where the last limb stops, with room for 2^30 merges. That is over 2^74 times the largest product.
const CAPACITY: i64 = 1 << 31;

pub(super) const DIGIT: u64 = u32::MAX as u64;

/// A deposit moves a limb by under 2^32, so this many leave room for 2^30 merges too.
const MOST_LOAD: u32 = 1 << 20;

/// The words before the limbs. Each is a count, so that these add up too.
#[derive(Clone, Copy)]
pub(super) enum Mark {
    /// Words were added from outside, so any limb may be in use, and may need a carry.
    Scattered,
    Nan,
    PositiveInfinity,
    NegativeInfinity,
    /// The last limb has been cut down to [`CAPACITY`], so the sum is more than the limbs say.
    CutDown,
    /// The reverse.
    CutUp,
    AnyTerm,
    /// A term without a sign bit.
    Unsigned,
}

impl Mark {
    pub(super) const COUNT: usize = Self::Unsigned as usize + 1;
}

#[derive(Clone, Copy)]
#[repr(C)]
pub(super) struct Fixed<T: Storage> {
    words: T::Words,
    /// How far the limbs in use reach: down from the top, and up from the bottom. So zeros mean none. A mark
    /// takes the second to 1 at least, which tells at once that this is not empty.
    reach: [u16; 2],
    /// The deposits since the last carry.
    load: u32,
}

impl<T: Storage> Fixed<T> {
    pub(super) const LIMBS: u32 = (size_of::<T::Words>() / 8 - Mark::COUNT) as u32;

    /// The place of `T`'s least subnormal.
    pub(super) const ORIGIN: u32 = T::BIAS as u32 + T::FRACTION_BITS - 1;

    #[inline(always)]
    pub(super) fn new() -> Self {
        Self { words: T::empty(), reach: [0; 2], load: 0 }
    }

    /// Zero beyond the last.
    #[inline(always)]
    pub(super) fn limb(&self, index: u32) -> i64 {
        let word = Mark::COUNT + index.min(Self::LIMBS - 1) as usize;
        if index < Self::LIMBS { *element(self.words.as_ref(), word) } else { 0 }
    }

    #[inline(always)]
    pub(super) fn limb_mut(&mut self, index: u32) -> &mut i64 {
        element_mut(self.words.as_mut(), Mark::COUNT + index.min(Self::LIMBS - 1) as usize)
    }

    #[inline(always)]
    fn add_to_limb(&mut self, index: u32, addend: i64) {
        let limb = self.limb_mut(index);
        *limb = limb.wrapping_add(addend);
    }

    /// Every other limb is zero.
    #[inline(always)]
    pub(super) fn span(&self) -> Range<u32> {
        let [down, up] = if self.has(Mark::Scattered) { [u16::MAX; 2] } else { self.reach };
        Self::LIMBS.saturating_sub(down.into())..Self::LIMBS.min(up.into())
    }

    #[inline(always)]
    pub(super) fn widen_span(&mut self, limbs: Range<u32>) {
        let [down, up] = self.reach;
        self.reach = [down.max((Self::LIMBS - limbs.start) as u16), up.max(limbs.end as u16)];
    }

    #[inline(always)]
    pub(super) fn mark(&mut self, mark: Mark, holds: bool) {
        self.words.as_mut()[mark as usize] |= i64::from(holds);
        self.reach[1] = self.reach[1].max(holds.into());
    }

    #[inline(always)]
    pub(super) fn has(&self, mark: Mark) -> bool {
        self.words.as_ref()[mark as usize] != 0
    }

    /// A bit for each mark.
    #[inline(always)]
    fn marks(&self) -> u32 {
        let word = |mark: u32| *element(self.words.as_ref(), mark as usize % Mark::COUNT);
        rolled_range(Mark::COUNT as u32).fold(0, |bits, mark| bits | u32::from(word(mark) != 0) << mark)
    }

    #[inline(always)]
    fn add_marks(&mut self, mut bits: u32) {
        self.reach[1] = self.reach[1].max((bits != 0).into());
        while bits != 0 {
            *element_mut(self.words.as_mut(), bits.trailing_zeros() as usize % Mark::COUNT) = 1;
            bits &= bits - 1;
        }
    }

    /// Adds any `T`, or an `f64` that is a sum of up to 2^20 products of two.
    #[inline(always)]
    pub(super) fn add<F: Precision>(&mut self, x: F) {
        let (magnitude, is_negative) = (x.magnitude_code(), x.code() & F::SIGN_CODE != 0);
        if magnitude >= F::INFINITY_CODE {
            let infinity = if is_negative { Mark::NegativeInfinity } else { Mark::PositiveInfinity };
            return self.mark(if magnitude == F::INFINITY_CODE { infinity } else { Mark::Nan }, true);
        }
        if magnitude != 0 {
            let (digits, place) = Self::digits_and_place(x);
            self.deposit(is_negative, digits, place);
        }
    }

    /// |x| is the first × 2^the second. What lies below the first limb is all zeros.
    #[inline(always)]
    fn digits_and_place<F: Precision>(x: F) -> (u64, u32) {
        let (significand, place) = significand_and_place(x);
        let place = place as i32 + 2 * Self::ORIGIN as i32 - (F::BIAS + F::FRACTION_BITS as i32 - 1);
        (significand >> (-place).clamp(0, 63), place.max(0) as u32)
    }

    /// Adds the product of two finite numbers, from the halves of their significands.
    #[inline(always)]
    pub(super) fn add_product(&mut self, a: T, b: T) {
        let is_negative = (a.code() ^ b.code()) & T::SIGN_CODE != 0;
        let ((a, a_place), (b, b_place)) = (significand_and_place(a), significand_and_place(b));
        for part in rolled_range(T::pick(1, 4)) {
            let (a_shift, b_shift) = (32 * (part & 1), 32 * (part >> 1));
            let digits = (a >> a_shift & DIGIT) * (b >> b_shift & DIGIT);
            self.deposit(is_negative, digits, a_place + b_place + a_shift + b_shift);
        }
    }

    /// Adds ±digits × 2^place.
    #[inline(always)]
    pub(super) fn deposit(&mut self, is_negative: bool, digits: u64, place: u32) {
        let (first, [low, middle, high]) = Self::limbs_of(is_negative, digits, place);
        self.add_to_limb(first, low);
        self.add_to_limb(first + 1, middle);
        self.add_to_limb(first + 2, high);
        self.widen_span(first..first + 3);
        self.load = self.load.saturating_add(1);
        if self.load >= MOST_LOAD {
            core::hint::cold_path();
            self.carry();
        }
    }

    /// ±digits × 2^place as three limbs, and the index of the first.
    #[inline(always)]
    fn limbs_of(is_negative: bool, digits: u64, place: u32) -> (u32, [i64; 3]) {
        let (low, high) = ((digits & DIGIT) << (place % 32), (digits >> 32) << (place % 32));
        let signed = |digit: u64| if is_negative { -(digit as i64) } else { digit as i64 };
        ((place / 32).min(Self::LIMBS - 3), [signed(low & DIGIT), signed(low >> 32 | high & DIGIT), signed(high >> 32)])
    }

    /// Adds another. A [`carry`](Self::carry) must follow.
    #[inline(always)]
    pub(super) fn absorb(&mut self, other: &Self) {
        for index in each(other.span()) {
            self.add_to_limb(index, other.limb(index));
        }
        self.widen_span(other.span());
        self.add_marks(other.marks());
    }

    /// Becomes the sum of all the members', after a [`carry`](Self::carry).
    #[inline(always)]
    pub(super) fn join<G: Team>(&mut self) {
        self.add_marks(G::union(self.marks()));
        self.reach = G::greatest(self.reach.map(u32::from)).map(|reach| reach as u16);
        for index in each(self.span()) {
            let [low, high] = G::totals([self.limb(index) & 0xffff, self.limb(index) >> 16]);
            *self.limb_mut(index) = low.wrapping_add(high << 16);
        }
        self.carry();
    }

    #[inline(always)]
    pub(super) fn is_empty(&self) -> bool {
        self.reach[1] == 0 && !self.has(Mark::Scattered)
    }

    /// Hands `visit` each word that may not be zero, with its index.
    #[inline(always)]
    pub(super) fn each_word(&self, mut visit: impl FnMut(usize, i64)) {
        let marks = self.marks();
        for mark in rolled_range(Mark::COUNT as u32) {
            visit(mark as usize, (marks >> mark & 1).into());
        }
        for index in each(self.span()) {
            visit(Mark::COUNT + index as usize, self.limb(index));
        }
    }

    /// The same for the words of a finite x.
    #[inline(always)]
    pub(super) fn each_word_of(x: T, visit: &mut impl FnMut(usize, i64)) {
        if x.magnitude_code() != 0 {
            let (digits, place) = Self::digits_and_place(x);
            let (first, [low, middle, high]) = Self::limbs_of(x.code() & T::SIGN_CODE != 0, digits, place);
            visit(Mark::COUNT + first as usize, low);
            visit(Mark::COUNT + first as usize + 1, middle);
            visit(Mark::COUNT + first as usize + 2, high);
        }
    }

    /// Brings each limb within ±2^31, so that the highest one that is not zero has the number's sign.
    #[inline(always)]
    pub(super) fn carry(&mut self) {
        let span = self.span();
        self.carry_from(-1 << 31, span.clone());
        self.widen_span(span.start..span.end + u32::from(self.limb(span.end) != 0));
        (self.words.as_mut()[Mark::Scattered as usize], self.load) = (0, 0);
        let top = self.limb(Self::LIMBS - 1);
        if !(-CAPACITY..=CAPACITY).contains(&top) {
            *self.limb_mut(Self::LIMBS - 1) = top.clamp(-CAPACITY, CAPACITY);
            self.mark(Mark::CutDown, top > 0);
            self.mark(Mark::CutUp, top < 0);
        }
    }

    /// Brings these limbs, but for the very last, among the 2^32 values from `least` up. The next one takes the carry.
    #[inline(always)]
    pub(super) fn carry_from(&mut self, least: i64, limbs: Range<u32>) {
        let (end, mut carry) = (limbs.end.min(Self::LIMBS - 1), 0i64);
        for index in each(limbs.start..end) {
            let limb = self.limb(index).wrapping_add(carry);
            carry = limb.wrapping_sub(least) >> 32;
            *self.limb_mut(index) = limb.wrapping_sub(carry << 32);
        }
        self.add_to_limb(end, carry);
    }
}

/// The indices of some limbs, which are too few to be worth unrolling.
#[inline(always)]
pub(super) fn each(limbs: Range<u32>) -> impl Iterator<Item = u32> {
    rolled_range(limbs.end.saturating_sub(limbs.start)).map(move |offset| limbs.start + offset)
}

/// |x| is the first × 2^the second, in least subnormals.
#[inline(always)]
fn significand_and_place<F: Precision>(x: F) -> (u64, u32) {
    let place = ((x.magnitude_code() >> F::FRACTION_BITS) as u32).saturating_sub(1);
    (x.magnitude_code() - (u64::from(place) << F::FRACTION_BITS), place)
}
