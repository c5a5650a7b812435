//! Comparisons.

use super::Narrow;
use crate::primitive::GPU;

macro_rules! relations {
    ($($variant:ident $name:literal |$a:ident, $b:ident| $test:expr;)+) => {
        /// PTX's comparisons. Those that end in `u` hold if an operand is NaN, and so does `Nan`; the others do not.
        #[derive(Clone, Copy)]
        pub(crate) enum Relation {
            $($variant),+
        }

        impl Relation {
            #[inline(always)]
            fn holds(self, a: f32, b: f32) -> bool {
                match self {
                    $(Self::$variant => { let ($a, $b) = (a, b); $test })+
                }
            }

            /// `set`: 1.0 or 0.0 in each lane.
            #[inline(always)]
            fn set<V: Narrow>(self, a: V, b: V) -> V {
                match self {
                    $(Self::$variant => narrow_ptx!([concat!("set.", $name, "."), ".", " {}, {}, {};"], a, b),)+
                }
            }

            /// `setp`, and the conjunction of a pair's two predicates.
            #[inline(always)]
            fn setp<V: Narrow>(self, a: V, b: V) -> bool {
                let truth: u32 = match self {
                    $(Self::$variant if V::PAIR => narrow_ptx!([
                        concat!("{{ .reg .pred p, q; setp.", $name, "."),
                        " p|q, {1}, {2}; and.pred p, p, q; selp.u32 {0}, 1, 0, p; }}"
                    ], reg32 -> u32; a, b),
                    Self::$variant => narrow_ptx!([
                        concat!("{{ .reg .pred p; setp.", $name, "."),
                        " p, {1}, {2}; selp.u32 {0}, 1, 0, p; }}"
                    ], reg32 -> u32; a, b),)+
                };
                truth != 0
            }
        }
    };
}

relations! {
    Eq "eq" |a, b| a == b;
    Ne "ne" |a, b| (a < b) | (a > b);
    Lt "lt" |a, b| a < b;
    Le "le" |a, b| a <= b;
    Gt "gt" |a, b| a > b;
    Ge "ge" |a, b| a >= b;
    Equ "equ" |a, b| !((a < b) | (a > b));
    Neu "neu" |a, b| a != b;
    Ltu "ltu" |a, b| !(a >= b);
    Leu "leu" |a, b| !(a > b);
    Gtu "gtu" |a, b| !(a <= b);
    Geu "geu" |a, b| !(a < b);
    Nan "nan" |a, b| a.is_nan() | b.is_nan();
}

impl Relation {
    /// Whether it holds in every lane.
    #[inline(always)]
    pub(crate) fn in_all_lanes<V: Narrow>(self, a: V, b: V) -> bool {
        if sm_90!() || GPU && !V::BRAIN { self.setp(a, b) } else { V::all(|i| self.holds(a.wide(i), b.wide(i))) }
    }

    /// 1.0 in each lane where it holds, and 0.0 in the others.
    #[inline(always)]
    pub(crate) fn in_each_lane<V: Narrow>(self, a: V, b: V) -> V {
        if sm_90!() || GPU && !V::BRAIN {
            self.set(a, b)
        } else {
            V::from_lanes(|i| if self.holds(a.wide(i), b.wide(i)) { Narrow::one() } else { Narrow::repeat(0) })
        }
    }
}
