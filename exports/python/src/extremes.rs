//! `fmax.reduce` and `fmin.reduce`, by the extremes of `imf::slice`.

use std::slice;

/// Joins contiguous terms to a total.
///
/// # Safety
///
/// The total and that many terms are aligned, of the row's type, and apart.
pub type AlongRow = unsafe fn(*mut u8, *const u8, usize);

pub fn along_row(row: &str) -> Option<AlongRow> {
    macro_rules! by {
        ($function:ident, $extreme:ident) => {
            // SAFETY: the promise of `AlongRow`.
            |total, terms, count| unsafe {
                let extreme = imf::slice::$extreme(slice::from_raw_parts(terms.cast(), count));
                *total.cast() = imf::$function(*total.cast(), extreme);
            }
        };
    }
    Some(match row {
        "fmaxf" => by!(fmaxf, greatest),
        "fmax" => by!(fmax, greatest),
        "fminf" => by!(fminf, least),
        "fmin" => by!(fmin, least),
        _ => return None,
    })
}
