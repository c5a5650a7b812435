//! Vector loops for the operations that x86-64 has an instruction, or a wide one, for only beyond its baseline.
//!
//! imf has no slice forms of them, and compiles its scalar ones for the baseline. Each has one right answer, which std
//! gives too.

use imf_catalogue::exports::arrays::Contiguous;

/// A quicker loop for a row, if this processor has one.
#[cfg(target_arch = "x86_64")]
pub fn vectorised(row: &str) -> Option<Contiguous> {
    macro_rules! vector_loop {
        ($type:ty: $method:ident($($index:literal),+)) => {{
            #[target_feature(enable = "avx2,fma")]
            unsafe fn run(operands: &[*mut u8], count: usize) {
                const ARGUMENTS: usize = [$($index),+].len();
                let arrays: [*mut $type; ARGUMENTS + 1] = std::array::from_fn(|index| operands[index].cast());
                for element in 0..count {
                    // SAFETY: the promise of `Contiguous`.
                    unsafe { *arrays[ARGUMENTS].add(element) = <$type>::$method($(*arrays[$index].add(element)),+) };
                }
            }
            run as Contiguous
        }};
    }
    macro_rules! by_name {
        ($($name:literal => $method:ident $arguments:tt,)+) => {
            match row {
                $($name => Some(vector_loop!(f64: $method $arguments)),)+
                $(concat!($name, "f") => Some(vector_loop!(f32: $method $arguments)),)+
                _ => None,
            }
        };
    }
    (is_x86_feature_detected!("avx2") && is_x86_feature_detected!("fma")).then_some(())?;
    by_name! {
        "ceil" => ceil(0),
        "fabs" => abs(0),
        "floor" => floor(0),
        "fma" => mul_add(0, 1, 2),
        "nearbyint" => round_ties_even(0),
        "rint" => round_ties_even(0),
        "round" => round(0),
        "sqrt" => sqrt(0),
        "trunc" => trunc(0),
    }
}

/// Elsewhere the catalogue's loops have these instructions already.
#[cfg(not(target_arch = "x86_64"))]
pub fn vectorised(_row: &str) -> Option<Contiguous> {
    None
}
