//! The comparisons of floats.

/// PTX's comparisons. Those that end in `u` hold if an operand is NaN, and so does `Nan`; the others do not.
#[derive(Clone, Copy)]
pub(crate) enum Relation {
    Eq,
    Ne,
    Lt,
    Le,
    Gt,
    Ge,
    Equ,
    Neu,
    Ltu,
    Leu,
    Gtu,
    Geu,
    Nan,
}

impl Relation {
    #[inline(always)]
    pub(crate) fn holds<F: PartialOrd>(self, a: F, b: F) -> bool {
        match self {
            Self::Eq => a == b,
            Self::Ne => (a < b) | (a > b),
            Self::Lt => a < b,
            Self::Le => a <= b,
            Self::Gt => a > b,
            Self::Ge => a >= b,
            Self::Equ => !((a < b) | (a > b)),
            Self::Neu => a != b,
            Self::Ltu => !(a >= b),
            Self::Leu => !(a > b),
            Self::Gtu => !(a <= b),
            Self::Geu => !(a < b),
            Self::Nan => !((a <= b) | (a > b)),
        }
    }
}
