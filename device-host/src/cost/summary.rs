//! Ratios by group.

use std::collections::{BTreeMap, HashSet};

use serde::Serialize;

use crate::{Bound, Function, value};

/// The ratios of a group's functions in one format, or in all.
#[derive(Clone, Debug, Serialize)]
#[non_exhaustive]
#[allow(missing_docs)]
pub struct Summary {
    pub group: &'static str,
    /// The type of the first result, or `all`.
    pub format: String,
    pub functions: usize,
    /// The geometric mean.
    pub mean: f64,
    pub worst: f64,
    pub worst_function: &'static str,
}

/// Summarises the ratios to CUDA of the functions with a bound in ulp. An [alias](Function::identity) counts once.
pub fn summarise<'a>(ratios: impl IntoIterator<Item = (&'a Function, f64)>) -> Vec<Summary> {
    let mut seen = HashSet::new();
    let mut groups = BTreeMap::<_, Vec<_>>::new();
    for (function, ratio) in ratios {
        if matches!(function.bound, Bound::Ulp(..)) && seen.insert(function.identity()) {
            for format in ["all".to_owned(), value::type_name(function.results[0])] {
                groups.entry((function.group, format)).or_default().push((function.name, ratio));
            }
        }
    }
    let summary = |((group, format), ratios): (_, Vec<(&'static str, f64)>)| {
        let &(worst_function, worst) = ratios.iter().max_by(|a, b| a.1.total_cmp(&b.1))?;
        let mean = (ratios.iter().map(|(_, ratio)| ratio.ln()).sum::<f64>() / ratios.len() as f64).exp();
        Some(Summary { group, format, functions: ratios.len(), mean, worst, worst_function })
    };
    groups.into_iter().filter_map(summary).collect()
}
