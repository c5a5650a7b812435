//! The exported functions, and their prototypes under each of their names.

use imf::{bf16, bf16x2, f16, f16x2};
pub use imf_catalogue::exports::Shape;
use imf_catalogue::{Group, Kind, Results, Signature};

/// A function that other languages get.
#[allow(missing_docs)]
pub struct Export {
    /// As in the catalogue: `nn::gelu<f32>`.
    pub name: &'static str,
    /// The name after a prefix: `nn_gelu_f32`.
    pub symbol: &'static str,
    pub group: Group,
    pub shape: Shape,
    pub arguments: &'static [Kind],
    pub results: &'static [Kind],
    pub has_slice: bool,
}

/// What a C function takes.
#[derive(Clone, Copy, PartialEq, Eq, Debug)]
pub enum Parameter {
    /// A number.
    Value(Kind),
    /// A pointer to numbers that it reads.
    Input(Kind),
    /// A pointer to where a result goes.
    Output(Kind),
    /// The string that the vendors' `nan` takes, and that is ignored.
    Tag,
}

/// A C function's name and type.
#[allow(missing_docs)]
pub struct Prototype {
    pub name: String,
    pub result: Option<Kind>,
    pub parameters: Vec<Parameter>,
}

impl Export {
    /// Every export, in the catalogue's order.
    pub fn all() -> Vec<&'static Self> {
        let mut all = Vec::new();
        macro_rules! note {
            (
                shape: $shape:ident, name: $name:expr, symbol: $symbol:expr, group: $group:expr,
                signature: $signature:ty, function: $function:expr, slice: [$($slice:expr)?], $($rest:tt)*
            ) => {{
                static EXPORT: Export = Export {
                    name: $name,
                    symbol: $symbol,
                    group: $group,
                    shape: Shape::$shape,
                    arguments: <$signature>::ARGUMENTS,
                    results: <$signature as Signature>::Output::KINDS,
                    has_slice: !stringify!($($slice)?).is_empty(),
                };
                all.push(&EXPORT);
            }};
        }
        macro_rules! row {
            ($($fields:tt)+) => { imf_catalogue::if_exported! { note; $($fields)+ } };
        }
        imf_catalogue::for_each_function!(row);
        all
    }

    /// The function as `imf.h` declares it.
    pub fn prototype(&self) -> Prototype {
        let mut parameters = match self.shape {
            Shape::Vector => vec![Parameter::Value(Kind::I32), Parameter::Input(self.arguments[0])],
            _ => self.arguments.iter().copied().map(Parameter::Value).collect(),
        };
        let mut results = self.results.iter().copied();
        let result = if self.shape == Shape::Storing { None } else { results.next() };
        parameters.extend(results.map(Parameter::Output));
        Prototype { name: format!("imf_{}", self.symbol), result, parameters }
    }

    /// The function under each name that NVIDIA or Intel has for it: `__nv_*` and `__devicelib_imf_*` if it is at the
    /// library's root, and then its [`intel_prototypes`](Self::intel_prototypes).
    pub fn vendor_prototypes(&self) -> Vec<Prototype> {
        let prefixes = ["__nv_", "__devicelib_imf_"].into_iter().filter(|_| self.is_at_root());
        let prefixed = prefixes.map(|prefix| self.vendor_prototype(format!("{prefix}{}", self.symbol)));
        prefixed.chain(self.intel_prototypes()).collect()
    }

    /// Whether the function is in no module.
    pub fn is_at_root(&self) -> bool {
        !self.name.contains("::")
    }

    /// The vendors' `nan` takes a string, and their predicates return an `int`.
    pub(crate) fn vendor_prototype(&self, name: String) -> Prototype {
        let Prototype { result, mut parameters, .. } = self.prototype();
        if parameters.is_empty() {
            parameters.push(Parameter::Tag);
        }
        let result = result.map(|kind| if kind == Kind::Bool { Kind::I32 } else { kind });
        Prototype { name, result, parameters }
    }

    /// The functions of `imf::cr` that give this one's results, one for each; or none, if any is lacking.
    pub fn correctly_rounded(&self, all: &[&'static Self]) -> Option<Vec<&'static Self>> {
        let find = |name: &str, results: &[Kind]| {
            all.iter().copied().find(|other| {
                other.name.strip_prefix("cr::") == Some(name)
                    && (other.arguments, other.results) == (self.arguments, results)
            })
        };
        match self.results {
            [_] => Some(vec![find(self.name, self.results)?]),
            &[sine, cosine] => {
                let rest = self.name.strip_prefix("sincos")?;
                Some(vec![find(&format!("sin{rest}"), &[sine])?, find(&format!("cos{rest}"), &[cosine])?])
            }
            _ => None,
        }
    }

    /// A line of tab-separated name, group, arguments and results, as the Python package's loops describe themselves.
    pub fn row(&self) -> String {
        let kinds = |kinds: &[Kind]| Vec::from_iter(kinds.iter().map(|kind| format!("{kind:?}"))).join(" ");
        format!("{}\t{}\t{}\t{}", self.name, self.group, kinds(self.arguments), kinds(self.results))
    }
}
