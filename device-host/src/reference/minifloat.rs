//! The narrowest formats, by searching the list of their values. Every quantity here is exact in `f64`.

use imf_catalogue::Word;

use crate::value::from_f64;

/// A format's values.
#[derive(Clone, Copy)]
pub struct Values {
    exponent_bits: u32,
    fraction_bits: u32,
    /// The last code that rounding gives. If that is an infinity, it counts as the next power of two.
    last: u32,
}

#[allow(missing_docs, non_upper_case_globals)]
impl Values {
    pub const f8e4m3: Self = Self { exponent_bits: 4, fraction_bits: 3, last: 0x7e };
    pub const f8e5m2: Self = Self { exponent_bits: 5, fraction_bits: 2, last: 0x7b };
    pub const f6e2m3: Self = Self { exponent_bits: 2, fraction_bits: 3, last: 0x1f };
    pub const f6e3m2: Self = Self { exponent_bits: 3, fraction_bits: 2, last: 0x1f };
    pub const f4e2m1: Self = Self { exponent_bits: 2, fraction_bits: 1, last: 0x7 };
    pub const f16: Self = Self { exponent_bits: 5, fraction_bits: 10, last: 0x7c00 };
    pub const bf16: Self = Self { exponent_bits: 8, fraction_bits: 7, last: 0x7f80 };
    pub const tf32: Self = Self { exponent_bits: 8, fraction_bits: 10, last: 0x3_fc00 };
}

impl Values {
    fn sign(self) -> u32 {
        1 << (self.exponent_bits + self.fraction_bits)
    }

    fn slot(self) -> u32 {
        (self.exponent_bits + self.fraction_bits + 1).next_power_of_two()
    }

    fn size(self, code: u32) -> f64 {
        let (exponent, unit) = ((code >> self.fraction_bits) as i32, 1 << self.fraction_bits);
        let significand = f64::from(code % unit) / f64::from(unit) + if exponent == 0 { 0.0 } else { 1.0 };
        significand * 2f64.powi(exponent.max(1) + 1 - (1 << (self.exponent_bits - 1)))
    }

    /// The value of the code in the low bits, for a format of eight bits or fewer.
    pub fn value(self, code: u32) -> f32 {
        let size = match code % self.sign() {
            0x7c if self.exponent_bits == 5 => f32::INFINITY,
            magnitude if magnitude > self.last => f32::NAN,
            magnitude => self.size(magnitude) as f32,
        };
        if code & self.sign() == 0 { size } else { -size }
    }

    /// The value of a pack's lane.
    pub fn lane(self, pack: u32, lane: u32) -> f32 {
        self.value(pack >> (lane * self.slot()))
    }

    /// The code toward zero from x, or the next if `goes_up` of that code and of how far x is toward the next.
    fn round(self, x: f64, goes_up: impl Fn(u32, f64) -> bool) -> u32 {
        if x.is_nan() {
            return self.sign() - 1;
        }
        let (mut below, mut above) = (0, self.last + 1);
        while above - below > 1 {
            let middle = below.midpoint(above);
            *if self.size(middle) <= x.abs() { &mut below } else { &mut above } = middle;
        }
        let share = (x.abs() - self.size(below)) / (self.size(above) - self.size(below));
        (below + u32::from(goes_up(below, share))).min(self.last) | if x.is_sign_negative() { self.sign() } else { 0 }
    }

    /// To nearest, ties to even.
    pub fn nearest(self, x: impl Into<f64>) -> u32 {
        self.round(x.into(), |below, share| share > 0.5 || share == 0.5 && below % 2 == 1)
    }

    /// To nearest, with the code after the last for an overflow.
    pub fn overflowing(self, x: f32) -> u32 {
        Self { last: self.last + 1, ..self }.nearest(x)
    }

    /// Away from zero with the chance that `random` gives.
    pub fn stochastic(self, x: f32, random: u32) -> u32 {
        self.round(x.into(), |_, share| share >= 1.0 - f64::from(random) / 2f64.powi(32))
    }

    /// The pack of the nearest values.
    pub fn pack(self, values: &[impl Into<f64> + Copy]) -> u32 {
        values.iter().rfold(0, |pack, &x| pack << self.slot() | self.nearest(x))
    }

    /// Each value and each tie, one binade past the last too, with both neighbours in `F` and both signs.
    pub fn boundaries<F: Word>(self) -> Vec<u64> {
        let codes = (0..self.last + (2 << self.fraction_bits)).step_by(1 + self.last as usize / 600);
        let centres = codes.flat_map(|code| [self.size(code), self.size(code).midpoint(self.size(code + 1))]);
        let words = centres.map(|x| from_f64(F::KIND, x)).flat_map(|word| [word.saturating_sub(1), word, word + 1]);
        words.flat_map(|word| [word, word | F::KIND.sign_bit()]).collect()
    }

    /// The boundaries, each with the random words on both sides of where it turns.
    pub fn chances(self) -> Vec<u64> {
        let around_turn = |word: u64| {
            let x = f32::from_bits(word as u32);
            let stays = |random: u32| self.stochastic(x, random) == self.stochastic(x, 0);
            let last = (0..32).rfold(0, |last, bit| if stays(last | 1 << bit) { last | 1 << bit } else { last });
            [word, last.into(), word, last.wrapping_add(1).into()]
        };
        self.boundaries::<f32>().into_iter().flat_map(around_turn).collect()
    }

    /// The scale of a microscaling block of such elements: by the specification's rule, or the least that holds `largest`
    /// without making an element too large for an `f32`.
    pub fn block_scale(self, largest: f32, up: bool) -> u32 {
        let (size, top, most) = (f64::from(largest.abs()), self.size(self.last), f64::from(f32::MAX));
        let last_binade = 2f64.powf(top.log2().floor());
        match (largest.is_finite(), up) {
            (false, _) => 255,
            (true, true) => {
                (0..255).find(|&code| size <= top * scale(code) || top * scale(code + 1) > most).unwrap_or(254)
            }
            (true, false) => (0..255).rfind(|&code| last_binade * scale(code) <= size).unwrap_or(0),
        }
    }
}

/// The value of an `f8e8m0`.
pub fn scale(code: u32) -> f64 {
    if code % 256 == 255 { f64::NAN } else { 2f64.powi((code % 256) as i32 - 127) }
}

/// The `f8e8m0` toward zero from x, or away.
pub fn to_scale(x: f32, up: bool) -> u32 {
    let size = f64::from(x.abs());
    match (x.is_nan(), up) {
        (true, _) => 255,
        (false, true) => (0..255).find(|&code| scale(code) >= size).unwrap_or(254),
        (false, false) => (0..255).rfind(|&code| scale(code) <= size).unwrap_or(0),
    }
}

/// Each power of two with its neighbours.
pub fn scale_boundaries() -> Vec<u64> {
    let words = (-149..128).map(|exponent| u64::from((2f64.powi(exponent) as f32).to_bits()));
    words.flat_map(|word| [word - 1, word, word + 1]).collect()
}

/// x as a tf32, going up if `goes_up` of whether the value below is odd, and of how far x is toward the next.
pub fn tf32(x: f32, goes_up: fn(bool, f64) -> bool) -> f32 {
    f32::from_bits(Values::tf32.round(x.into(), |below, share| goes_up(below % 2 == 1, share)) << 13)
}

/// The scale of an NVFP4 block.
pub fn nvfp4_scale(tensor_scale: f32, largest: f32, up: bool) -> u32 {
    if !(largest.is_finite() && tensor_scale > 0.0 && (6.0 * tensor_scale).is_finite()) {
        return Values::f8e4m3.nearest(f32::NAN);
    }
    let ideal = largest.abs() / (6.0 * tensor_scale);
    let code =
        if up { Values::f8e4m3.round(ideal.into(), |_, share| share > 0.0) } else { Values::f8e4m3.nearest(ideal) };
    (0..=code).rfind(|&code| (Values::f8e4m3.value(code) * tensor_scale * 6.0).is_finite()).unwrap_or(0)
}

/// A pair of an NVFP4 block.
pub fn nvfp4_encode(tensor_scale: f32, values: [f32; 2], scale: u32) -> u32 {
    let step = Values::f8e4m3.value(scale) * tensor_scale;
    Values::f4e2m1.pack(&values.map(|x| if step == 0.0 { x * 0.0 } else { x / step }))
}

#[cfg(test)]
mod tests {
    use super::*;

    #[test]
    fn the_largest_and_least_values_are_the_specifications() {
        let formats = [Values::f8e4m3, Values::f8e5m2, Values::f6e2m3, Values::f6e3m2, Values::f4e2m1];
        assert_eq!(formats.map(|format| format.value(format.last)), [448.0, 57344.0, 7.5, 28.0, 6.0]);
        assert_eq!(formats.map(|format| 1.0 / format.value(1)), [512.0, 65536.0, 8.0, 16.0, 2.0]);
    }
}
