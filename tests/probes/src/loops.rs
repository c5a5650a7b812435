//! The loops of signal processing, whose assembly a test reads for Cortex-M55.

macro_rules! loops {
    ($($name:ident: $type:ty = |$x:ident, $y:ident| $step:expr;)+) => {$(
        /// Combines each element of `y` with that of `x`.
        #[unsafe(no_mangle)]
        pub fn $name(x: &[$type], y: &mut [$type]) {
            for (&$x, $y) in x.iter().zip(y) {
                *$y = $step;
            }
        }
    )+};
}

loops! {
    loop_fabs: f32 = |x, y| imf::fabsf(x);
    loop_sqrt: f32 = |x, y| imf::sqrtf(x);
    loop_fma: f32 = |x, y| imf::fmaf(x, x, *y);
    loop_add_sat: i32 = |x, y| imf::add_sat(x, *y);
    loop_smlad: u32 = |x, y| imf::smlad(x, *y, 1).cast_unsigned();
}
