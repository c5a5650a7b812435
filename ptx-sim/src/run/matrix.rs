//! `ldmatrix` and `stmatrix`, by which Triton also changes a tensor's layout. Each lane moves its own fragments.

use super::device::Device;
use super::fault::Fault;
use super::strand::Active;
use super::warp::{Scratch, Warp};
use crate::ErrorKind;
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::program::{Access, Register, Source};

/// A matrix has eight rows, each of eight 16-bit elements.
const ROWS: usize = 8;
const ROW_BYTES: usize = 16;

/// The lanes that give the rows' addresses.
pub fn addressing(matrices: usize) -> Mask {
    Mask::MAX >> (WARP_SIZE - ROWS * matrices)
}

/// Where each part of a lane's register lies, the low one first. Four lanes share a row, or if transposed a column.
fn parts(access: &Access, rows: &[u64]) -> Vec<Lanes> {
    let at = |row: usize, column: usize| rows[row].wrapping_add(2 * column as u64);
    if access.element.bytes() == 4 {
        vec![std::array::from_fn(|lane| at(lane / 4, lane % 4 * 2))]
    } else {
        [0, 1].map(|half| std::array::from_fn(|lane| at(lane % 4 * 2 + half, lane / 4))).into()
    }
}

impl Warp<'_> {
    pub fn load_matrices(
        &mut self,
        access: &Access,
        targets: &[Register],
        active: Active,
        device: &Device,
        scratch: &mut Scratch,
    ) -> Result<(), Fault> {
        let rows = self.rows(access, targets.len(), active, device)?;
        for (&target, rows) in targets.iter().zip(rows.chunks(ROWS)) {
            let mut whole = [0; WARP_SIZE];
            for (half, addresses) in parts(access, rows).iter().enumerate() {
                self.load_at(addresses, access, &[target], active, device, scratch)?;
                whole.iter_mut().zip(&scratch.outputs[0]).for_each(|(whole, part)| *whole |= part << (16 * half));
            }
            self.write(target, &whole, active);
        }
        Ok(())
    }

    pub fn store_matrices(
        &mut self,
        access: &Access,
        sources: &[Source],
        active: Active,
        device: &mut Device,
    ) -> Result<(), Fault> {
        let rows = self.rows(access, sources.len(), active, device)?;
        for (&source, rows) in sources.iter().zip(rows.chunks(ROWS)) {
            let whole = self.read(source, active, device);
            for (half, addresses) in parts(access, rows).iter().enumerate() {
                self.store_at(addresses, access, &[whole.map(|whole| whole >> (16 * half))], active, device)?;
            }
        }
        Ok(())
    }

    fn rows(&self, access: &Access, matrices: usize, active: Active, device: &Device) -> Result<Lanes, Fault> {
        if active.mask != Mask::MAX {
            let problem = "all 32 lanes of a warp must load or store a matrix together".to_owned();
            return Err(ErrorKind::Undefined(problem).in_lane(lanes::first(active.mask)));
        }
        self.addresses(access, ROW_BYTES, Active { mask: addressing(matrices), ..active }, device)
    }
}
