//! Reads a table without gathers, which the microcode of many processors makes four times slower than plain loads.
//! AVX-512 picks 16 lanes' words from 32 columns in one cycle.

use core::arch::x86_64::*;
use core::mem::transmute;

use crate::target::{FETCHED_LANES, LaneWords, Rows, Words};

const WINDOW: usize = 32;

/// A word for each lane.
type Vectors = [__m512i; 4];

/// The rows that stay in registers from one window to the next. A masked store would take thrice a permute's time.
const GROUP: usize = 4;

/// [`Floats::fetch`](crate::target::Floats::fetch). Two rows of halves are interleaved, as [`joined`] reads them.
///
/// # Safety
///
/// The processor has AVX-512 F.
#[inline(always)]
pub(super) unsafe fn by_permutes(table: Words, columns: &LaneWords, rows: &mut Rows) {
    // SAFETY: the caller's promise. Lanes of words are four vectors.
    unsafe {
        let mut columns = transmute::<LaneWords, Vectors>(*columns);
        if table.has_halves() {
            // Unpacking works within 128 bits, and then undoes this order.
            let order = _mm512_setr_epi32(0, 1, 8, 9, 2, 3, 10, 11, 4, 5, 12, 13, 6, 7, 14, 15);
            for vector in &mut columns {
                *vector = _mm512_permutexvar_epi32(order, *vector);
            }
        }
        let (windows, in_groups) = (Windows::covering(table, columns), table.rows() / GROUP * GROUP);
        for first in (0..in_groups).step_by(GROUP) {
            store(table, windows.read(table, first), &mut rows[first..][..GROUP]);
        }
        store(table, windows.read(table, in_groups), &mut rows[in_groups..table.rows()]);
    }
}

/// Safety: as for [`by_permutes`].
#[inline(always)]
unsafe fn store(table: Words, words: [Vectors; GROUP], rows: &mut [LaneWords]) {
    for (row, lanes) in rows.iter_mut().enumerate() {
        // SAFETY: the caller's promise. Lanes of words are four vectors.
        unsafe {
            let vectors = if table.has_halves() { interleaved(words[row & !1], words[row | 1], row % 2) } else { words[row] };
            *lanes = transmute::<Vectors, LaneWords>(vectors);
        }
    }
}

/// One lane's `f64` of what [`by_permutes`] has fetched.
#[inline(always)]
pub(super) fn joined(rows: &Rows, row: usize, lane: usize) -> u64 {
    // SAFETY: two rows of words are as large as one of these, and more aligned.
    unsafe { transmute::<&Rows, &[[u64; FETCHED_LANES]; Words::MOST_ROWS / 2]>(rows)[row][lane] }
}

/// The first or the second half of the lanes, in whole numbers. Safety: as for [`by_permutes`].
#[inline(always)]
unsafe fn interleaved(low: Vectors, high: Vectors, half: usize) -> Vectors {
    let ([a, b], [c, d]) = ([low[2 * half], high[2 * half]], [low[2 * half + 1], high[2 * half + 1]]);
    // SAFETY: the caller's promise.
    unsafe {
        [_mm512_unpacklo_epi32(a, b), _mm512_unpackhi_epi32(a, b), _mm512_unpacklo_epi32(c, d), _mm512_unpackhi_epi32(c, d)]
    }
}

/// Windows that follow each other from the `least` column, until one holds the `most`. One that would pass the end of a
/// row is read from its last columns instead.
struct Windows {
    least: usize,
    most: usize,
    /// Where each lane's window starts, before that.
    starts: Vectors,
    /// Each lane's place in what is read.
    places: Vectors,
}

impl Windows {
    /// Safety: as for [`by_permutes`].
    #[inline(always)]
    unsafe fn covering(table: Words, columns @ [a, b, c, d]: Vectors) -> Self {
        // Finding the range takes as long as this many more windows of one row.
        const SEARCH: usize = 12;
        let last_start = table.row(0).len() - WINDOW;
        // SAFETY: the caller's promise.
        unsafe {
            let (mut least, mut most) = (0, table.row(0).len() as u32 - 1);
            if last_start.div_ceil(WINDOW) * table.used_rows() > SEARCH {
                least = _mm512_reduce_min_epu32(_mm512_min_epu32(_mm512_min_epu32(a, b), _mm512_min_epu32(c, d)));
                most = _mm512_reduce_max_epu32(_mm512_max_epu32(_mm512_max_epu32(a, b), _mm512_max_epu32(c, d)));
            }
            let (mut starts, mut places) = (columns, columns);
            for (vector, columns) in columns.into_iter().enumerate() {
                let beyond_least = _mm512_sub_epi32(columns, _mm512_set1_epi32(least as i32));
                let place = _mm512_and_si512(beyond_least, _mm512_set1_epi32(WINDOW as i32 - 1));
                starts[vector] = _mm512_sub_epi32(columns, place);
                let start = _mm512_min_epu32(starts[vector], _mm512_set1_epi32(last_start as i32));
                places[vector] = _mm512_sub_epi32(columns, start);
            }
            Self { least: least as usize, most: most as usize, starts, places }
        }
    }

    /// A group of rows. Each lane holds its place, until the permute of its own window replaces that by the word.
    ///
    /// Safety: as for [`by_permutes`].
    #[inline(always)]
    unsafe fn read(&self, table: Words, first: usize) -> [Vectors; GROUP] {
        // SAFETY: the caller's promise. Each load is of half a window's words.
        unsafe {
            let (mut words, mut start) = ([[_mm512_setzero_si512(); 4]; GROUP], self.least);
            for (row, vectors) in words.iter_mut().enumerate() {
                if !table.is_zero(first + row) {
                    *vectors = self.places;
                }
            }
            while start <= self.most {
                for (row, vectors) in words.iter_mut().enumerate() {
                    if table.is_zero(first + row) {
                        continue;
                    }
                    let row = table.row(first + row);
                    let window = row[start.min(row.len() - WINDOW)..][..WINDOW].as_ptr().cast::<__m512i>();
                    let (low, high) = (_mm512_loadu_si512(window), _mm512_loadu_si512(window.add(1)));
                    for (lanes, &starts) in vectors.iter_mut().zip(&self.starts) {
                        let is_here = _mm512_cmpeq_epi32_mask(starts, _mm512_set1_epi32(start as i32));
                        *lanes = _mm512_mask2_permutex2var_epi32(low, *lanes, is_here, high);
                    }
                }
                start += WINDOW;
            }
            words
        }
    }
}
