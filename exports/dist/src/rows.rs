//! The C functions of a whole row, which the catalogue does not list.

/// Each one's name and prototype.
pub fn all() -> Vec<(String, String)> {
    let of_type = |(suffix, c): (&str, &str)| {
        let row = format!("const {c} *x");
        let reductions = ["sum", "least", "greatest", "mean", "mean_square", "variance", "log_sum_exp"];
        let others = [
            ("dot", c, format!("{row}, const {c} *y")),
            ("argmax", "size_t", row.clone()),
            ("softmax", "void", format!("{row}, {c} *shares")),
        ];
        let functions = reductions.map(|name| (name, c, row.clone())).into_iter().chain(others);
        Vec::from_iter(functions.map(|(name, result, arrays)| {
            let name = format!("imf_slice_{name}_{suffix}");
            (name.clone(), format!("{result} {name}({arrays}, size_t count)"))
        }))
    };
    [("f32", "float"), ("f64", "double")].into_iter().flat_map(of_type).collect()
}
