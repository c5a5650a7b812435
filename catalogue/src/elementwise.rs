//! Calls a slice form of any shape on columns of bytes, so that one calling convention serves them all.

use imf::{bf16, f16};

use crate::{Kind, Signature, Word};

/// A type that slices hold.
///
/// # Safety
///
/// The type has no padding, and every bit pattern is one of its values, unless it is `bool`.
pub unsafe trait Element: Word {}

macro_rules! elements {
    ($($type:ty),+) => {$(
        // SAFETY: a number is plain bits, and a `bool` is one byte.
        unsafe impl Element for $type {}
    )+};
}

elements!(bool, i16, u16, i32, u32, i64, u64, f16, bf16, f32, f64);

const WHOLE: &str = "a column holds whole, aligned elements";

fn elements<T: Element>(column: &impl AsRef<[u8]>) -> &[T] {
    const { assert!(!matches!(T::KIND, Kind::Bool), "only a result may be a `bool`") };
    // SAFETY: see `Element`.
    let ([], elements, []) = (unsafe { column.as_ref().align_to() }) else { panic!("{WHOLE}") };
    elements
}

fn elements_mut<T: Element>(column: &mut impl AsMut<[u8]>) -> &mut [T] {
    if matches!(T::KIND, Kind::Bool) {
        column.as_mut().fill(0);
    }
    // SAFETY: see `Element`, and zero is `false`.
    let ([], elements, []) = (unsafe { column.as_mut().align_to_mut() }) else { panic!("{WHOLE}") };
    elements
}

/// The signature of a function that can have a slice form.
///
/// Both methods take a column for each argument and one for each result, and panic if a column is missing or is not
/// aligned for its type.
pub trait Elementwise: Signature {
    /// A pointer to the slice form.
    type Slices: Copy;

    /// Calls the slice form.
    fn call_slices(form: Self::Slices, inputs: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]);

    /// Calls the scalar function in a plain loop, as a user would.
    fn call_each(self, inputs: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]);
}

macro_rules! elementwise {
    ($($x:ident: $X:ident),+ => $($y:ident: $Y:ident),+) => {
        // One result in parentheses is no tuple, but the result itself.
        #[allow(unused_parens)]
        impl<$($X: Element,)+ $($Y: Element),+> Elementwise for fn($($X),+) -> ($($Y),+) {
            type Slices = fn($(&[$X],)+ $(&mut [$Y]),+);

            #[inline(never)]
            fn call_slices(form: Self::Slices, inputs: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
                let ([$($x),+], [$($y),+]) = (inputs, outputs) else { panic!("the columns do not fit the signature") };
                form($(elements($x),)+ $(elements_mut($y)),+);
            }

            #[inline(always)]
            fn call_each(self, inputs: &[impl AsRef<[u8]>], outputs: &mut [impl AsMut<[u8]>]) {
                let ([$($x),+], [$($y),+]) = (inputs, outputs) else { panic!("the columns do not fit the signature") };
                let ($($x,)+ $($y),+) = ($(elements::<$X>($x),)+ $(elements_mut::<$Y>($y)),+);
                for index in 0..usize::MAX$(.min($x.len()))+$(.min($y.len()))+ {
                    ($($y[index]),+) = self($($x[index]),+);
                }
            }
        }
    };
}

elementwise!(a: A => r: R);
elementwise!(a: A => r: R, s: S);
elementwise!(a: A, b: B => r: R);
elementwise!(a: A, b: B => r: R, s: S);
elementwise!(a: A, b: B => r: R, s: S, t: T);
elementwise!(a: A, b: B, c: C => r: R);
elementwise!(a: A, b: B, c: C, d: D => r: R);
