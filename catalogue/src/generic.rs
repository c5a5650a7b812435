//! Which rows `imf::generic` has for arrays.

/// Calls a macro with the module of a tier, if any, the arguments, and functions of `imf::generic` that give one float for
/// those floats. The row of that path has a function's bits in `f64`, and with an `f` after it in `f32`.
#[macro_export]
macro_rules! for_each_generic {
    ($each:ident) => {
        $each!([] (x): sqrt rsqrt cbrt rcbrt ceil floor trunc rint round exp exp2 exp10 expm1 log log2 log10 log1p sin cos
            tan sinpi cospi asin acos atan sinh cosh tanh asinh acosh atanh erf erfc erfcx erfinv erfcinv cdfnorm cdfnorminv
            tgamma lgamma j0 j1 y0 y1 i0 i1 exp2m1 exp10m1 log2p1 log10p1 tanpi asinpi acospi atanpi logit logcdfnorm);
        $each!([] (x, y): hypot rhypot copysign fdim fmod remainder pow powr atan2 atan2pi logaddexp xlogy xlog1py);
        $each!([] (x, y, z): fma);
        $each!([la] (x): exp exp2 exp10 expm1 log log2 log10 log1p sin cos tan asin acos atan sinh cosh tanh asinh acosh atanh
            erf erfc);
        $each!([la] (x, y): pow hypot atan2);
        $each!([cr] (x): exp exp2 exp10 expm1 exp2m1 exp10m1 log log2 log10 log1p log2p1 log10p1 rsqrt cbrt sin cos tan sinpi
            cospi tanpi asin acos atan asinpi acospi atanpi sinh cosh tanh asinh acosh atanh erf erfc lgamma tgamma);
        $each!([cr] (x, y): pow hypot atan2 atan2pi);
    };
}
