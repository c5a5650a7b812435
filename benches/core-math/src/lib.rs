//! Each of CORE-MATH's functions that `imf::cr` has, in a plain loop named `loop_NAME`.

macro_rules! loops {
    ($($type:ty, $indices:tt: $($name:ident)+;)+) => {$($(loops!($name $type, $indices);)+)+};
    ($name:ident $type:ty, [$($index:literal),+]) => {
        const _: () = {
            /// # Safety
            ///
            /// There is an input for each argument, and every array has `count` elements.
            #[unsafe(export_name = concat!("loop_", stringify!($name)))]
            unsafe extern "C" fn each(inputs: *const *const $type, output: *mut $type, count: usize) {
                // SAFETY: the caller's promise.
                unsafe {
                    let inputs = [$(*inputs.add($index)),+];
                    (0..count).for_each(|at| *output.add(at) = core_math::$name($(*inputs[$index].add(at)),+));
                }
            }
        };
    };
}

loops! {
    f32, [0]: acosf acoshf asinf asinhf atanf atanhf cbrtf cosf coshf cospif erfcf erff exp10f exp2f expf expm1f
        lgammaf log10f log1pf log2f logf rsqrtf sinf sinhf sinpif tanf tanhf tgammaf;
    f32, [0, 1]: atan2f hypotf powf;
    f64, [0]: cos exp log sin;
}
