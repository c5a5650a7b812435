//! The groups by which functions are chosen and their figures are summed up.

use core::fmt;

macro_rules! groups {
    ($($(#[$doc:meta])+ $variant:ident $name:ident,)+) => {
        /// A set of functions that make the same kind of promise. A family's rows may be of several groups.
        #[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord, Debug, Hash)]
        #[non_exhaustive]
        pub enum Group {
            $($(#[$doc])+ $variant,)+
        }

        impl Group {
            /// Every group.
            pub const ALL: &[Self] = &[$(Self::$variant),+];

            /// The name that rows and commands use.
            pub const fn name(self) -> &'static str {
                match self {
                    $(Self::$variant => stringify!($name),)+
                }
            }
        }

        /// Each group under the name that rows use.
        #[doc(hidden)]
        pub mod groups {
            $(pub use super::Group::$variant as $name;)+
        }
    };
}

groups! {
    /// IMF's deep-learning subset, and the approximate instructions.
    Base base,
    /// Operations on whole integers.
    Integer integer,
    /// Small exact operations on floats.
    Float float,
    /// Operations on the lanes of a word.
    Packed packed,
    /// Arithmetic in each rounding mode.
    Rounded rounded,
    /// Conversions.
    Convert convert,
    /// Exact operations on 16-bit floats.
    Fp16 fp16,
    /// C's elementary and exact functions.
    Elementary elementary,
    /// SYCL's and C23's elementary functions that CUDA lacks.
    Sycl sycl,
    /// Special functions and norms.
    Special special,
    /// Logarithms that statistical code needs without cancellation or underflow.
    Stats stats,
    /// The low-accuracy tier.
    La la,
    /// The activations of neural networks.
    Nn nn,
    /// The activations of the low-accuracy tier.
    LaNn la_nn,
    /// Conversions to and from the formats of eight bits and fewer, stochastic rounding and tf32.
    Minifloat minifloat,
    /// The correctly rounded tier.
    Cr cr,
    /// Functions of complex numbers.
    Complex complex,
}

impl Group {
    /// Whether its functions are in `imf::la`.
    pub const fn is_low_accuracy(self) -> bool {
        matches!(self, Self::La | Self::LaNn)
    }

    /// The group with this name.
    pub fn named(name: &str) -> Option<Self> {
        Self::ALL.iter().copied().find(|group| group.name() == name)
    }
}

impl fmt::Display for Group {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        formatter.pad(self.name())
    }
}
