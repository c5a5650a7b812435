/// The activations. CUDA has none, so `cuda` names the formula that its users write.
#[doc(hidden)]
#[macro_export]
macro_rules! nn_rows {
    ($to:tt) => {
        $crate::activation_rows!($to, sigmoid, "usual_sigmoid", range::SHARE, [on_recorded_estimates]);
        $crate::activation_rows!(
            $to,
            silu,
            "usual_silu",
            &[(-0.278_464_542_761_073_8, f64::INFINITY)],
            [on_recorded_estimates]
        );
        $crate::activation_rows!(
            $to,
            silu_grad,
            "usual_silu_grad",
            &[(-0.099_839_320_128_866_91, 1.099_839_320_128_867)],
            [],
            tabulated
        );
        $crate::activation_rows!($to, gelu, "usual_gelu", &[(-0.169_971_207_479_903_66, f64::INFINITY)], [], tabulated);
        $crate::activation_rows!(
            $to,
            gelu_grad,
            "usual_gelu_grad",
            &[(-0.128_904_145_185_154_78, 1.128_904_145_185_154_7)],
            [],
            tabulated
        );
        $crate::activation_rows!(
            $to,
            gelu_tanh,
            "usual_gelu_tanh",
            &[(-0.170_040_750_571_254_06, f64::INFINITY)],
            [on_recorded_estimates]
        );
        $crate::activation_rows!(
            $to,
            gelu_tanh_grad,
            "usual_gelu_tanh_grad",
            &[(-0.128_993_068_658_771_78, 1.128_993_068_658_771_7)],
            [],
            tabulated
        );
        $crate::activation_rows!($to, softplus, "usual_softplus", range::POSITIVE, [on_recorded_estimates], tabulated);
        $crate::activation_rows!(
            $to,
            log_sigmoid,
            "usual_log_sigmoid",
            range::NEGATIVE,
            [on_recorded_estimates],
            tabulated
        );
        $crate::activation_rows!(
            $to,
            mish,
            "usual_mish",
            &[(-0.308_843_413_017_250_43, f64::INFINITY)],
            [on_recorded_estimates]
        );
    };
}

/// One activation in every type, and in the low-accuracy tier, whose own fact stands in brackets.
#[doc(hidden)]
#[macro_export]
macro_rules! activation_rows {
    ($to:tt, $name:ident, $cuda:literal, $range:expr, [$($la_fact:ident)?] $(, $fact:ident)?) => {
        $crate::rows! { $to nn;
            nn::$name<f32>(f32) -> f32 [slice] {
                ulp(2.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX).cases(nn::cases::<f32>)
                    .monotone(&[]).range($range) $(.$fact())?
            }
            nn::$name<f64>(f64) -> f64 [slice] {
                ulp(2.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX).cases(nn::cases::<f64>)
                    .range($range) $(.$fact())?
            }
            nn::$name<f16>(f16) -> f16 [slice] {
                ulp(0.5, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX)
                    .on_recorded_estimates() $(.$fact())?
            }
            nn::$name<bf16>(bf16) -> bf16 [slice] {
                ulp(0.5, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX)
                    .on_recorded_estimates() $(.$fact())?
            }
            nn::$name<f16x2>(f16x2) -> f16x2 {
                ulp(0.5, of(nn::$name)).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX).on_recorded_estimates()
            }
            nn::$name<bf16x2>(bf16x2) -> bf16x2 {
                ulp(0.5, of(nn::$name)).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX).on_recorded_estimates()
            }
        }
        $crate::rows! { $to la_nn;
            la::nn::$name(f32) -> f32 [slice] {
                ulp(4.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).wide(exp::SOFTMAX).cases(nn::cases::<f32>)
                    .range($range).tabulated() $(.$la_fact())?
            }
        }
    };
}
