//! Reads a table without gathers, which the microcode of many processors makes four times slower than plain loads.
//! AVX-512 picks 16 lanes' words from 32 columns in one cycle.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::target::{LaneWords, Rows, Words};

const WINDOW: usize = 32;

/// [`Floats::fetch`](crate::target::Floats::fetch), in as few windows as cover the columns. They rise, so each lane
/// keeps the word of the last window that starts at or before its column.
///
/// # Safety
///
/// The processor has AVX-512 F.
#[inline(always)]
pub(super) unsafe fn by_permutes(table: Words, columns: &LaneWords, rows: &mut Rows) {
    // SAFETY: the caller's promise. Lanes of words are four vectors, and each load is of half a window's words.
    unsafe {
        let columns @ [a, b, c, d] = transmute::<LaneWords, [__m512i; 4]>(*columns);
        let least = _mm512_reduce_min_epu32(_mm512_min_epu32(_mm512_min_epu32(a, b), _mm512_min_epu32(c, d)));
        let most = _mm512_reduce_max_epu32(_mm512_max_epu32(_mm512_max_epu32(a, b), _mm512_max_epu32(c, d)));
        let mut next = least as usize;
        while next <= most as usize {
            let start = next.min(table.row(0).len() - WINDOW);
            let origin = _mm512_set1_epi32(start as i32);
            for (row, lanes) in rows.iter_mut().enumerate().take(table.rows()) {
                if table.is_zero(row) {
                    continue;
                }
                let window = table.row(row)[start..][..WINDOW].as_ptr().cast::<__m512i>();
                let (low, high) = (_mm512_loadu_si512(window), _mm512_loadu_si512(window.add(1)));
                for (vector, columns) in columns.into_iter().enumerate() {
                    let words = _mm512_permutex2var_epi32(low, _mm512_sub_epi32(columns, origin), high);
                    let place = lanes.0.as_mut_ptr().add(16 * vector).cast();
                    _mm512_mask_store_epi32(place, _mm512_cmpge_epu32_mask(columns, origin), words);
                }
            }
            next += WINDOW;
        }
    }
}
