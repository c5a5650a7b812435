//! The plain loop, for operations of a few instructions. Unlike [the driver](super::driver), it takes slices of any types.

use core::marker::PhantomData;

use super::lanes::{Lane, Notes};
use crate::arithmetic::{Algorithm, Cx, Scalar};
use crate::target::{Dispatch, Floats, Native, Task};

/// The elements that are redone together if any is rare.
const RUN: usize = 256;

/// A function of a tuple. It and all that it calls must be `#[inline(always)]`.
pub(crate) trait Operation<Arguments> {
    type Output;

    const HAS_RARE_PATH: bool = false;

    fn apply<C: Cx>(cx: C, arguments: Arguments) -> Self::Output;
}

impl<A: Algorithm> Operation<A::Arguments> for A {
    type Output = A::Output;

    const HAS_RARE_PATH: bool = true;

    #[inline(always)]
    fn apply<C: Cx>(cx: C, arguments: A::Arguments) -> A::Output {
        A::run(cx, arguments)
    }
}

/// The operation `O` from a tuple of slices to another.
pub(crate) struct Each<O, Inputs, Outputs>(Inputs, Outputs, PhantomData<O>);

/// The slices are equally long.
#[inline(always)]
pub(crate) fn run<O, Inputs, Outputs>(inputs: Inputs, outputs: Outputs)
where
    Each<O, Inputs, Outputs>: Task<Output = ()>,
{
    Native::with_vectors(Each(inputs, outputs, PhantomData::<O>));
}

macro_rules! shape {
    ($($x:ident: $X:ident),+ => $($y:ident: $Y:ident),+) => {
        // One result in parentheses is no tuple, but the result itself.
        #[allow(unused_parens)]
        impl<O, $($X: Copy,)+ $($Y),+> Task for Each<O, ($(&[$X],)+), ($(&mut [$Y],)+)>
        where
            O: Operation<($($X,)+), Output = ($($Y),+)>,
        {
            type Output = ();

            #[inline(always)]
            fn run<H: Floats>(self) {
                let Self(($($x,)+), ($($y,)+), _) = self;
                let length = usize::MAX$(.min($x.len()))+$(.min($y.len()))+;
                let mut start = 0;
                while start < length {
                    let count = if O::HAS_RARE_PATH { RUN.min(length - start) } else { length - start };
                    let ($($x,)+ $($y),+) = ($(&$x[start..][..count],)+ $(&mut $y[start..][..count]),+);
                    let notes = Notes::new();
                    for index in 0..count {
                        ($($y[index]),+) = O::apply(Lane::<H, false>(&notes, PhantomData), ($($x[index],)+));
                    }
                    if const { O::HAS_RARE_PATH } && notes.is_rare.get() {
                        for index in 0..count {
                            ($($y[index]),+) = O::apply(Scalar::<H>::new(), ($($x[index],)+));
                        }
                    }
                    start += count;
                }
            }
        }
    };
}

shape!(a: A => r: R);
shape!(a: A => r: R, s: S);
shape!(a: A, b: B => r: R);
shape!(a: A, b: B => r: R, s: S);
shape!(a: A, b: B => r: R, s: S, t: T);
shape!(a: A, b: B, c: C => r: R);

/// Without inputs, the output's elements are the arguments.
impl<O: Operation<(T,), Output = T>, T: Copy> Task for Each<O, (), &mut [T]> {
    type Output = ();

    #[inline(always)]
    fn run<H: Floats>(self) {
        for value in self.1 {
            *value = O::apply(Scalar::<H>::new(), (*value,));
        }
    }
}
