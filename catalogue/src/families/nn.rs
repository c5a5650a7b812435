/// The activations. CUDA has none, so `cuda` names the formula that its users write.
#[doc(hidden)]
#[macro_export]
macro_rules! nn_rows {
    ($to:tt) => {
        $crate::activation_rows!($to, sigmoid, "usual_sigmoid", [(f32::NEG_INFINITY, f32::INFINITY)]);
        $crate::activation_rows!($to, silu, "usual_silu", [(-1.278, f32::INFINITY)]);
        $crate::activation_rows!($to, silu_grad, "usual_silu_grad", [(-2.399, 2.399)]);
        $crate::activation_rows!($to, gelu, "usual_gelu", [(-0.751, f32::INFINITY)]);
        $crate::activation_rows!($to, gelu_grad, "usual_gelu_grad", [(-1.414, 1.414)]);
        $crate::activation_rows!($to, gelu_tanh, "usual_gelu_tanh", [(-0.752, f32::INFINITY)]);
        $crate::activation_rows!($to, gelu_tanh_grad, "usual_gelu_tanh_grad", [(-1.418, 1.418)]);
        $crate::activation_rows!($to, softplus, "usual_softplus", [(f32::NEG_INFINITY, f32::INFINITY)]);
        $crate::activation_rows!($to, log_sigmoid, "usual_log_sigmoid", [(f32::NEG_INFINITY, f32::INFINITY)]);
        $crate::activation_rows!($to, mish, "usual_mish", [(-1.192, f32::INFINITY)]);
    };
}

/// One activation in every type, with the interval on which it rises.
#[doc(hidden)]
#[macro_export]
macro_rules! activation_rows {
    ($to:tt, $name:ident, $cuda:literal, $rising:tt) => {
        $crate::rows! { $to nn;
            nn::$name<f32>(f32) -> f32 [slice] {
                ulp(2.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).cases(nn::cases::<f32>)
                    .monotone(&$rising)
            }
            nn::$name<f64>(f64) -> f64 [slice] {
                ulp(2.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).cases(nn::cases::<f64>)
            }
            nn::$name<f16>(f16) -> f16 [slice] { ulp(0.5, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]) }
            nn::$name<bf16>(bf16) -> bf16 [slice] { ulp(0.5, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]) }
            nn::$name<f16x2>(f16x2) -> f16x2 { ulp(0.5, of(nn::$name)).typical(&[(-6.0, 6.0)]) }
            nn::$name<bf16x2>(bf16x2) -> bf16x2 { ulp(0.5, of(nn::$name)).typical(&[(-6.0, 6.0)]) }
        }
    };
}
