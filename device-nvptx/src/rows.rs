//! The body of a function's kernel. The crate for cuda-oxide compiles this file too.

use imf_catalogue::{Kind, Results, Signature};

use crate::{after, own_row};

/// The most words in a row.
const WIDEST: usize = 5;

/// Evaluates this thread's row.
///
/// # Safety
///
/// Both arrays hold `count` rows.
#[inline(always)]
pub unsafe fn evaluate<S: Signature>(function: S, arguments: *const u64, results: *mut u64, count: u32) {
    let row = own_row();
    if row >= count {
        return;
    }
    // cuda-oxide refuses a constant slice, so only what is worked out from one may reach it.
    let (width, result_width) = const { (S::ARGUMENTS.len(), S::Output::KINDS.len()) };
    let kinds = const { padded(S::Output::KINDS) };
    // SAFETY: the row is in the array.
    let word = |index| if index < width { unsafe { arguments.add(row as usize * width + index).read() } } else { 0 };
    // That compiler would not unroll a loop over an iterator, and a counted one changes how upstream lays out branches.
    let words = [word(0), word(1), word(2), word(3), word(4)];
    function.call(|index| words[index]).each(|index, word| {
        let row = if kinds[index] == Kind::F64 { after(word, row) } else { row };
        // SAFETY: the row is in the array.
        unsafe { store(results.add(row as usize * result_width + index), kinds[index], word) }
    });
}

const fn padded(kinds: &[Kind]) -> [Kind; WIDEST] {
    let mut padded = [Kind::Bool; WIDEST];
    padded.split_at_mut(kinds.len()).0.copy_from_slice(kinds);
    padded
}

/// Writes the 32-bit registers that the value fills.
///
/// # Safety
///
/// `place` is writable.
#[inline(always)]
unsafe fn store(place: *mut u64, kind: Kind, word: u64) {
    // SAFETY: each write lies within the word.
    unsafe { if kind.width() == 64 { place.write(word) } else { place.cast::<u32>().write(word as u32) } }
}
