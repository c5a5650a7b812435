/// The activations. CUDA has none, so `cuda` names the formula that its users write.
#[doc(hidden)]
#[macro_export]
macro_rules! nn_rows {
    ($to:tt) => {
        $crate::activation_rows!($to, sigmoid, "usual_sigmoid");
        $crate::activation_rows!($to, silu, "usual_silu");
        $crate::activation_rows!($to, silu_grad, "usual_silu_grad");
        $crate::activation_rows!($to, gelu, "usual_gelu");
        $crate::activation_rows!($to, gelu_grad, "usual_gelu_grad");
        $crate::activation_rows!($to, gelu_tanh, "usual_gelu_tanh");
        $crate::activation_rows!($to, gelu_tanh_grad, "usual_gelu_tanh_grad");
        $crate::activation_rows!($to, softplus, "usual_softplus");
        $crate::activation_rows!($to, log_sigmoid, "usual_log_sigmoid");
        $crate::activation_rows!($to, mish, "usual_mish");
    };
}

/// One activation in every type.
#[doc(hidden)]
#[macro_export]
macro_rules! activation_rows {
    ($to:tt, $name:ident, $cuda:literal) => {
        $crate::rows! { $to nn;
            nn::$name<f32>(f32) -> f32 [slice] {
                ulp(2.0, of(nn::$name)).cuda($cuda).typical(&[(-6.0, 6.0)]).cases(nn::cases::<f32>).monotone(&[])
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
