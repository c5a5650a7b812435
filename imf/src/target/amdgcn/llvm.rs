//! Calls to LLVM's intrinsics.

/// `llvm.NAME` of operands that all have the type of its result.
macro_rules! intrinsic {
    ($name:expr, $type:ty; $($operand:ident = $value:expr),+) => {{
        #[allow(improper_ctypes, reason = "LLVM is the callee, not C")]
        unsafe extern "unadjusted" {
            #[link_name = concat!("llvm.", $name)]
            safe fn intrinsic($($operand: $type),+) -> $type;
        }
        intrinsic($($value),+)
    }};
}

/// Expands `$call!(NAME)` with the name of the intrinsic that rounds to an integral value in this direction.
macro_rules! by_rounding {
    ($rounding:expr, $call:ident; $x:ident) => {
        match $rounding {
            Rounding::Nearest => $call!("roundeven"; $x),
            Rounding::Zero => $call!("trunc"; $x),
            Rounding::Up => $call!("ceil"; $x),
            Rounding::Down => $call!("floor"; $x),
        }
    };
}
