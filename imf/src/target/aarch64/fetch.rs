//! Reads a table in vectors, for which NEON has no gather. One lookup picks 4 lanes' words from 16 columns.

use core::arch::aarch64::*;

use crate::target::{FETCHED_LANES, LaneWords, Room, Words};

const WINDOW: usize = 16;
const VECTORS: usize = FETCHED_LANES / 4;

/// [`Floats::fetch`](crate::target::Floats::fetch), in as few windows as cover the columns. A lookup leaves a byte as it
/// is if its index is beyond the window.
#[inline(always)]
pub(super) fn by_lookups<'a>(table: Words, columns: &LaneWords, room: &'a mut Room) -> &'a [LaneWords] {
    let rows = room.cleared(table);
    let (least, most) = columns.0.iter().fold((u32::MAX, 0), |(least, most), &at| (least.min(at), most.max(at)));
    let mut next = least as usize;
    while next <= most as usize {
        let start = next.min(table.row(0).len() - WINDOW);
        // The indices of each word's four bytes.
        let bytes = columns.0.map(|at| at.wrapping_sub(start as u32).min(WINDOW as u32) * 0x0404_0404 + 0x0302_0100);
        for (row, lanes) in rows.iter_mut().enumerate() {
            if table.is_zero(row) {
                continue;
            }
            // SAFETY: this module is compiled only with NEON. The window has four vectors, and the lanes `VECTORS`.
            unsafe {
                let window = vld1q_u8_x4(table.row(row)[start..][..WINDOW].as_ptr().cast());
                for vector in 0..VECTORS {
                    let place = lanes.0.as_mut_ptr().add(4 * vector).cast();
                    vst1q_u8(place, vqtbx4q_u8(vld1q_u8(place), window, vld1q_u8(bytes.as_ptr().add(4 * vector).cast())));
                }
            }
        }
        next += WINDOW;
    }
    rows
}
