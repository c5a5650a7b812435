//! The C names and declarations of the generator's fills.

use imf_catalogue::Word;

use crate::header::c_type;

/// Each fill's name and declaration.
pub fn all() -> Vec<(String, String)> {
    let mut all = Vec::new();
    macro_rules! note {
        ($name:ident($($x:ident: $X:ty),*) -> $T:ty = $distribution:expr) => {{
            let name = concat!("imf_random_fill_", stringify!($name));
            let parameters: &[String] = &[$(format!("{} {}, ", c_type(<$X>::KIND), stringify!($x))),*];
            let result = if parameters.is_empty() { "void" } else { "bool" };
            let rest = format!("{}{} *output, size_t count", parameters.concat(), c_type(<$T>::KIND));
            all.extend([(name.to_owned(), format!("{result} {name}(uint64_t seed, uint64_t stream, uint64_t first, {rest})"))]);
        }};
    }
    imf_catalogue::for_each_fill!(note);
    all
}
