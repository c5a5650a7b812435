//! `ptx!` as cuda-oxide's inline PTX, which takes LLVM's templates and constraints where `asm!` has its own.

/// One side-effect-free snippet, written as for `nvptx64`.
macro_rules! ptx {
    ($text:expr, $out:ident <- $($class:ident $operand:expr),* $(; const $constant:ident)?) => {{
        use $crate::target::cuda_oxide::inline_ptx::for_llvm;
        const CLASSES: &str =
            concat!("=", constraint!($out) $(, ",", constraint!($class))* $(, ",", constraint!(const $constant))?);
        const TEMPLATE: &[u8; $text.len()] = &for_llvm($text);
        const CONSTRAINTS: &[u8; CLASSES.len()] = &for_llvm(CLASSES);
        // SAFETY: the snippet reads its operands, writes its result and touches nothing else.
        unsafe {
            marker!($($class)* $($constant)?)(
                TEMPLATE, CONSTRAINTS, b"register_only,may_diverge", $($operand,)* $(const { $constant as u32 })?
            )
        }
    }};
}

#[rustfmt::skip]
macro_rules! constraint {
    (reg16) => { "h" };
    (reg32) => { "r" };
    (reg64) => { "l" };
    (const $constant:ident) => { "n" };
}

/// The function for this many operands.
#[rustfmt::skip]
macro_rules! marker {
    () => { markers::ptx::__ptx_asm_out_0 };
    ($a:tt) => { markers::ptx::__ptx_asm_out_1 };
    ($a:tt $b:tt) => { markers::ptx::__ptx_asm_out_2 };
    ($a:tt $b:tt $c:tt) => { markers::ptx::__ptx_asm_out_3 };
    ($a:tt $b:tt $c:tt $d:tt) => { markers::ptx::__ptx_asm_out_4 };
}

/// A template of `asm!`, with `$0` for its first `{}` or for `{0}`, and single braces for double ones. Spaces at the
/// end keep its length.
pub(crate) const fn for_llvm<const LENGTH: usize>(template: &str) -> [u8; LENGTH] {
    let (mut rest, mut text, mut end, mut next) = (template.as_bytes(), [b' '; LENGTH], 0, b'0');
    loop {
        (text[end], rest) = match rest {
            [] => return text,
            [brace @ b'{', b'{', later @ ..] | [brace @ b'}', b'}', later @ ..] => (*brace, later),
            [b'{', b'}', later @ ..] => {
                (text[end], end, next) = (b'$', end + 1, next + 1);
                (next - 1, later)
            }
            [b'{', digit, b'}', later @ ..] => {
                (text[end], end) = (b'$', end + 1);
                (*digit, later)
            }
            [byte, later @ ..] => (*byte, later),
        };
        end += 1;
    }
}
