//! Kernels that test `imf::thread::Row`. Each gives every thread the row's reductions and the index of its greatest value,
//! and each value its share of the softmax. The factors of the dot product follow the row.

use imf::Summand;
use imf::thread::{self, Block, Warp, Word};

macro_rules! reductions {
    ($row:ident, $least:expr, $moments:expr, $factor:expr) => {{
        let (mean, variance) = $moments;
        [$least, $row.greatest(), mean, variance, $row.mean_square(), $row.log_sum_exp(), $row.sum(), $row.dot($factor)]
    }};
}

/// One block reads a row of any length.
#[inline(always)]
unsafe fn read<T: Summand + Word>(
    input: *const T,
    length: usize,
    output: *mut [T; 8],
    indices: *mut u64,
    shares: *mut T,
) {
    let (rank, threads) = (thread::thread_idx().x as usize, thread::block_dim().x as usize);
    let column = move |place: usize| rank + place * threads;
    let columns = (0..).map(column).take_while(move |&column| column < length);
    // SAFETY: the launcher's promise.
    unsafe {
        let value = |column| input.add(column).read();
        let row = Block::reading(columns.clone().map(value));
        let factor = |place| input.add(length + column(place)).read();
        output.add(rank).write(reductions!(row, thread::block_min(row.least()), (row.mean(), row.variance()), factor));
        indices.add(rank).write(row.argmax(column).map_or(u64::MAX, |index| index as u64));
        for (column, share) in columns.zip(row.softmax()) {
            shares.add(column).write(share);
        }
    }
}

/// One warp holds a row of 96, with three neighbours in each lane.
#[inline(always)]
unsafe fn hold<T: Summand + Word>(
    input: *const T,
    length: usize,
    output: *mut [T; 8],
    indices: *mut u64,
    shares: *mut T,
) {
    let lane = thread::lane() as usize;
    // SAFETY: the launcher's promise.
    unsafe {
        let values = input.cast::<[T; 3]>().add(lane).read();
        let row = Warp::holding(values);
        let factor = |place| input.add(length + 3 * lane + place).read();
        output.add(lane).write(reductions!(
            row,
            thread::warp_min(imf::slice::least(&values)),
            row.mean_and_variance(),
            factor
        ));
        indices.add(lane).write(row.argmax(|place| 3 * lane + place).map_or(u64::MAX, |index| index as u64));
        shares.cast::<[T; 3]>().add(lane).write(row.softmax());
    }
}

macro_rules! kernels {
    ($($name:ident = $body:ident::<$type:ty>),+) => {$(
        #[unsafe(no_mangle)]
        #[cfg_attr(target_feature = "compute_75", nvvm_internal::kernel)]
        unsafe extern "ptx-kernel" fn $name(
            input: *const $type,
            length: usize,
            output: *mut [$type; 8],
            indices: *mut u64,
            shares: *mut $type,
        ) {
            // SAFETY: the launcher's promise.
            unsafe { $body(input, length, output, indices, shares) }
        }
    )+};
}

kernels!(
    read_row_f32 = read::<f32>,
    read_row_f64 = read::<f64>,
    hold_row_f32 = hold::<f32>,
    hold_row_f64 = hold::<f64>
);
