//! Arguments and results travel as `u64` words, zero-extended, so that one calling convention serves every signature.

use core::marker::PhantomData;

use imf::{bf16, bf16x2, f16, f16x2};

/// The type of an argument or a result.
#[derive(Clone, Copy, PartialEq, Eq, Debug, Hash)]
#[allow(missing_docs)]
pub enum Kind {
    Bool,
    I16,
    U16,
    I32,
    U32,
    I64,
    U64,
    F16,
    Bf16,
    F32,
    F64,
    F16x2,
    Bf16x2,
}

impl Kind {
    /// The width in bits.
    pub const fn width(self) -> u32 {
        match self {
            Self::Bool => 1,
            Self::I16 | Self::U16 | Self::F16 | Self::Bf16 => 16,
            Self::I32 | Self::U32 | Self::F32 | Self::F16x2 | Self::Bf16x2 => 32,
            Self::I64 | Self::U64 | Self::F64 => 64,
        }
    }

    /// The bytes of an element in an array.
    pub const fn size(self) -> usize {
        self.width().div_ceil(8) as usize
    }

    /// The bits of a word that a value uses.
    pub const fn mask(self) -> u64 {
        u64::MAX >> (64 - self.width())
    }

    /// The top bit.
    pub const fn sign_bit(self) -> u64 {
        1 << (self.width() - 1)
    }

    /// The stored bits of the significand, if this is a single float.
    pub const fn fraction_bits(self) -> Option<u32> {
        match self {
            Self::F16 => Some(10),
            Self::Bf16 => Some(7),
            Self::F32 => Some(23),
            Self::F64 => Some(52),
            _ => None,
        }
    }

    /// The exponent's bias, if this is a single float.
    pub fn bias(self) -> Option<i32> {
        self.fraction_bits().map(|fraction| (1 << (self.width() - fraction - 2)) - 1)
    }

    /// The kind of each lane of a pair; any other kind is its own one lane.
    pub const fn lane(self) -> Self {
        match self {
            Self::F16x2 => Self::F16,
            Self::Bf16x2 => Self::Bf16,
            _ => self,
        }
    }

    /// The words of a value's lanes, lowest first.
    pub fn lanes(self, word: u64) -> impl Iterator<Item = u64> {
        let lane = self.lane();
        (0..self.width() / lane.width()).map(move |index| word >> (index * lane.width()) & lane.mask())
    }

    /// The word with every NaN replaced by one pattern, since imf promises only "some NaN".
    #[inline]
    pub fn canonical(self, word: u64) -> u64 {
        match self.fraction_bits() {
            Some(fraction) if word & self.mask() >> 1 > self.mask() >> 1 >> fraction << fraction => self.mask() >> 1,
            None if self.lane() != self => {
                self.lane().canonical(word & 0xffff) | self.lane().canonical(word >> 16) << 16
            }
            _ => word,
        }
    }
}

/// A type that fits in a word.
pub trait Word: Copy + Send + Sync + 'static {
    /// Which type it is.
    const KIND: Kind;

    /// The value in the low bits of `word`.
    fn from_word(word: u64) -> Self;
    /// The value's bits, zero-extended.
    fn to_word(self) -> u64;
}

macro_rules! words {
    ($($type:ty: $kind:ident, |$word:ident| $from:expr, |$value:ident| $to:expr;)+) => {$(
        impl Word for $type {
            const KIND: Kind = Kind::$kind;

            #[inline(always)]
            fn from_word($word: u64) -> Self {
                $from
            }

            #[inline(always)]
            fn to_word(self) -> u64 {
                let $value = self;
                $to
            }
        }
    )+};
}

words! {
    bool: Bool, |word| word & 1 != 0, |value| value.into();
    i16: I16, |word| word as i16, |value| value.cast_unsigned().into();
    u16: U16, |word| word as u16, |value| value.into();
    i32: I32, |word| word as i32, |value| value.cast_unsigned().into();
    u32: U32, |word| word as u32, |value| value.into();
    i64: I64, |word| word as i64, |value| value.cast_unsigned();
    u64: U64, |word| word, |value| value;
    f16: F16, |word| f16::from_bits(word as u16), |value| value.to_bits().into();
    bf16: Bf16, |word| bf16::from_bits(word as u16), |value| value.to_bits().into();
    f16x2: F16x2, |word| f16x2::from_bits(word as u32), |value| value.to_bits().into();
    bf16x2: Bf16x2, |word| bf16x2::from_bits(word as u32), |value| value.to_bits().into();
    f32: F32, |word| f32::from_bits(word as u32), |value| value.to_bits().into();
    f64: F64, |word| f64::from_bits(word), |value| value.to_bits();
}

/// What a function returns: a word, or a tuple of them.
pub trait Results {
    /// The type of each result.
    const KINDS: &'static [Kind];

    /// Hands each result's index and word to `store`.
    fn each(self, store: impl FnMut(usize, u64));
}

impl<T: Word> Results for T {
    const KINDS: &'static [Kind] = &[T::KIND];

    #[inline(always)]
    fn each(self, mut store: impl FnMut(usize, u64)) {
        store(0, self.to_word());
    }
}

macro_rules! tuple_results {
    ($($type:ident $index:tt),+) => {
        impl<$($type: Word),+> Results for ($($type,)+) {
            const KINDS: &'static [Kind] = &[$($type::KIND),+];

            #[inline(always)]
            fn each(self, mut store: impl FnMut(usize, u64)) {
                $(store($index, self.$index.to_word());)+
            }
        }
    };
}

tuple_results!(A 0, B 1);
tuple_results!(A 0, B 1, C 2);

/// A pointer to a function of words, or a [`Direct`] one.
pub trait Signature: Copy + Send + Sync + 'static {
    /// The type of each argument.
    const ARGUMENTS: &'static [Kind];
    /// What it returns.
    type Output: Results;

    /// Calls the function on the words that `argument` gives for each index.
    fn call(self, argument: impl Fn(usize) -> u64) -> Self::Output;
}

/// A function that a pointer of the type `P` could point at, for a compiler that cannot call through one.
#[derive(Clone, Copy)]
pub struct Direct<F, P>(F, PhantomData<P>);

macro_rules! signature {
    ($($type:ident $index:tt),*) => {
        impl<$($type: Word,)* R: Results + 'static> Signature for fn($($type),*) -> R {
            const ARGUMENTS: &'static [Kind] = &[$($type::KIND),*];
            type Output = R;

            #[inline(always)]
            fn call(self, _argument: impl Fn(usize) -> u64) -> R {
                self($($type::from_word(_argument($index))),*)
            }
        }

        impl<$($type,)* R, F: Fn($($type),*) -> R> Direct<F, fn($($type),*) -> R> {
            /// Wraps a function, or a closure that captures nothing.
            #[inline(always)]
            pub fn new(function: F) -> Self {
                Self(function, PhantomData)
            }
        }

        impl<$($type: Word,)* R: Results + 'static, F> Signature for Direct<F, fn($($type),*) -> R>
        where
            F: Fn($($type),*) -> R + Copy + Send + Sync + 'static,
        {
            const ARGUMENTS: &'static [Kind] = <fn($($type),*) -> R>::ARGUMENTS;
            type Output = R;

            #[inline(always)]
            fn call(self, _argument: impl Fn(usize) -> u64) -> R {
                self.0($($type::from_word(_argument($index))),*)
            }
        }
    };
}

signature!();
signature!(A 0);
signature!(A 0, B 1);
signature!(A 0, B 1, C 2);
signature!(A 0, B 1, C 2, D 3);
signature!(A 0, B 1, C 2, D 3, E 4);
