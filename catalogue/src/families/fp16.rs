/// The 16-bit floats.
#[doc(hidden)]
#[macro_export]
macro_rules! fp16_rows {
    ($to:tt) => {
        $crate::rows! { $to fp16;
            ceilf16(f16) -> f16 [slice] { exact(ieee::ceil).cuda("hceil") }
            ceilbf16(bf16) -> bf16 [slice] { exact(ieee::ceil).cuda("hceil") }
            floorf16(f16) -> f16 [slice] { exact(ieee::floor).cuda("hfloor") }
            floorbf16(bf16) -> bf16 [slice] { exact(ieee::floor).cuda("hfloor") }
            truncf16(f16) -> f16 [slice] { exact(ieee::trunc).cuda("htrunc") }
            truncbf16(bf16) -> bf16 [slice] { exact(ieee::trunc).cuda("htrunc") }
            rintf16(f16) -> f16 [slice] { exact(ieee::rint).cuda("hrint") }
            rintbf16(bf16) -> bf16 [slice] { exact(ieee::rint).cuda("hrint") }
            nearbyintf16(f16) -> f16 [slice] { exact(ieee::rint).cuda("hrint") }
            fabsf16(f16) -> f16 [slice] { exact(ieee::abs).cuda("__habs") }
            fabsbf16(bf16) -> bf16 [slice] { exact(ieee::abs).cuda("__habs") }
            copysignf16(f16, f16) -> f16 [slice] { exact(fp16::copysign).keeps_nan_bits() }
            copysignbf16(bf16, bf16) -> bf16 [slice] { exact(fp16::copysign).keeps_nan_bits() }
            fminf16(f16, f16) -> f16 [slice] { exact(ieee::min).cuda("__hmin") }
            fminbf16(bf16, bf16) -> bf16 [slice] { exact(ieee::min).cuda("__hmin") }
            fmaxf16(f16, f16) -> f16 [slice] { exact(ieee::max).cuda("__hmax") }
            fmaxbf16(bf16, bf16) -> bf16 [slice] { exact(ieee::max).cuda("__hmax") }
            fmaf16(f16, f16, f16) -> f16 [slice] { exact(ieee::fma).cuda("__hfma").cuda_from(80).cases(fp16::fma_cases::<f16>) }
            fmabf16(bf16, bf16, bf16) -> bf16 [slice] { exact(ieee::fma).cuda("__hfma").cuda_from(80).cases(fp16::fma_cases::<bf16>) }
            invf16(f16) -> f16 [slice] { exact(ieee::recip).cuda("hrcp") }
            sqrtf16(f16) -> f16 [slice] { exact(ieee::sqrt).cuda("hsqrt") }
            sqrtbf16(bf16) -> bf16 [slice] { exact(ieee::sqrt).cuda("hsqrt") }
        }
        $crate::rows! { $to elementary;
            expf16(f16) -> f16 [slice] { ulp(0.5, of(Float::exp)).cuda("hexp").wide(exp::SOFTMAX) }
            exp2f16(f16) -> f16 [slice] { ulp(0.5, of(Float::exp2)).cuda("hexp2").wide(exp::SOFTMAX) }
            exp10f16(f16) -> f16 [slice] { ulp(0.5, of(Float::exp10)).cuda("hexp10").wide(exp::SOFTMAX) }
            logf16(f16) -> f16 [slice] { ulp(0.5, of(Float::ln)).cuda("hlog") }
            log2f16(f16) -> f16 [slice] { ulp(0.5, of(Float::log2)).cuda("hlog2") }
            log10f16(f16) -> f16 [slice] { ulp(0.5, of(Float::log10)).cuda("hlog10") }
            sinf16(f16) -> f16 [slice] { ulp(0.5, of(Float::sin)).cuda("hsin").wide(trig::ROTARY) }
            cosf16(f16) -> f16 [slice] { ulp(0.5, of(Float::cos)).cuda("hcos").wide(trig::ROTARY) }
            rsqrtf16(f16) -> f16 [slice] { ulp(0.5, of(fp16::rsqrt)).cuda("hrsqrt") }
            rsqrtbf16(bf16) -> bf16 [slice] { ulp(0.5, of(fp16::rsqrt)).cuda("hrsqrt") }
            tanhf16(f16) -> f16 [slice] { ulp(0.5, of(Float::tanh)).cuda("htanh").wide(exp::SOFTMAX) }
            tanhbf16(bf16) -> bf16 [slice] { ulp(0.5, of(Float::tanh)).cuda("htanh").wide(exp::SOFTMAX) }
            erff16(f16) -> f16 [slice] { ulp(0.5, of(Float::erf)) }
            erfbf16(bf16) -> bf16 [slice] { ulp(0.5, of(Float::erf)) }
            nextafterf16(f16, f16) -> f16 [slice] { exact(float::nextafter) }
            nextafterbf16(bf16, bf16) -> bf16 [slice] { exact(float::nextafter) }
            fsigmf16(f16) -> f16 [slice] { ulp(0.5, of(fp16::sigmoid)).wide(exp::SOFTMAX).on_recorded_estimates() }
            fsigmbf16(bf16) -> bf16 [slice] { ulp(0.5, of(fp16::sigmoid)).wide(exp::SOFTMAX).on_recorded_estimates() }
        }
        $crate::fp16_generic_rows!($to, f16, f16x2);
        $crate::fp16_generic_rows!($to, bf16, bf16x2);
    };
}

/// The rows of `imf::fp16` for one format.
#[macro_export]
macro_rules! fp16_generic_rows {
    ($to:tt, $format:ident, $pair:ident) => {
        $crate::rows! { $to fp16;
            fp16::hadd<$format>($format, $format) -> $format [slice] { exact(fp16::add).cuda("__hadd") }
            fp16::hadd2<$format>($pair, $pair) -> $pair { exact(fp16::add).cuda("__hadd2") }
            fp16::hadd_rn<$format>($format, $format) -> $format [slice] { exact(fp16::add).cuda("__hadd_rn") }
            fp16::hadd2_rn<$format>($pair, $pair) -> $pair { exact(fp16::add).cuda("__hadd2_rn") }
            fp16::hsub_rn<$format>($format, $format) -> $format [slice] { exact(fp16::sub).cuda("__hsub_rn") }
            fp16::hsub2_rn<$format>($pair, $pair) -> $pair { exact(fp16::sub).cuda("__hsub2_rn") }
            fp16::hmul_rn<$format>($format, $format) -> $format [slice] { exact(fp16::mul).cuda("__hmul_rn") }
            fp16::hmul2_rn<$format>($pair, $pair) -> $pair { exact(fp16::mul).cuda("__hmul2_rn") }
            fp16::hadd_sat<$format>($format, $format) -> $format [slice] { exact(|x, y| fp16::sat(fp16::add(x, y))).cuda("__hadd_sat") }
            fp16::hadd2_sat<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::sat(fp16::add(x, y))).cuda("__hadd2_sat") }
            fp16::hsub<$format>($format, $format) -> $format [slice] { exact(fp16::sub).cuda("__hsub") }
            fp16::hsub2<$format>($pair, $pair) -> $pair { exact(fp16::sub).cuda("__hsub2") }
            fp16::hsub_sat<$format>($format, $format) -> $format [slice] { exact(|x, y| fp16::sat(fp16::sub(x, y))).cuda("__hsub_sat") }
            fp16::hsub2_sat<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::sat(fp16::sub(x, y))).cuda("__hsub2_sat") }
            fp16::hmul<$format>($format, $format) -> $format [slice] { exact(fp16::mul).cuda("__hmul") }
            fp16::hmul2<$format>($pair, $pair) -> $pair { exact(fp16::mul).cuda("__hmul2") }
            fp16::hmul_sat<$format>($format, $format) -> $format [slice] { exact(|x, y| fp16::sat(fp16::mul(x, y))).cuda("__hmul_sat") }
            fp16::hmul2_sat<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::sat(fp16::mul(x, y))).cuda("__hmul2_sat") }
            fp16::hfma<$format>($format, $format, $format) -> $format [slice] { exact(fp16::fma).cuda("__hfma").cuda_from(80).cases(fp16::fma_cases::<$format>) }
            fp16::hfma2<$format>($pair, $pair, $pair) -> $pair { exact(fp16::fma).cuda("__hfma2").cuda_from(80).cases(fp16::fma_cases::<$pair>) }
            fp16::hfma_sat<$format>($format, $format, $format) -> $format [slice] { exact(|x, y, z| fp16::sat(fp16::fma(x, y, z))).cuda("__hfma_sat").cuda_from(80).cases(fp16::fma_cases::<$format>) }
            fp16::hfma2_sat<$format>($pair, $pair, $pair) -> $pair { exact(|x, y, z| fp16::sat(fp16::fma(x, y, z))).cuda("__hfma2_sat").cuda_from(80).cases(fp16::fma_cases::<$pair>) }
            fp16::hfma_relu<$format>($format, $format, $format) -> $format [slice] { exact(|x, y, z| fp16::relu(fp16::fma(x, y, z))).cuda("__hfma_relu").cuda_from(80).cases(fp16::fma_cases::<$format>) }
            fp16::hfma2_relu<$format>($pair, $pair, $pair) -> $pair { exact(|x, y, z| fp16::relu(fp16::fma(x, y, z))).cuda("__hfma2_relu").cuda_from(80).cases(fp16::fma_cases::<$pair>) }
            fp16::hcmadd<$format>($pair, $pair, $pair) -> $pair { exact(fp16::complex_fma).cuda("__hcmadd").cuda_from(80) }
            fp16::hdiv<$format>($format, $format) -> $format [slice] { exact(fp16::div).cuda("__hdiv").cases(fp16::division_cases::<$format>) }
            fp16::h2div<$format>($pair, $pair) -> $pair { exact(fp16::div).cuda("__h2div").cases(fp16::division_cases::<$pair>) }
            fp16::hrcp<$format>($format) -> $format [slice] { exact(fp16::recip).cuda("hrcp") }
            fp16::h2rcp<$format>($pair) -> $pair { exact(fp16::recip).cuda("h2rcp") }
            fp16::hsqrt<$format>($format) -> $format [slice] { exact(fp16::sqrt).cuda("hsqrt") }
            fp16::h2sqrt<$format>($pair) -> $pair { exact(fp16::sqrt).cuda("h2sqrt") }
            fp16::hneg<$format>($format) -> $format [slice] { exact(fp16::neg).cuda("__hneg") }
            fp16::hneg2<$format>($pair) -> $pair { exact(fp16::neg).cuda("__hneg2") }
            fp16::habs<$format>($format) -> $format [slice] { exact(fp16::abs).cuda("__habs") }
            fp16::habs2<$format>($pair) -> $pair { exact(fp16::abs).cuda("__habs2") }
            fp16::hceil<$format>($format) -> $format [slice] { exact(fp16::ceil).cuda("hceil") }
            fp16::h2ceil<$format>($pair) -> $pair { exact(fp16::ceil).cuda("h2ceil") }
            fp16::hfloor<$format>($format) -> $format [slice] { exact(fp16::floor).cuda("hfloor") }
            fp16::h2floor<$format>($pair) -> $pair { exact(fp16::floor).cuda("h2floor") }
            fp16::htrunc<$format>($format) -> $format [slice] { exact(fp16::trunc).cuda("htrunc") }
            fp16::h2trunc<$format>($pair) -> $pair { exact(fp16::trunc).cuda("h2trunc") }
            fp16::hrint<$format>($format) -> $format [slice] { exact(fp16::rint).cuda("hrint") }
            fp16::h2rint<$format>($pair) -> $pair { exact(fp16::rint).cuda("h2rint") }
            fp16::hmin<$format>($format, $format) -> $format [slice] { exact(fp16::min).cuda("__hmin") }
            fp16::hmin2<$format>($pair, $pair) -> $pair { exact(fp16::min).cuda("__hmin2") }
            fp16::hmin_nan<$format>($format, $format) -> $format [slice] { exact(fp16::min_nan).cuda("__hmin_nan") }
            fp16::hmin2_nan<$format>($pair, $pair) -> $pair { exact(fp16::min_nan).cuda("__hmin2_nan") }
            fp16::hmax<$format>($format, $format) -> $format [slice] { exact(fp16::max).cuda("__hmax") }
            fp16::hmax2<$format>($pair, $pair) -> $pair { exact(fp16::max).cuda("__hmax2") }
            fp16::hmax_nan<$format>($format, $format) -> $format [slice] { exact(fp16::max_nan).cuda("__hmax_nan") }
            fp16::hmax2_nan<$format>($pair, $pair) -> $pair { exact(fp16::max_nan).cuda("__hmax2_nan") }
            fp16::heq<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "=", y)).cuda("__heq") }
            fp16::heq2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "=", y)).cuda("__heq2") }
            fp16::hbeq2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "=", y)).cuda("__hbeq2") }
            fp16::hne<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<>", y)).cuda("__hne") }
            fp16::hne2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<>", y)).cuda("__hne2") }
            fp16::hbne2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<>", y)).cuda("__hbne2") }
            fp16::hlt<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<", y)).cuda("__hlt") }
            fp16::hlt2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<", y)).cuda("__hlt2") }
            fp16::hblt2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<", y)).cuda("__hblt2") }
            fp16::hle<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<=", y)).cuda("__hle") }
            fp16::hle2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<=", y)).cuda("__hle2") }
            fp16::hble2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<=", y)).cuda("__hble2") }
            fp16::hgt<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, ">", y)).cuda("__hgt") }
            fp16::hgt2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, ">", y)).cuda("__hgt2") }
            fp16::hbgt2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, ">", y)).cuda("__hbgt2") }
            fp16::hge<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, ">=", y)).cuda("__hge") }
            fp16::hge2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, ">=", y)).cuda("__hge2") }
            fp16::hbge2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, ">=", y)).cuda("__hbge2") }
            fp16::hequ<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "=?", y)).cuda("__hequ") }
            fp16::hequ2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "=?", y)).cuda("__hequ2") }
            fp16::hbequ2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "=?", y)).cuda("__hbequ2") }
            fp16::hneu<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<>?", y)).cuda("__hneu") }
            fp16::hneu2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<>?", y)).cuda("__hneu2") }
            fp16::hbneu2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<>?", y)).cuda("__hbneu2") }
            fp16::hltu<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<?", y)).cuda("__hltu") }
            fp16::hltu2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<?", y)).cuda("__hltu2") }
            fp16::hbltu2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<?", y)).cuda("__hbltu2") }
            fp16::hleu<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, "<=?", y)).cuda("__hleu") }
            fp16::hleu2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, "<=?", y)).cuda("__hleu2") }
            fp16::hbleu2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, "<=?", y)).cuda("__hbleu2") }
            fp16::hgtu<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, ">?", y)).cuda("__hgtu") }
            fp16::hgtu2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, ">?", y)).cuda("__hgtu2") }
            fp16::hbgtu2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, ">?", y)).cuda("__hbgtu2") }
            fp16::hgeu<$format>($format, $format) -> bool [slice] { exact(|x, y| fp16::all(x, ">=?", y)).cuda("__hgeu") }
            fp16::hgeu2<$format>($pair, $pair) -> $pair { exact(|x, y| fp16::each(x, ">=?", y)).cuda("__hgeu2") }
            fp16::hbgeu2<$format>($pair, $pair) -> bool { exact(|x, y| fp16::all(x, ">=?", y)).cuda("__hbgeu2") }
            fp16::heq2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "=", y)).cuda("__heq2_mask") }
            fp16::hne2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<>", y)).cuda("__hne2_mask") }
            fp16::hlt2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<", y)).cuda("__hlt2_mask") }
            fp16::hle2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<=", y)).cuda("__hle2_mask") }
            fp16::hgt2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, ">", y)).cuda("__hgt2_mask") }
            fp16::hge2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, ">=", y)).cuda("__hge2_mask") }
            fp16::hequ2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "=?", y)).cuda("__hequ2_mask") }
            fp16::hneu2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<>?", y)).cuda("__hneu2_mask") }
            fp16::hltu2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<?", y)).cuda("__hltu2_mask") }
            fp16::hleu2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, "<=?", y)).cuda("__hleu2_mask") }
            fp16::hgtu2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, ">?", y)).cuda("__hgtu2_mask") }
            fp16::hgeu2_mask<$format>($pair, $pair) -> u32 { exact(|x, y| fp16::mask(x, ">=?", y)).cuda("__hgeu2_mask") }
            fp16::hisnan<$format>($format) -> bool [slice] { exact(|x| fp16::all(x, "?", x)).cuda("__hisnan") }
            fp16::hisnan2<$format>($pair) -> $pair { exact(|x| fp16::each(x, "?", x)).cuda("__hisnan2") }
            fp16::hisinf<$format>($format) -> bool [slice] { exact(fp16::is_infinite).cuda("__hisinf") }
        }
        $crate::rows! { $to elementary;
            fp16::hexp<$format>($format) -> $format [slice] { ulp(0.5, of(Float::exp)).cuda("hexp") }
            fp16::h2exp<$format>($pair) -> $pair { ulp(0.5, of(Float::exp)).cuda("h2exp") }
            fp16::hexp2<$format>($format) -> $format [slice] { ulp(0.5, of(Float::exp2)).cuda("hexp2") }
            fp16::h2exp2<$format>($pair) -> $pair { ulp(0.5, of(Float::exp2)).cuda("h2exp2") }
            fp16::hexp10<$format>($format) -> $format [slice] { ulp(0.5, of(Float::exp10)).cuda("hexp10") }
            fp16::h2exp10<$format>($pair) -> $pair { ulp(0.5, of(Float::exp10)).cuda("h2exp10") }
            fp16::hlog<$format>($format) -> $format [slice] { ulp(0.5, of(Float::ln)).cuda("hlog") }
            fp16::h2log<$format>($pair) -> $pair { ulp(0.5, of(Float::ln)).cuda("h2log") }
            fp16::hlog2<$format>($format) -> $format [slice] { ulp(0.5, of(Float::log2)).cuda("hlog2") }
            fp16::h2log2<$format>($pair) -> $pair { ulp(0.5, of(Float::log2)).cuda("h2log2") }
            fp16::hlog10<$format>($format) -> $format [slice] { ulp(0.5, of(Float::log10)).cuda("hlog10") }
            fp16::h2log10<$format>($pair) -> $pair { ulp(0.5, of(Float::log10)).cuda("h2log10") }
            fp16::hsin<$format>($format) -> $format [slice] { ulp(0.5, of(Float::sin)).cuda("hsin") }
            fp16::h2sin<$format>($pair) -> $pair { ulp(0.5, of(Float::sin)).cuda("h2sin") }
            fp16::hcos<$format>($format) -> $format [slice] { ulp(0.5, of(Float::cos)).cuda("hcos") }
            fp16::h2cos<$format>($pair) -> $pair { ulp(0.5, of(Float::cos)).cuda("h2cos") }
            fp16::htanh<$format>($format) -> $format [slice] { ulp(0.5, of(Float::tanh)).cuda("htanh") }
            fp16::h2tanh<$format>($pair) -> $pair { ulp(0.5, of(Float::tanh)).cuda("h2tanh") }
            fp16::hrsqrt<$format>($format) -> $format [slice] { ulp(0.5, of(fp16::rsqrt)).cuda("hrsqrt") }
            fp16::h2rsqrt<$format>($pair) -> $pair { ulp(0.5, of(fp16::rsqrt)).cuda("h2rsqrt") }
        }
    };
}
