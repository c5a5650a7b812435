//! A typed array whose type is known only at run time.

use alloc::vec;
use alloc::vec::Vec;

use bytemuck::Pod;

use crate::Kind;

/// Fills a column for each result from a column for each argument.
pub type OnColumns = fn(&[Column], &mut [Column]);

/// The values of one argument or result, packed as a slice function takes them.
#[derive(Clone)]
pub struct Column {
    kind: Kind,
    length: usize,
    storage: Vec<u64>,
}

impl Column {
    /// `length` zeros.
    pub fn zeros(kind: Kind, length: usize) -> Self {
        Self { kind, length, storage: vec![0; (length * kind.size()).div_ceil(8)] }
    }

    /// One column for each of `kinds`, from rows of words.
    pub fn split(kinds: &[Kind], rows: &[u64]) -> Vec<Self> {
        let column = |(index, &kind)| {
            let mut column = Self::zeros(kind, rows.len() / kinds.len());
            match kind.width() {
                1 => gather(column.values_mut(), rows, index, kinds.len(), |word| word as u8),
                16 => gather(column.values_mut(), rows, index, kinds.len(), |word| word as u16),
                32 => gather(column.values_mut(), rows, index, kinds.len(), |word| word as u32),
                _ => gather(column.values_mut(), rows, index, kinds.len(), |word| word),
            }
            column
        };
        kinds.iter().enumerate().map(column).collect()
    }

    /// Rows of words, from columns of one length.
    pub fn join(columns: &[Self]) -> Vec<u64> {
        let mut rows = vec![0; columns[0].length * columns.len()];
        for (index, column) in columns.iter().enumerate() {
            match column.kind.width() {
                1 => scatter::<u8>(column.values(), &mut rows, index, columns.len()),
                16 => scatter::<u16>(column.values(), &mut rows, index, columns.len()),
                32 => scatter::<u32>(column.values(), &mut rows, index, columns.len()),
                _ => scatter::<u64>(column.values(), &mut rows, index, columns.len()),
            }
        }
        rows
    }

    /// The values, `count` times over.
    pub fn repeat(&self, count: usize) -> Self {
        let mut column = Self::zeros(self.kind, self.length * count);
        column.bytes_mut().chunks_mut(self.bytes().len()).for_each(|part| part.copy_from_slice(self.bytes()));
        column
    }

    /// The values' bytes.
    pub fn bytes(&self) -> &[u8] {
        &bytemuck::cast_slice(&self.storage)[..self.length * self.kind.size()]
    }

    /// The values' bytes.
    pub fn bytes_mut(&mut self) -> &mut [u8] {
        &mut bytemuck::cast_slice_mut(&mut self.storage)[..self.length * self.kind.size()]
    }

    /// The values, as any type of their width.
    pub fn values<T: Pod>(&self) -> &[T] {
        &bytemuck::cast_slice(&self.storage)[..self.length]
    }

    /// The values, as any type of their width.
    pub fn values_mut<T: Pod>(&mut self) -> &mut [T] {
        &mut bytemuck::cast_slice_mut(&mut self.storage)[..self.length]
    }
}

impl AsRef<[u8]> for Column {
    fn as_ref(&self) -> &[u8] {
        self.bytes()
    }
}

impl AsMut<[u8]> for Column {
    fn as_mut(&mut self) -> &mut [u8] {
        self.bytes_mut()
    }
}

// The exhaustive sweeps pass through the loops for a stride of 1, which vectorise.
fn gather<T>(values: &mut [T], rows: &[u64], index: usize, stride: usize, narrow: impl Fn(u64) -> T) {
    if stride == 1 {
        values.iter_mut().zip(rows).for_each(|(value, &word)| *value = narrow(word));
    } else {
        values.iter_mut().zip(rows.chunks(stride)).for_each(|(value, row)| *value = narrow(row[index]));
    }
}

fn scatter<T: Copy + Into<u64>>(values: &[T], rows: &mut [u64], index: usize, stride: usize) {
    if stride == 1 {
        rows.iter_mut().zip(values).for_each(|(word, &value)| *word = value.into());
    } else {
        rows.chunks_mut(stride).zip(values).for_each(|(row, &value)| row[index] = value.into());
    }
}
