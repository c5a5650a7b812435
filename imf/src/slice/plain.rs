//! The slice forms that are plain loops of a scalar function, which is inlined and has no rare path.

macro_rules! plain_forms {
    ($module:tt $($(<$H:ident>)? ($($arguments:tt)+) -> $result:tt: $($name:ident)+;)+) => {
        plain_forms! { @module slice $module $([$($H)?] ($($arguments)+) $result [$($name)+])+ }
        plain_forms! { @module in_place $module $([$($H)?] ($($arguments)+) $result [$($name)+])+ }
    };
    (@module $form:ident $module:tt $($format:tt $arguments:tt $result:tt [$($name:ident)+])+) => {
        pub(crate) mod $form {
            #[allow(unused_imports)]
            use $crate::{bf16, f16};

            $($(plain_forms! { @one $form $module $name $format $arguments $result })+)+
        }
    };
    (@one $form:ident [$($module:ident)::+] $name:ident $format:tt ($($x:ident: $X:tt),+) $result:tt) => {
        plain_form! { $form [$($module)::+] $name $format ($($x: $X),+) -> $result = $($module)::+::$name($($x),+) }
    };
}

plain_forms! {
    [crate]
    (x: f64) -> i32: double2hiint double2loint;
    (x: f32) -> i64: llrintf lrintf llroundf lroundf;
    (x: f64) -> i64: llrint lrint llround lround;
    (x: f32) -> f32: fabsf frcp_rn invf saturatef float2tf32_rn float2tf32_rz float2tf32_rna;
    (x: f64) -> f64: fabs inv rcp64h;
    (x: f32) -> bool: isnanf isinff isfinitef finitef signbitf;
    (x: f64) -> bool: isnan isnand isinf isinfd isfinite isfinited signbit signbitd;
    (x: f16) -> f16: nearbyintf16 fabsf16 invf16;
    (x: bf16) -> bf16: fabsbf16;
    (x: f32, y: f32) -> f32: copysignf fminimumf fmaximumf;
    (x: f64, y: f64) -> f64: copysign fminimum fmaximum;
    (x: f16, y: f16) -> f16: copysignf16 fminf16 fmaxf16;
    (x: bf16, y: bf16) -> bf16: copysignbf16 fminbf16 fmaxbf16;
    (x: f16, y: f16, z: f16) -> f16: fmaf16;
    (x: bf16, y: bf16, z: bf16) -> bf16: fmabf16;
    (x: i32) -> i32: abs clz ffs;
    (x: i64) -> i64: llabs labs;
    (x: u32) -> u32: brev vneg2 vneg4 vnegss2 vnegss4 vabs2 vabs4 vabsss2 vabsss4;
    (x: u64) -> u64: brevll;
    (x: u32) -> i32: popc;
    (x: u64) -> i32: popcll;
    (x: i64) -> i32: clzll ffsll;
    (x: i32, y: i32) -> i32: min max hadd rhadd add_sat sub_sat mul24 mulhi vimax_s32_relu vimin_s32_relu;
    (x: u32, y: u32) -> u32: umin umax uhadd urhadd umul24 umulhi vadd2 vadd4 vsub2 vsub4 vaddss2 vaddss4 vaddus2
        vaddus4 vsubss2 vsubss4 vsubus2 vsubus4 vavgs2 vavgs4 vavgu2 vavgu4 vhaddu2 vhaddu4 vabsdiffs2 vabsdiffs4
        vabsdiffu2 vabsdiffu4 vsads2 vsads4 vsadu2 vsadu4 vmaxs2 vmaxs4 vmaxu2 vmaxu4 vmins2 vmins4 vminu2 vminu4
        vcmpeq2 vcmpeq4 vcmpne2 vcmpne4 vcmpgts2 vcmpgts4 vcmpgtu2 vcmpgtu4 vcmpges2 vcmpges4 vcmpgeu2 vcmpgeu4 vcmplts2
        vcmplts4 vcmpltu2 vcmpltu4 vcmples2 vcmples4 vcmpleu2 vcmpleu4 vseteq2 vseteq4 vsetne2 vsetne4 vsetgts2 vsetgts4
        vsetgtu2 vsetgtu4 vsetges2 vsetges4 vsetgeu2 vsetgeu4 vsetlts2 vsetlts4 vsetltu2 vsetltu4 vsetles2 vsetles4
        vsetleu2 vsetleu4 vimax_s16x2_relu vimin_s16x2_relu;
    (x: i64, y: i64) -> i64: llmin llmax mul64hi;
    (x: u64, y: u64) -> u64: ullmin ullmax umul64hi;
    (x: i32, y: i32) -> (i32, bool): vibmax_s32 vibmin_s32;
    (x: u32, y: u32) -> (u32, bool): vibmax_u32 vibmin_u32;
    (x: u32, y: u32) -> (u32, bool, bool): vibmax_s16x2 vibmax_u16x2 vibmin_s16x2 vibmin_u16x2;
    (high: i32, low: i32) -> f64: hiloint2double;
    (x: i32, y: i32, z: u32) -> u32: sad;
    (x: u32, y: u32, z: u32) -> u32: usad byte_perm funnelshift_l funnelshift_lc funnelshift_r funnelshift_rc dp4a_u32
        dp2a_lo_u32 dp2a_hi_u32 vimax3_u32 viaddmax_u32 vimax3_s16x2 viaddmax_s16x2 vimax3_s16x2_relu
        viaddmax_s16x2_relu vimax3_u16x2 viaddmax_u16x2 vimin3_u32 viaddmin_u32 vimin3_s16x2 viaddmin_s16x2
        vimin3_s16x2_relu viaddmin_s16x2_relu vimin3_u16x2 viaddmin_u16x2;
    (x: i32, y: i32, z: i32) -> i32: dp4a_s32 dp2a_lo_s32 dp2a_hi_s32 vimax3_s32 viaddmax_s32 vimax3_s32_relu
        viaddmax_s32_relu vimin3_s32 viaddmin_s32 vimin3_s32_relu viaddmin_s32_relu;
    (x: u32, y: u32, z: i32) -> i32: smlad;
}

pub(crate) mod fp16 {
    plain_forms! {
        [crate::fp16]
        <H>(x: H) -> H: hrcp hsqrt hneg habs hceil hfloor htrunc hrint;
        <H>(x: H) -> bool: hisnan hisinf;
        <H>(x: H, y: H) -> H: hadd hadd_rn hsub_rn hmul_rn hadd_sat hsub hsub_sat hmul hmul_sat hdiv hmin hmin_nan hmax
            hmax_nan;
        <H>(x: H, y: H) -> bool: heq hne hlt hle hgt hge hequ hneu hltu hleu hgtu hgeu;
        <H>(x: H, y: H, z: H) -> H: hfma hfma_sat hfma_relu;
    }
}

pub(crate) mod ftz {
    plain_forms! {
        [crate::ftz]
        (x: f32) -> f32: ceilf floorf truncf rintf nearbyintf roundf fabsf sqrtf;
        (x: f32, y: f32) -> f32: fminf fmaxf;
    }

    use crate::target::{Flushing, Within};

    plain_form! { slice [crate::ftz] fmaf [] (x: f32, y: f32, z: f32) -> f32 = Within::<C::Hardware>::fma_ftz(x, y, z) }
}
