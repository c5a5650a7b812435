//! The functions that cuda-oxide replaces in device code, which it knows by their names alone.
//!
//! Its own `cuda-device` crate is in no registry, so imf cannot depend on it. Nothing but imf should use this one.

#![no_std]

/// Does the work on the host. In device code cuda-oxide neither compiles the work nor calls it, and the result is
/// undefined.
///
/// The call must still be there when rustc has optimised the MIR. Naming a feature that every processor has keeps rustc
/// from inlining it, and still lets LLVM.
///
/// # Safety
///
/// Device code must not use the result.
#[cfg_attr(all(target_arch = "x86_64", target_feature = "sse2"), inline, target_feature(enable = "sse2"))]
#[cfg_attr(all(target_arch = "aarch64", target_feature = "neon"), inline, target_feature(enable = "neon"))]
#[cfg_attr(
    not(any(
        all(target_arch = "x86_64", target_feature = "sse2"),
        all(target_arch = "aarch64", target_feature = "neon")
    )),
    inline(never)
)]
pub unsafe fn precondition_check<R>(work: impl FnOnce() -> R) -> R {
    work()
}

/// Inline PTX with one result, by the number of operands.
pub mod ptx {
    macro_rules! snippets {
        ($($name:ident($($operand:ident),*);)+) => {$(
            /// The first three arguments are constant byte strings: LLVM's template and constraints, and the options.
            ///
            /// # Safety
            ///
            /// As for `asm!`.
            #[inline(never)]
            pub unsafe fn $name<R>(_: impl Copy, _: impl Copy, _: impl Copy, $($operand: impl Copy),*) -> R {
                unreachable!("PTX cannot run on the host")
            }
        )+};
    }

    snippets! {
        __ptx_asm_out_0();
        __ptx_asm_out_1(_a);
        __ptx_asm_out_2(_a, _b);
        __ptx_asm_out_3(_a, _b, _c);
        __ptx_asm_out_4(_a, _b, _c, _d);
    }
}
