/// Arithmetic in each rounding mode.
#[doc(hidden)]
#[macro_export]
macro_rules! directed_rows {
    ($to:tt) => {
        $crate::rows! { $to rounded;
            dadd_rd(f64, f64) -> f64 [slice] { adds(directed::RD).cuda("__dadd_rd") }
            dadd_rn(f64, f64) -> f64 [slice] { adds(directed::RN).cuda("__dadd_rn") }
            dadd_ru(f64, f64) -> f64 [slice] { adds(directed::RU).cuda("__dadd_ru") }
            dadd_rz(f64, f64) -> f64 [slice] { adds(directed::RZ).cuda("__dadd_rz") }
            ddiv_rd(f64, f64) -> f64 [slice] { divides(directed::RD).cuda("__ddiv_rd") }
            ddiv_rn(f64, f64) -> f64 [slice] { divides(directed::RN).cuda("__ddiv_rn") }
            ddiv_ru(f64, f64) -> f64 [slice] { divides(directed::RU).cuda("__ddiv_ru") }
            ddiv_rz(f64, f64) -> f64 [slice] { divides(directed::RZ).cuda("__ddiv_rz") }
            dmul_rd(f64, f64) -> f64 [slice] { multiplies(directed::RD).cuda("__dmul_rd") }
            dmul_rn(f64, f64) -> f64 [slice] { multiplies(directed::RN).cuda("__dmul_rn") }
            dmul_ru(f64, f64) -> f64 [slice] { multiplies(directed::RU).cuda("__dmul_ru") }
            dmul_rz(f64, f64) -> f64 [slice] { multiplies(directed::RZ).cuda("__dmul_rz") }
            drcp_rd(f64) -> f64 [slice] { inverts(directed::RD).cuda("__drcp_rd") }
            drcp_rn(f64) -> f64 [slice] { inverts(directed::RN).cuda("__drcp_rn") }
            drcp_ru(f64) -> f64 [slice] { inverts(directed::RU).cuda("__drcp_ru") }
            drcp_rz(f64) -> f64 [slice] { inverts(directed::RZ).cuda("__drcp_rz") }
            dsqrt_rd(f64) -> f64 [slice] { takes_root(directed::RD).cuda("__dsqrt_rd") }
            dsqrt_rn(f64) -> f64 [slice] { takes_root(directed::RN).cuda("__dsqrt_rn") }
            dsqrt_ru(f64) -> f64 [slice] { takes_root(directed::RU).cuda("__dsqrt_ru") }
            dsqrt_rz(f64) -> f64 [slice] { takes_root(directed::RZ).cuda("__dsqrt_rz") }
            dsub_rd(f64, f64) -> f64 [slice] { subtracts(directed::RD).cuda("__dsub_rd") }
            dsub_rn(f64, f64) -> f64 [slice] { subtracts(directed::RN).cuda("__dsub_rn") }
            dsub_ru(f64, f64) -> f64 [slice] { subtracts(directed::RU).cuda("__dsub_ru") }
            dsub_rz(f64, f64) -> f64 [slice] { subtracts(directed::RZ).cuda("__dsub_rz") }
            fadd_rd(f32, f32) -> f32 [slice] { adds(directed::RD).cuda("__fadd_rd") }
            fadd_rn(f32, f32) -> f32 [slice] { adds(directed::RN).cuda("__fadd_rn") }
            fadd_ru(f32, f32) -> f32 [slice] { adds(directed::RU).cuda("__fadd_ru") }
            fadd_rz(f32, f32) -> f32 [slice] { adds(directed::RZ).cuda("__fadd_rz") }
            fdiv_rd(f32, f32) -> f32 [slice] { divides(directed::RD).cuda("__fdiv_rd") }
            fdiv_rn(f32, f32) -> f32 [slice] { divides(directed::RN).cuda("__fdiv_rn") }
            fdiv_ru(f32, f32) -> f32 [slice] { divides(directed::RU).cuda("__fdiv_ru") }
            fdiv_rz(f32, f32) -> f32 [slice] { divides(directed::RZ).cuda("__fdiv_rz") }
            fma_rd(f64, f64, f64) -> f64 [slice] { fuses(directed::RD).cuda("__fma_rd") }
            fma_rn(f64, f64, f64) -> f64 [slice] { fuses(directed::RN).cuda("__fma_rn") }
            fma_ru(f64, f64, f64) -> f64 [slice] { fuses(directed::RU).cuda("__fma_ru") }
            fma_rz(f64, f64, f64) -> f64 [slice] { fuses(directed::RZ).cuda("__fma_rz") }
            fmaf_ieee_rd(f32, f32, f32) -> f32 [slice] { fuses(directed::RD).cuda("__fmaf_rd") }
            fmaf_ieee_rn(f32, f32, f32) -> f32 [slice] { fuses(directed::RN).cuda("__fmaf_rn") }
            fmaf_ieee_ru(f32, f32, f32) -> f32 [slice] { fuses(directed::RU).cuda("__fmaf_ru") }
            fmaf_ieee_rz(f32, f32, f32) -> f32 [slice] { fuses(directed::RZ).cuda("__fmaf_rz") }
            fmaf_rd(f32, f32, f32) -> f32 [slice] { fuses(directed::RD).cuda("__fmaf_rd") }
            fmaf_rn(f32, f32, f32) -> f32 [slice] { fuses(directed::RN).cuda("__fmaf_rn") }
            fmaf_ru(f32, f32, f32) -> f32 [slice] { fuses(directed::RU).cuda("__fmaf_ru") }
            fmaf_rz(f32, f32, f32) -> f32 [slice] { fuses(directed::RZ).cuda("__fmaf_rz") }
            fmul_rd(f32, f32) -> f32 [slice] { multiplies(directed::RD).cuda("__fmul_rd") }
            fmul_rn(f32, f32) -> f32 [slice] { multiplies(directed::RN).cuda("__fmul_rn") }
            fmul_ru(f32, f32) -> f32 [slice] { multiplies(directed::RU).cuda("__fmul_ru") }
            fmul_rz(f32, f32) -> f32 [slice] { multiplies(directed::RZ).cuda("__fmul_rz") }
            frcp_rd(f32) -> f32 [slice] { inverts(directed::RD).cuda("__frcp_rd") }
            frcp_ru(f32) -> f32 [slice] { inverts(directed::RU).cuda("__frcp_ru") }
            frcp_rz(f32) -> f32 [slice] { inverts(directed::RZ).cuda("__frcp_rz") }
            frsqrt_rn(f32) -> f32 [slice] { ulp(0.5, of(|x| x.sqrt().recip())).cuda("__frsqrt_rn") }
            fsqrt_rd(f32) -> f32 [slice] { takes_root(directed::RD).cuda("__fsqrt_rd") }
            fsqrt_rn(f32) -> f32 [slice] { takes_root(directed::RN).cuda("__fsqrt_rn") }
            fsqrt_ru(f32) -> f32 [slice] { takes_root(directed::RU).cuda("__fsqrt_ru") }
            fsqrt_rz(f32) -> f32 [slice] { takes_root(directed::RZ).cuda("__fsqrt_rz") }
            fsub_rd(f32, f32) -> f32 [slice] { subtracts(directed::RD).cuda("__fsub_rd") }
            fsub_rn(f32, f32) -> f32 [slice] { subtracts(directed::RN).cuda("__fsub_rn") }
            fsub_ru(f32, f32) -> f32 [slice] { subtracts(directed::RU).cuda("__fsub_ru") }
            fsub_rz(f32, f32) -> f32 [slice] { subtracts(directed::RZ).cuda("__fsub_rz") }
            sqrt_rd(f64) -> f64 [slice] { takes_root(directed::RD).cuda("__dsqrt_rd") }
            sqrt_rn(f64) -> f64 [slice] { takes_root(directed::RN).cuda("__dsqrt_rn") }
            sqrt_ru(f64) -> f64 [slice] { takes_root(directed::RU).cuda("__dsqrt_ru") }
            sqrt_rz(f64) -> f64 [slice] { takes_root(directed::RZ).cuda("__dsqrt_rz") }
            sqrtf_rd(f32) -> f32 [slice] { takes_root(directed::RD).cuda("__fsqrt_rd") }
            sqrtf_rn(f32) -> f32 [slice] { takes_root(directed::RN).cuda("__fsqrt_rn") }
            sqrtf_ru(f32) -> f32 [slice] { takes_root(directed::RU).cuda("__fsqrt_ru") }
            sqrtf_rz(f32) -> f32 [slice] { takes_root(directed::RZ).cuda("__fsqrt_rz") }
        }
    };
}
