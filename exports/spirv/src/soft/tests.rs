//! Against the processor's own arithmetic.

use std::cmp::Ordering;

use fastrand::Rng;

use super::*;

/// Special values, and numbers of every size. Half have few digits, which makes ties.
fn number(rng: &mut Rng) -> f64 {
    let digits = (rng.u64(..) << (rng.u32(..52) * rng.u32(..2))).wrapping_sub(rng.u64(..2)) % (1 << 52);
    let biased = match rng.u8(..8) {
        0 => return [0.0, -0.0, 1.0, f64::MAX, f64::INFINITY, f64::NEG_INFINITY, f64::NAN][rng.usize(..7)],
        1 => rng.u64(..2),
        2 => rng.u64(860..1160),
        3 | 4 => rng.u64(..2047),
        _ => rng.u64(990..1090),
    };
    f64::from_bits(rng.u64(..) & SIGN | biased << 52 | digits)
}

#[test]
fn every_operation_is_the_processors() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..500_000 {
        let (a, b) = (number(rng), number(rng));
        let cancelling = f64::from_bits((-a * b).to_bits().wrapping_add_signed(rng.i64(-2..=2) << rng.u32(..54)));
        let c = if rng.bool() { number(rng) } else { cancelling };
        let (x, y, z) = (a.to_bits(), b.to_bits(), c.to_bits());
        let results = [
            ("fma", soft_fma(x, y, z), a.mul_add(b, c)),
            ("sum", soft_fma(x, ONE, y), a + b),
            ("divide", soft_divide(x, y), a / b),
            ("sqrt", soft_sqrt(x), a.sqrt()),
            ("fabs", soft_fabs(x), a.abs()),
            ("copysign", soft_copysign(x, y), a.copysign(b)),
            ("rint", soft_rint(x), a.round_ties_even()),
            ("floor", soft_floor(x), a.floor()),
            ("ceil", soft_ceil(x), a.ceil()),
            ("trunc", soft_trunc(x), a.trunc()),
            ("from_single", soft_from_single((a as f32).to_bits()), (a as f32).into()),
            ("to_single", f64::from(f32::from_bits(soft_to_single(x))).to_bits(), (a as f32).into()),
            ("from_signed", soft_from_signed(x as i64 >> (y % 64)), (x as i64 >> (y % 64)) as f64),
            ("from_unsigned", soft_from_unsigned(x), x as f64),
        ];
        for (name, found, expected) in results {
            assert!(found == expected.to_bits() || is_nan(found) && expected.is_nan(), "{name}({a:e}, {b:e}, {c:e})");
        }
        let orders = [Some(Ordering::Equal), Some(Ordering::Greater), Some(Ordering::Less), None];
        assert_eq!(orders[soft_compare(x, y).ilog2() as usize], a.partial_cmp(&b), "{a:e} and {b:e}");
        assert!(!(a.abs() < 2f64.powi(64)) || soft_to_integer(x) == a as i128 as u64, "{a:e}");
    }
}
