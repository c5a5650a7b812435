//! What the gamma function promises beyond its bound.

#[test]
fn factorials_are_exact_while_they_fit() {
    let mut factorial = 1u128;
    for n in 1..=23u8 {
        assert_eq!(imf::tgamma(n.into()), factorial as f64, "Γ({n})");
        if n <= 14 {
            assert_eq!(imf::tgammaf(n.into()), factorial as f32, "Γ({n})");
        }
        factorial *= u128::from(n);
    }
}

#[test]
fn the_logarithm_is_plus_zero_at_one_and_two() {
    assert_eq!([1.0, 2.0].map(|x| imf::lgamma(x).to_bits()), [0; 2]);
    assert_eq!([1.0, 2.0].map(|x| imf::lgammaf(x).to_bits()), [0; 2]);
}

#[test]
fn digamma_is_right_at_the_float_nearest_its_first_negative_zero() {
    assert_eq!(imf::digamma(f64::from_bits(0xbfe0_2172_b05e_e260)).to_bits(), 0x3c95_02e5_780c_52da);
}
