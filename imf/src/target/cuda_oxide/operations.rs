//! Each operation, handed to the side that runs it.

use half::f16;

use super::{CudaOxide, is_host};
use crate::formats::minifloat::f8e8m0;
use crate::formats::{Float16, Format, Integral, Minifloat, Narrow, Pair, Precision};
use crate::target::nvptx::Nvptx;
use crate::target::*;

/// Implements methods of these signatures. A constant parameter stands in square brackets.
macro_rules! on_either_side {
    ($(
        $method:ident $([const $constant:ident: $kind:ty])? $(<$($type:ident: $bound:ident),+>)?
        ($($argument:ident: $argument_type:ty),*) $(-> $result:ty)?;
    )+) => {$(
        #[inline(always)]
        fn $method $(<const $constant: $kind>)? $(<$($type: $bound),+>)? (
            $($argument: $argument_type),*
        ) $(-> $result)? {
            if is_host() {
                // SAFETY: this is the host.
                unsafe {
                    markers::precondition_check(
                        #[inline(always)]
                        move || Machine::$method $(::<$constant>)? $(::<$($type),+>)? ($($argument),*),
                    )
                }
            } else {
                Nvptx::$method $(::<$constant>)? $(::<$($type),+>)? ($($argument),*)
            }
        }
    )+};
}

/// A task runs with the type of its side, and so is tuned for that.
impl Dispatch for CudaOxide {
    const MAY_VECTORISE: bool = true;

    on_either_side! {
        level() -> Level;
        limit(highest: Level) -> Level;
        check_environment() -> Result<(), environment::EnvironmentError>;
        in_default_environment(work: &mut dyn FnMut());
        with_fma<T: Task>(task: T) -> T::Output;
        with_vectors<T: Task>(task: T) -> T::Output;
        with_fetches<T: Task>(task: T) -> T::Output;
        prefetch(address: *const u8);
        pack_flags(flags: &[u8; 64]) -> u64;
    }
}

impl Floats for CudaOxide {
    /// Only a task fetches, and that runs with the type of its side.
    #[inline(always)]
    fn fetch<'a>(table: Words, columns: &LaneWords, room: &'a mut Room) -> &'a [LaneWords] {
        Portable::fetch(table, columns, room)
    }

    on_either_side! {
        has_quick_doubles() -> bool;
        fetched_double(table: Words, rows: &[LaneWords], row: usize, lane: usize) -> u64;
        neg<F: Precision>(x: F) -> F;
        add<F: Precision>(a: F, b: F) -> F;
        sub<F: Precision>(a: F, b: F) -> F;
        mul<F: Precision>(a: F, b: F) -> F;
        div<F: Precision>(a: F, b: F) -> F;
        abs<F: Precision>(x: F) -> F;
        recip<F: Precision>(x: F) -> F;
        fma<F: Precision>(a: F, b: F, c: F) -> F;
        sqrt<F: Precision>(x: F) -> F;
        recip_moderate(x: f32) -> f32;
        sqrt_moderate(x: f32) -> f32;
        round<F: Precision>(x: F, rounding: Rounding) -> F;
        min<F: Precision>(a: F, b: F) -> F;
        max<F: Precision>(a: F, b: F) -> F;
        minimum<F: Precision>(a: F, b: F) -> F;
        maximum<F: Precision>(a: F, b: F) -> F;
        at_most<F: Precision>(x: F, bound: F) -> F;
        at_least<F: Precision>(x: F, bound: F) -> F;
        is_within<F: Precision>(x: F, bound: F) -> bool;
        reaches<F: Precision>(x: F, bound: F) -> bool;
        differ(a: f64, b: f64) -> bool;
        fma_saturated(a: f32, b: f32, c: f32) -> f32;
        saturate(x: f32) -> f32;
    }
}

impl Approximations for CudaOxide {
    on_either_side! {
        approx_exp2[const FTZ: bool](x: f32) -> f32;
        approx_log2[const FTZ: bool](x: f32) -> f32;
        approx_recip[const FTZ: bool](x: f32) -> f32;
        approx_rsqrt[const FTZ: bool](x: f32) -> f32;
        approx_sqrt[const FTZ: bool](x: f32) -> f32;
        approx_sin[const FTZ: bool](x: f32) -> f32;
        approx_cos[const FTZ: bool](x: f32) -> f32;
        approx_tanh(x: f32) -> f32;
        approx_divide[const FTZ: bool](a: f32, b: f32) -> f32;
        approx_divide_full[const FTZ: bool](a: f32, b: f32) -> f32;
    }
}

impl Conversions for CudaOxide {
    on_either_side! {
        widen<H: Format>(x: H) -> f32;
        nearest<H: Format>(x: f32) -> H;
        nearest_two<H: Float16>(low: f32, high: f32) -> Pair<H>;
        widen_slice<H: Format>(input: &[H], output: &mut [f32]);
        nearest_slice<H: Format>(input: &[f32], output: &mut [H]);
        single_to_narrow<H: Format>(x: f32, rounding: Rounding) -> H;
        double_to_single(x: f64, rounding: Rounding) -> f32;
        double_to_narrow<H: Format>(x: f64, rounding: Rounding) -> H;
        float_to_integer<F: Precision, I: Integral>(x: F, rounding: Rounding) -> I;
        narrow_to_integer<H: Format, I: Integral>(x: H, rounding: Rounding) -> I;
        integer_to_float<I: Integral, F: Precision>(x: I, rounding: Rounding) -> F;
        integer_to_narrow<I: Integral, H: Format>(x: I, rounding: Rounding) -> H;
    }
}

impl Directed for CudaOxide {
    on_either_side! {
        fused<T: Task>(task: T) -> T::Output;
        add_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F;
        sub_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F;
        mul_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F;
        div_rounded<F: Precision>(a: F, b: F, rounding: Rounding) -> F;
        recip_rounded<F: Precision>(x: F, rounding: Rounding) -> F;
        sqrt_rounded<F: Precision>(x: F, rounding: Rounding) -> F;
        fma_rounded<F: Precision>(a: F, b: F, c: F, rounding: Rounding) -> F;
    }
}

impl Flushing for CudaOxide {
    on_either_side! {
        abs_ftz(x: f32) -> f32;
        min_ftz(a: f32, b: f32) -> f32;
        max_ftz(a: f32, b: f32) -> f32;
        sqrt_ftz(x: f32) -> f32;
        round_ftz(x: f32, rounding: Rounding) -> f32;
        fma_ftz(a: f32, b: f32, c: f32) -> f32;
    }
}

impl Integers for CudaOxide {
    on_either_side! {
        logic[const TABLE: u8](operands: [u32; 3], value: u32) -> u32;
        join(low: u32, high: u32) -> u64;
        high_word(x: u64) -> u32;
        add_high_word(a: u64, b: u64) -> u64;
        count_ones_64(x: u64) -> u32;
        leading_zeros_64(x: u64) -> u32;
        permute(low: u32, high: u32, selector: u32) -> u32;
        funnel_left[const CLAMP: bool](low: u32, high: u32, count: u32) -> u32;
        funnel_right[const CLAMP: bool](low: u32, high: u32, count: u32) -> u32;
        multiply_24(sign: Sign, a: u32, b: u32) -> u32;
        shift_down_64(x: i64, count: u32) -> i64;
        add_with_carry_of(a: i64, b: i64, c: u32, d: u32) -> i64;
        multiply_wide(a: i32, b: i32) -> i64;
        multiply_high(sign: Sign, a: u32, b: u32) -> u32;
        multiply_high_64(sign: Sign, a: u64, b: u64) -> u64;
        add_distance(sign: Sign, a: u32, b: u32, c: u32) -> u32;
        dot_bytes(sign: Sign, a: u32, b: u32, c: u32) -> u32;
        dot_halves_with_bytes[const HIGH: bool](sign: Sign, a: u32, b: u32, c: u32) -> u32;
        saturating_add(a: i32, b: i32) -> i32;
        saturating_sub(a: i32, b: i32) -> i32;
        max_relu(a: i32, b: i32) -> i32;
        min_relu(a: i32, b: i32) -> i32;
    }
}

impl Minifloats for CudaOxide {
    on_either_side! {
        to_minifloat<F: Precision, M: Minifloat>(x: F) -> M;
        half_to_minifloat<M: Minifloat>(x: f16) -> M;
        to_minifloat_pair<M: Minifloat>(low: f32, high: f32) -> u32;
        from_minifloat<M: Minifloat>(x: M) -> f32;
        from_minifloat_pair<M: Minifloat>(pair: u32) -> [f32; 2];
        to_scale(x: f32, rounding: Rounding) -> f8e8m0;
        to_tf32(x: f32, rounding: Rounding) -> f32;
    }
}

impl Packed for CudaOxide {
    on_either_side! {
        spread[const WIDTH: u32](flags: u32) -> u32;
        add_lanes[const WIDTH: u32](a: u32, b: u32) -> u32;
        sub_lanes[const WIDTH: u32](a: u32, b: u32) -> u32;
        neg_lanes[const WIDTH: u32](a: u32) -> u32;
        abs_lanes[const WIDTH: u32](a: u32) -> u32;
        add_lanes_clamped[const WIDTH: u32](a: u32, b: u32) -> u32;
        sub_lanes_clamped[const WIDTH: u32](a: u32, b: u32) -> u32;
        max_lanes[const WIDTH: u32](sign: Sign, a: u32, b: u32) -> u32;
        min_lanes[const WIDTH: u32](sign: Sign, a: u32, b: u32) -> u32;
        distance[const WIDTH: u32](sign: Sign, a: u32, b: u32) -> u32;
        total_distance[const WIDTH: u32](sign: Sign, a: u32, b: u32) -> u32;
        max_halves_relu(a: u32, b: u32) -> u32;
        min_halves_relu(a: u32, b: u32) -> u32;
        equal_halves(a: u32, b: u32) -> (bool, bool);
    }
}

impl Sixteen for CudaOxide {
    on_either_side! {
        high_half(word: u32) -> u16;
        join_halves(low: u32, high: u32) -> u32;
        add16<V: Narrow>(a: V, b: V) -> V;
        sub16<V: Narrow>(a: V, b: V) -> V;
        mul16<V: Narrow>(a: V, b: V) -> V;
        fma16<V: Narrow>(a: V, b: V, c: V) -> V;
        add16_sat<V: Narrow>(a: V, b: V) -> V;
        sub16_sat<V: Narrow>(a: V, b: V) -> V;
        mul16_sat<V: Narrow>(a: V, b: V) -> V;
        fma16_sat<V: Narrow>(a: V, b: V, c: V) -> V;
        fma16_relu<V: Narrow>(a: V, b: V, c: V) -> V;
        div16<V: Narrow>(a: V, b: V) -> V;
        recip16<V: Narrow>(x: V) -> V;
        sqrt16<V: Narrow>(x: V) -> V;
        rsqrt16<V: Narrow>(x: V) -> V;
        neg16<V: Narrow>(x: V) -> V;
        abs16<V: Narrow>(x: V) -> V;
        copysign16<V: Narrow>(magnitude: V, sign: V) -> V;
        min16<V: Narrow>(a: V, b: V) -> V;
        max16<V: Narrow>(a: V, b: V) -> V;
        min16_nan<V: Narrow>(a: V, b: V) -> V;
        max16_nan<V: Narrow>(a: V, b: V) -> V;
        round16<V: Narrow>(x: V, rounding: Rounding) -> V;
        in_all_lanes<V: Narrow>(relation: Relation, a: V, b: V) -> bool;
        in_each_lane<V: Narrow>(relation: Relation, a: V, b: V) -> V;
        lane_mask<H: Float16>(relation: Relation, a: Pair<H>, b: Pair<H>) -> u32;
    }
}
