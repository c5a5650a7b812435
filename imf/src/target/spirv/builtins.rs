//! What the device supplies. `imf-dist` defines the estimates, and refuses any other quotient or root of `f32`.

unsafe extern "C" {
    /// `imf-dist` turns this into a hint on the branches that lead here.
    #[cold]
    #[link_name = "imf_enter_rare_path"]
    pub(crate) safe fn enter_rare_path();

    /// 1/x, within 2.5 ulp.
    #[unsafe(ffi_const)]
    #[link_name = "imf_estimate_recip"]
    pub(super) safe fn recip(x: f32) -> f32;

    /// 1/√x, within 2 ulp.
    #[unsafe(ffi_const)]
    #[link_name = "imf_estimate_rsqrt"]
    pub(super) safe fn rsqrt(x: f32) -> f32;

    #[unsafe(ffi_const)]
    #[link_name = "_Z20__spirv_ocl_u_mul_himm"]
    pub(super) safe fn high_product(a: u64, b: u64) -> u64;

    #[unsafe(ffi_const)]
    #[link_name = "_Z20__spirv_ocl_s_mul_hill"]
    pub(super) safe fn signed_high_product(a: u64, b: u64) -> u64;
}
