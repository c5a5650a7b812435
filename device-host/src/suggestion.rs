//! What the user may have meant by a name that the catalogue lacks.

use anyhow::{Error, anyhow};

use crate::catalogue;

/// The names of NumPy, SciPy, PyTorch, Rust and Boost, each before imf's.
const SYNONYMS: [(&str, &str); 45] = [
    ("logistic", "sigmoid"),
    ("expit", "sigmoid"),
    ("log1pexp", "softplus"),
    ("ln", "log"),
    ("ln1p", "log1p"),
    ("lg", "log2"),
    ("power", "pow"),
    ("arcsin", "asin"),
    ("arccos", "acos"),
    ("arctan", "atan"),
    ("arctan2", "atan2"),
    ("arcsinh", "asinh"),
    ("arccosh", "acosh"),
    ("arctanh", "atanh"),
    ("gamma", "tgamma"),
    ("gammaln", "lgamma"),
    ("loggamma", "lgamma"),
    ("lngamma", "lgamma"),
    ("psi", "digamma"),
    ("ndtr", "cdfnorm"),
    ("phi", "cdfnorm"),
    ("pnorm", "cdfnorm"),
    ("logndtr", "logcdfnorm"),
    ("ndtri", "cdfnorminv"),
    ("probit", "cdfnorminv"),
    ("qnorm", "cdfnorminv"),
    ("besselj", "jn"),
    ("cylbesselj", "jn"),
    ("besselj0", "j0"),
    ("besselj1", "j1"),
    ("bessely", "yn"),
    ("cylneumann", "yn"),
    ("bessely0", "y0"),
    ("bessely1", "y1"),
    ("besseli0", "i0"),
    ("besseli1", "i1"),
    ("reciprocal", "inv"),
    ("recip", "inv"),
    ("invsqrt", "rsqrt"),
    ("absolute", "fabs"),
    ("muladd", "fma"),
    ("roundtieseven", "rint"),
    ("popcount", "popc"),
    ("leadingzeros", "clz"),
    ("swish", "silu"),
];

/// The error for a name that is none of `known`.
pub(crate) fn unknown<'a>(name: &str, known: impl Iterator<Item = &'a str>) -> Error {
    match meant(name, &known.collect::<Vec<_>>()).as_slice() {
        [] => anyhow!(
            "nothing is named `{name}`; `list` shows the names, and `score --reference FORMULA` judges any other function"
        ),
        meant => anyhow!("nothing is named `{name}`; did you mean `{}`?", meant.join("` or `")),
    }
}

fn meant<'a>(name: &str, known: &[&'a str]) -> Vec<&'a str> {
    if let Some(function) = catalogue::all().iter().find(|function| function.cuda == Some(name)) {
        return vec![function.name];
    }
    // Without its path, its case and its underscores: `scipy.special.Erf_Inv` is `erfinv`.
    let bare = |name: &str| name.rsplit(['.', ':']).next().unwrap_or(name).to_lowercase().replace('_', "");
    let asked = bare(name);
    let synonym = |name: &str| SYNONYMS.iter().find(|(theirs, _)| *theirs == name).map(|(_, ours)| *ours);
    let wanted = match (synonym(&asked), asked.strip_suffix('f').and_then(synonym)) {
        (Some(ours), _) => vec![ours.to_owned(), format!("{ours}f"), asked],
        (None, Some(ours)) => vec![format!("{ours}f")],
        (None, None) => vec![format!("{asked}f"), asked],
    };
    let is_wanted = |known: &&str| wanted.contains(&bare(known.split('<').next().unwrap_or(known)));
    let mut same: Vec<&str> = known.iter().copied().filter(is_wanted).collect();
    // Another tier is meant only if the default one lacks the function.
    if same.iter().any(|name| !name.contains("::")) && !known.iter().any(|known| known.eq_ignore_ascii_case(name)) {
        same.retain(|name| !name.contains("::"));
    }
    if !same.is_empty() {
        return same;
    }
    // A slip changes a letter or two; anything further is another function.
    let distance = |known: &&str| strsim::damerau_levenshtein(name, known);
    Vec::from_iter(known.iter().copied().min_by_key(distance).filter(|nearest| distance(nearest) <= 1 + name.len() / 8))
}

#[cfg(test)]
mod tests {
    use crate::catalogue::find;

    #[test]
    fn other_libraries_names_and_slips_lead_to_ours() {
        let cases = [
            ("sigmoid", "`nn::sigmoid<f32>`"),
            ("torch.special.expit", "`nn::sigmoid<f64>`"),
            ("np.arctan2", "`atan2f`"),
            ("lnf", "mean `logf`?"),
            ("Erf_Inv", "`erfinv`"),
            ("exp_m1", "`expm1`"),
            ("gammaln", "`lgamma`"),
            ("__expf", "mean `fast_expf`?"),
            ("epxf", "mean `expf`?"),
            ("zeta", "--reference"),
        ];
        for (name, expected) in cases {
            let message = find(name).err().unwrap().to_string();
            assert!(message.contains(expected), "{message}");
        }
    }
}
