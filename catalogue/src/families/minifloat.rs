/// The formats of eight bits and fewer, whose bits travel as integers; stochastic rounding; and tf32.
#[doc(hidden)]
#[macro_export]
macro_rules! minifloat_rows {
    ($to:tt) => {
        $crate::signed_minifloat_rows!($to, f8e4m3, f8e4m3x2, f8e4m3x4, MXFP8_E4M3);
        $crate::signed_minifloat_rows!($to, f8e5m2, f8e5m2x2, f8e5m2x4, MXFP8_E5M2);
        $crate::signed_minifloat_rows!($to, f6e2m3, f6e2m3x2, f6e2m3x4, MXFP6_E2M3);
        $crate::signed_minifloat_rows!($to, f6e3m2, f6e3m2x2, f6e3m2x4, MXFP6_E3M2);
        $crate::signed_minifloat_rows!($to, f4e2m1, f4e2m1x2, f4e2m1x4, MXFP4);
        $crate::rows! { $to minifloat;
            f8e4m3::from_f32_overflowing(f32) -> u32 via(|x| imf::f8e4m3::from_f32_overflowing(x).to_bits().into()) {
                exact(|x| Values::f8e4m3.overflowing(x)).cases(|| Values::f8e4m3.boundaries::<f32>())
                    .cuda("header_overflowing<__NV_E4M3>")
            }
            f8e5m2::from_f32_overflowing(f32) -> u32 via(|x| imf::f8e5m2::from_f32_overflowing(x).to_bits().into()) {
                exact(|x| Values::f8e5m2.overflowing(x)).cases(|| Values::f8e5m2.boundaries::<f32>())
                    .cuda("header_overflowing<__NV_E5M2>")
            }
            f8e8m0::from_f32_rz(f32) -> u32 via(|x| imf::f8e8m0::from_f32_rz(x).to_bits().into()) {
                exact(|x| minifloat::to_scale(x, false)).cases(minifloat::scale_boundaries)
                    .cuda("header_scale<cudaRoundZero>")
            }
            f8e8m0::from_f32_ru(f32) -> u32 via(|x| imf::f8e8m0::from_f32_ru(x).to_bits().into()) {
                exact(|x| minifloat::to_scale(x, true)).cases(minifloat::scale_boundaries)
                    .cuda("header_scale<cudaRoundPosInf>")
            }
            f8e8m0::to_f32(u16) -> f32 via(|bits| imf::f8e8m0::from_bits(bits as u8).to_f32()) {
                exact(|bits| minifloat::scale(bits.into()) as f32).cuda("header_from<__nv_fp8_e8m0>")
            }
            block::Nvfp4::scale(f32, f32, bool) -> u32 as Part via(|tensor_scale, largest, up| {
                let format = imf::block::Nvfp4 { tensor_scale };
                imf::block::BlockFormat::scale(format, largest, $crate::scale_rule(up)).to_bits().into()
            }) {
                exact(minifloat::nvfp4_scale)
            }
            block::Nvfp4::encode(f32, f32, f32, u32) -> u32 as Part via(|tensor_scale, low, high, scale| {
                let (format, scale) = (imf::block::Nvfp4 { tensor_scale }, imf::f8e4m3::from_bits(scale as u8));
                imf::block::BlockFormat::encode(format, [low, high], scale).to_bits().into()
            }) {
                exact(|tensor_scale, low, high, scale| minifloat::nvfp4_encode(tensor_scale, [low, high], scale))
            }
            block::Nvfp4::decode(f32, u32, u32) -> (f32, f32) as Part via(|tensor_scale, pair, scale| {
                let (pair, scale) = (imf::f4e2m1x2::from_bits(pair as u8), imf::f8e4m3::from_bits(scale as u8));
                imf::block::BlockFormat::decode(imf::block::Nvfp4 { tensor_scale }, pair, scale).into()
            }) {
                exact(|tensor_scale, pair, scale| {
                    let step = Values::f8e4m3.value(scale) * tensor_scale;
                    [0, 1].map(|lane| Values::f4e2m1.lane(pair, lane) * step).into()
                })
            }
            float2half_rs(f32, u32) -> f16 [slice] {
                exact(|x, random| f16::from_bits(Values::f16.stochastic(x, random) as u16)).cases(|| Values::f16.chances())
            }
            float2bfloat16_rs(f32, u32) -> bf16 [slice] {
                exact(|x, random| bf16::from_bits(Values::bf16.stochastic(x, random) as u16))
                    .cases(|| Values::bf16.chances())
            }
            float2tf32_rn(f32) -> f32 [slice] {
                exact(|x| minifloat::tf32(x, |is_odd, share| share > 0.5 || share == 0.5 && is_odd))
                    .cases(|| Values::tf32.boundaries::<f32>())
            }
            float2tf32_rz(f32) -> f32 [slice] {
                exact(|x| minifloat::tf32(x, |_, _| false)).cases(|| Values::tf32.boundaries::<f32>())
            }
            float2tf32_rna(f32) -> f32 [slice] {
                exact(|x| minifloat::tf32(x, |_, share| share >= 0.5)).cases(|| Values::tf32.boundaries::<f32>())
            }
        }
    };
}

/// One signed format, its packs, and its microscaling format. `cuda` names a use of CUDA's header.
#[doc(hidden)]
#[macro_export]
macro_rules! signed_minifloat_rows {
    ($to:tt, $one:ident, $two:ident, $four:ident, $block:ident) => {
        $crate::rows! { $to minifloat;
            $one::from_f32(f32) -> u32 via(|x| imf::$one::from_f32(x).to_bits().into()) {
                exact(|x| Values::$one.nearest(x)).cases(|| Values::$one.boundaries::<f32>())
                    .cuda(concat!("header_to<", stringify!($one), ">"))
            }
            $one::from_f64(f64) -> u32 via(|x| imf::$one::from_f64(x).to_bits().into()) {
                exact(|x| Values::$one.nearest(x)).cases(|| Values::$one.boundaries::<f64>())
                    .cuda(concat!("header_to<", stringify!($one), ">"))
            }
            $one::from_f16(f16) -> u32 via(|x| imf::$one::from_f16(x).to_bits().into()) {
                exact(|x| Values::$one.nearest(x)).cuda(concat!("header_to<", stringify!($one), ">"))
            }
            $one::from_bf16(bf16) -> u32 via(|x| imf::$one::from_bf16(x).to_bits().into()) {
                exact(|x| Values::$one.nearest(x)).cuda(concat!("header_to<", stringify!($one), ">"))
            }
            $one::from_f32_stochastic(f32, u32) -> u32
            via(|x, random| imf::$one::from_f32_stochastic(x, random).to_bits().into()) {
                exact(|x, random| Values::$one.stochastic(x, random)).cases(|| Values::$one.chances())
            }
            $one::to_f32(u16) -> f32 via(|bits| imf::$one::from_bits(bits as u8).to_f32()) {
                exact(|bits| Values::$one.value(bits.into())).cuda(concat!("header_from<", stringify!($one), ">"))
            }
            $two::from_f32s(f32, f32) -> u32 via(|a, b| imf::$two::from_f32s([a, b]).to_bits().into()) {
                exact(|a, b| Values::$one.pack(&[a, b])).cuda(concat!("header_to<", stringify!($two), ">"))
            }
            $two::to_f32s(u16) -> (f32, f32) via(|bits| imf::$two::from_bits(bits as _).to_f32s().into()) {
                exact(|bits| [0, 1].map(|lane| Values::$one.lane(bits.into(), lane)).into())
                    .cuda(concat!("header_from<", stringify!($two), ">"))
            }
            $four::from_f32s(f32, f32, f32, f32) -> u32
            via(|a, b, c, d| imf::$four::from_f32s([a, b, c, d]).to_bits().into()) {
                exact(|a, b, c, d| Values::$one.pack(&[a, b, c, d])).cuda(concat!("header_to<", stringify!($four), ">"))
            }
            $four::to_f32s(u32) -> (f32, f32, f32) as Part via(|bits| {
                let [_, b, c, d] = imf::$four::from_bits(bits as _).to_f32s();
                (b, c, d)
            }) {
                exact(|bits| [1, 2, 3].map(|lane| Values::$one.lane(bits, lane)).into())
            }
            block::$block::scale(f32, bool) -> u32 as Part via(|largest, up| {
                imf::block::BlockFormat::scale(imf::block::$block, largest, $crate::scale_rule(up)).to_bits().into()
            }) {
                exact(|largest, up| Values::$one.block_scale(largest, up))
                    .cases(|| Values::$one.boundaries::<f32>().into_iter().flat_map(|x| [x, 0, x, 1]).collect())
            }
            block::$block::encode(f32, f32, u32) -> u32 as Part via(|low, high, scale| {
                let scale = imf::f8e8m0::from_bits(scale as u8);
                imf::block::BlockFormat::encode(imf::block::$block, [low, high], scale).to_bits().into()
            }) {
                exact(|low, high, scale| Values::$one.pack(&[low, high].map(|x| f64::from(x) / minifloat::scale(scale))))
            }
            block::$block::decode(u32, u32) -> (f32, f32) as Part via(|pair, scale| {
                let (pair, scale) = (imf::$two::from_bits(pair as _), imf::f8e8m0::from_bits(scale as u8));
                imf::block::BlockFormat::decode(imf::block::$block, pair, scale).into()
            }) {
                exact(|pair, scale| {
                    [0, 1].map(|lane| (f64::from(Values::$one.lane(pair, lane)) * minifloat::scale(scale)) as f32).into()
                })
            }
        }
    };
}

/// The rule that a row's flag stands for.
#[doc(hidden)]
#[inline(always)]
pub fn scale_rule(up: bool) -> imf::block::ScaleRule {
    if up { imf::block::ScaleRule::Up } else { imf::block::ScaleRule::Standard }
}
