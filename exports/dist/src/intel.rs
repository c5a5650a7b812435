//! The names that `sycl::ext::intel::math` calls.

use crate::export::{Export, Prototype};

/// The functions that Intel's headers declare with `_ha`, `_la` and `_ep` too, for `double` and with `f` for `float`.
const WITH_ACCURACIES: [&str; 26] = [
    "acos", "acosh", "asin", "asinh", "atan", "atan2", "atanh", "cos", "cosh", "erf", "erfc", "exp", "exp10", "exp2",
    "expm1", "hypot", "log", "log10", "log1p", "log2", "pow", "sin", "sincos", "sinh", "tan", "tanh",
];

/// The same for `half`. These have no `la`, so the default tier serves every accuracy.
const HALF_WITH_ACCURACIES: [&str; 2] = ["expf16", "logf16"];

impl Export {
    /// Every `__imf_*` that this export's code serves: `__imf_expf` and `__imf_expf_ha` for `expf`, and `__imf_expf_la`
    /// and `__imf_expf_ep` for `la::expf`. No two exports share a name.
    pub fn intel_prototypes(&self) -> Vec<Prototype> {
        let has_accuracies =
            |name: &str| WITH_ACCURACIES.iter().any(|&base| matches!(name.strip_prefix(base), Some("" | "f")));
        let (name, suffixes): (_, &[_]) = match self.name.strip_prefix("la::") {
            Some(name) if has_accuracies(name) => (name, &["_la", "_ep"]),
            _ if has_accuracies(self.name) => (self.name, &["", "_ha"]),
            _ if HALF_WITH_ACCURACIES.contains(&self.name) => (self.name, &["", "_ha", "_la", "_ep"]),
            _ if self.is_at_root() => (self.symbol, &[""]),
            _ => return Vec::new(),
        };
        suffixes.iter().map(|suffix| self.vendor_prototype(format!("__imf_{name}{suffix}"))).collect()
    }
}
