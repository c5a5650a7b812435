//! Calls of imf whose arguments are the caller's products, and whose results go into the caller's sums. On `nvptx64`
//! each is a kernel.

#![no_std]
#![cfg_attr(target_arch = "nvptx64", feature(abi_ptx))]

use imf_catalogue::{Kind, Results, Signature, Word};

/// The words of one call.
#[derive(Clone, Copy, Default, Debug)]
#[repr(C)]
pub struct Row {
    /// Each `f32` or `f64` is first multiplied by the factor.
    pub arguments: [u64; 5],
    /// Each result is stored here, and each `f32` or `f64` is added to what was here.
    pub results: [u64; 3],
}

/// Calls the function on a row.
#[inline(always)]
pub fn adjoin<S: Signature>(function: S, row: &mut Row, factor: f32) {
    let argument = |index: usize| match (S::ARGUMENTS[index], row.arguments[index]) {
        (Kind::F32, word) => (f32::from_word(word) * factor).to_word(),
        (Kind::F64, word) => (f64::from_word(word) * f64::from(factor)).to_word(),
        (_, word) => word,
    };
    function.call(argument).each(|index, word| {
        row.results[index] = match S::Output::KINDS[index] {
            Kind::F32 => (f32::from_word(word) + f32::from_word(row.results[index])).to_word(),
            Kind::F64 => (f64::from_word(word) + f64::from_word(row.results[index])).to_word(),
            _ => word,
        }
    });
}

/// Expands `$each!(NAME, FUNCTION)` for a sample of functions, and for calls that the optimiser can simplify.
#[macro_export]
macro_rules! for_each_sample {
    ($each:ident) => {
        $crate::for_each_sample! { $each;
            fn(f32) -> f32: cosf expf logf tanhf rintf;
            fn(f64) -> f64: exp log1p rint;
            fn(f32, f32) -> f32: powf fdimf fadd_rn fsub_rn fmul_rn fadd_ru;
            fn(f64, f64) -> f64: hypot dadd_rn dmul_rn dadd_rz dmul_rd;
            fn(f32, f32, f32) -> f32: fmaf;
            fn(f64, f64, f64) -> f64: fma fma_ru;
        }
        $each!("sample_positive_product", (|n| imf::rintf(f32::from(n) * 0.1)) as fn(u16) -> f32);
        $each!("sample_unit_factor", (|a, c| imf::fmaf(a, 1.0, c)) as fn(f32, f32) -> f32);
        $each!("sample_zero_term", (|a, b| imf::fmaf(a, b, -0.0)) as fn(f32, f32) -> f32);
        $each!("sample_tiny_quotient", (|a| imf::fdiv_rn(a, (1u128 << 126) as f32)) as fn(f32) -> f32);
    };
    ($each:ident; $($signature:ty: $($name:ident)+;)+) => {
        $($($each!(concat!("sample_", stringify!($name)), imf::$name as $signature);)+)+
    };
}

/// The same for the sample and, with the feature `every-function` of the crate that expands it, for the catalogue.
#[macro_export]
macro_rules! for_each_case {
    ($each:ident, $dollar:tt) => {
        $crate::for_each_sample!($each);
        #[cfg(feature = "every-function")]
        macro_rules! row {
            (
                                name: $name:expr, symbol: $symbol:expr, group: $group:expr, signature: $signature:ty,
                                function: $function:expr, $dollar($rest:tt)*
                            ) => {
                $each!(concat!("kernel_", $symbol), $function);
            };
        }
        #[cfg(feature = "every-function")]
        imf_catalogue::for_each_function!(row);
    };
}

#[cfg(target_arch = "nvptx64")]
mod kernels {
    #[allow(unused_imports)]
    use imf::{bf16, bf16x2, f16, f16x2};

    macro_rules! kernel {
        ($name:expr, $function:expr) => {
            const _: () = {
                #[unsafe(export_name = $name)]
                unsafe extern "ptx-kernel" fn kernel(rows: *mut super::Row, factor: f32) {
                    // SAFETY: the launcher gives every thread a row.
                    super::adjoin($function, unsafe { &mut *rows.add(imf::thread::global_index()) }, factor);
                }
            };
        };
    }

    for_each_case!(kernel, $);

    // Shows that this build does contract.
    kernel!("plain", (|x| x) as fn(f32) -> f32);

    #[panic_handler]
    fn panic(_: &core::panic::PanicInfo<'_>) -> ! {
        imf::thread::trap()
    }
}
