//! `tests/targets` runs this for AArch64 too.

use imf::dispatch::{self, Level};
use monte_carlo_kernels::{price, total};

const PATHS: u32 = 4000;

/// What the example prints. It moves only if the last bits of `normalf` or `expf` do.
const BITS: u32 = 0x40fb_db32;

/// By NumPy, from 10^6 paths. One payoff's standard deviation is 12.
const TRUE_PRICE: f32 = 8.07;

#[test]
fn the_price_has_the_recorded_bits_at_every_level_and_is_right() {
    for &level in Level::ALL {
        let (level, found) = (dispatch::limit(level), price(&total(2024, 0..PATHS.into()), PATHS));
        assert_eq!(found.to_bits(), BITS, "{found} ({:#x}) with {level:?}", found.to_bits());
        assert!((found - TRUE_PRICE).abs() < 3.0 * 12.0 / (PATHS as f32).sqrt());
    }
}
