//! A warp's worth of values, and sets of its lanes.

pub const WARP_SIZE: usize = 32;

/// One register across a warp. Bits above the register's width are junk, so every reader truncates.
pub type Lanes = [u64; WARP_SIZE];

/// A set of lanes, lane 0 in the lowest bit.
pub type Mask = u32;

/// The lanes of `mask`, lowest first.
pub fn each(mut mask: Mask) -> impl Iterator<Item = usize> {
    std::iter::from_fn(move || {
        let lane = (mask != 0).then(|| first(mask));
        mask &= mask.wrapping_sub(1);
        lane
    })
}

/// The lowest lane of a mask that is not empty.
pub fn first(mask: Mask) -> usize {
    mask.trailing_zeros() as usize % WARP_SIZE
}

/// The lanes of `mask` that pass `test`.
pub fn filter(mask: Mask, test: impl Fn(usize) -> bool) -> Mask {
    each(mask).fold(0, |passed, lane| passed | Mask::from(test(lane)) << lane)
}

/// Each distinct value among the lanes of `mask`, with the lanes that have it.
pub fn by_value<T: PartialEq>(mut mask: Mask, value_of: impl Fn(usize) -> T) -> impl Iterator<Item = (T, Mask)> {
    std::iter::from_fn(move || {
        let value = value_of(each(mask).next()?);
        // A loop over every lane can be vectorised.
        let is_uniform = mask == Mask::MAX && (0..WARP_SIZE).fold(true, |all, lane| all & (value_of(lane) == value));
        let alike = if is_uniform { mask } else { filter(mask, |lane| value_of(lane) == value) };
        mask &= !alike;
        Some((value, alike))
    })
}

/// The lanes in which a predicate holds.
pub fn truth(predicate: &Lanes) -> Mask {
    predicate.iter().rev().fold(0, |mask, &value| mask << 1 | value as Mask & 1)
}

pub fn copy(target: &mut Lanes, source: &Lanes, mask: Mask) {
    if mask == Mask::MAX {
        *target = *source;
    } else {
        each(mask).for_each(|lane| target[lane] = source[lane]);
    }
}
