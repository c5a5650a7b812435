//! The order in which tensor cores read a matrix's scales.

const TILE_ROWS: usize = 128;
const TILE_COLUMNS: usize = 4;
/// A tile's rows are cut into bands of this many, which lie side by side.
const BAND_ROWS: usize = 32;

/// The layout of a matrix's scales that cuBLAS and NVIDIA's tensor cores take, for the microscaling formats and NVFP4 alike.
/// TransformerEngine and torchao call it swizzled. The elements stay in their order.
///
/// The scales form a matrix with a column for each block of a row. Padded with zero bytes, it is cut into tiles of 128 rows
/// and 4 columns, which follow each other row by row. In a tile, the scale of row r and column c is at
/// 16 (r mod 32) + 4 ⌊r / 32⌋ + c.
///
/// ```
/// use imf::block::{BlockFormat, MXFP4, ScaleRule, ScaleTiles};
///
/// let (rows, width) = (40, 64);
/// let values = Vec::from_iter((0..rows * width).map(|index| index as f32));
/// let (mut scales, mut pairs) = (vec![Default::default(); rows * 2], vec![Default::default(); rows * 32]);
/// MXFP4.quantize(&values, ScaleRule::Even, &mut scales, &mut pairs);
///
/// let tiles = ScaleTiles { rows, columns: width / 32 };
/// let mut tiled = vec![Default::default(); tiles.padded_len()];
/// tiles.tile(&scales, &mut tiled);
/// assert_eq!((tiled.len(), tiles.index(33, 1)), (512, Some(21)));
/// assert_eq!(tiled[21], scales[33 * 2 + 1]);
/// ```
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
#[doc(alias("swizzle", "to_blocked"))]
pub struct ScaleTiles {
    /// The matrix's rows.
    pub rows: usize,
    /// The blocks in a row.
    pub columns: usize,
}

impl ScaleTiles {
    /// The number of scales in the tiles, with their padding.
    #[inline(always)]
    pub const fn padded_len(self) -> usize {
        self.rows.div_ceil(TILE_ROWS) * self.columns.div_ceil(TILE_COLUMNS) * (TILE_ROWS * TILE_COLUMNS)
    }

    /// The place in the tiles of a block's scale, if the matrix has that block. A kernel writes there, in a zeroed array.
    #[inline(always)]
    pub const fn index(self, row: usize, column: usize) -> Option<usize> {
        if row < self.rows && column < self.columns { Some(self.place(row, column)) } else { None }
    }

    /// Copies scales that lie row by row into tiles, and writes the padding.
    ///
    /// # Panics
    ///
    /// Unless there is a scale for each block, and `tiled` has the [padded length](Self::padded_len).
    #[inline]
    #[track_caller]
    pub fn tile<S: Copy + Default>(self, scales: &[S], tiled: &mut [S]) {
        self.check_lengths(scales.len(), tiled.len());
        tiled.fill(S::default());
        for row in 0..self.rows {
            for column in 0..self.columns {
                tiled[self.place(row, column)] = scales[row * self.columns + column];
            }
        }
    }

    /// Copies scales out of tiles, row by row.
    ///
    /// # Panics
    ///
    /// As [`tile`](Self::tile).
    #[inline]
    #[track_caller]
    pub fn untile<S: Copy>(self, tiled: &[S], scales: &mut [S]) {
        self.check_lengths(scales.len(), tiled.len());
        for row in 0..self.rows {
            for column in 0..self.columns {
                scales[row * self.columns + column] = tiled[self.place(row, column)];
            }
        }
    }

    #[inline(always)]
    const fn place(self, row: usize, column: usize) -> usize {
        let tile = row / TILE_ROWS * self.columns.div_ceil(TILE_COLUMNS) + column / TILE_COLUMNS;
        let moved_row = row % BAND_ROWS * (TILE_ROWS / BAND_ROWS) + row % TILE_ROWS / BAND_ROWS;
        (tile * TILE_ROWS + moved_row) * TILE_COLUMNS + column % TILE_COLUMNS
    }

    #[inline(always)]
    #[track_caller]
    fn check_lengths(self, scales: usize, tiled: usize) {
        let (Self { rows, columns }, padded) = (self, self.padded_len());
        assert!(
            (scales, tiled) == (rows * columns, padded),
            "{rows} rows of {columns} blocks take {} scales and {padded} in tiles, not {scales} and {tiled}",
            rows * columns
        );
    }
}
