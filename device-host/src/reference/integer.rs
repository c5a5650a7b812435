//! Integer operations, in wide integers or one bit at a time.

use super::packed::Lane;
use crate::Word;

/// The signed number of `width` bits that is congruent to `value`.
pub fn wrap(value: i64, width: u32) -> i64 {
    (value + (1 << (width - 1))).rem_euclid(1 << width) - (1 << (width - 1))
}

/// The nearest `i32`.
pub fn clamp_i32(value: i64) -> i32 {
    value.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}

/// c plus the products of a's lanes with those of b from lane `FIRST` on, wrapping.
pub fn dot<A: Lane, B: Lane, const FIRST: u32, T: Word + Into<i64>>(a: T, b: T, c: T) -> T {
    let product = |lane| A::read(a.into() as u32, lane) * B::read(b.into() as u32, FIRST + lane);
    T::from_word((c.into() + (0..32 / A::WIDTH).map(product).sum::<i64>()) as u64)
}

/// |x - y| + z, wrapping.
pub fn sad<T: Into<i64>>(x: T, y: T, z: u32) -> u32 {
    ((x.into() - y.into()).abs() + i64::from(z)) as u32
}

/// The upper half of the product, by long multiplication in 32-bit digits.
pub fn high_product<T: Word + Into<i128>>(x: T, y: T) -> T {
    let (x, y, digit): (i128, i128, i128) = (x.into(), y.into(), 1 << 32);
    let above_first_digit = x * y.div_euclid(digit) + (x * y.rem_euclid(digit)).div_euclid(digit);
    T::from_word((above_first_digit >> (T::KIND.width() - 32)) as u64)
}

/// The positions of the set bits, lowest first.
fn set_bits<T: Word>(x: T) -> impl Iterator<Item = u32> {
    (0..T::KIND.width()).filter(move |position| x.to_word() >> position & 1 == 1)
}

/// The bits in reverse order.
pub fn reverse<T: Word>(x: T) -> T {
    T::from_word(set_bits(x).map(|position| T::KIND.sign_bit() >> position).sum())
}

/// The number of set bits.
pub fn population<T: Word>(x: T) -> i32 {
    set_bits(x).count() as i32
}

/// The number of zeros above the highest set bit.
pub fn leading_zeros<T: Word>(x: T) -> i32 {
    (T::KIND.width() - set_bits(x).last().map_or(0, |position| position + 1)) as i32
}

/// The position of the lowest set bit, from 1.
pub fn first_set<T: Word>(x: T) -> i32 {
    set_bits(x).next().map_or(0, |position| position as i32 + 1)
}

/// The 32 bits of `high:low` from bit `start` up.
pub fn window(low: u32, high: u32, start: u32) -> u32 {
    let positions = set_bits(low).chain(set_bits(high).map(|position| position + 32));
    positions.filter(|position| (start..start + 32).contains(position)).map(|position| 1 << (position - start)).sum()
}

/// The bytes of x and y that three bits of each nibble choose.
pub fn byte_perm(x: u32, y: u32, selector: u32) -> u32 {
    let bytes = [x.to_le_bytes(), y.to_le_bytes()];
    u32::from_le_bytes([1, 16, 256, 4096].map(|nibble| bytes.as_flattened()[(selector / nibble % 8) as usize]))
}
