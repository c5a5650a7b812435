//! How an array holds the values that a row takes or gives.

use std::mem::MaybeUninit;
use std::slice::{from_raw_parts, from_raw_parts_mut};

use imf::{bf16, f4e2m1, f6e2m3, f6e3m2, f8e4m3, f8e5m2, f16};
use imf_catalogue::Kind;

/// The most elements that are copied at a time.
pub const BATCH: usize = 512;

/// Converts that many packed elements at the first pointer to as many at the second.
type Convert = unsafe fn(*const u8, *mut u8, usize);

/// Finds an integer beyond `i32` in an array with this start, step and length.
type Misfit = unsafe fn(*const u8, isize, usize) -> Option<i128>;

#[derive(Clone, Copy)]
pub enum Storage {
    /// As they are, in this many bytes.
    Plain(usize),
    /// In another type, of `size` bytes.
    Converted { size: usize, read: Convert, write: Convert, misfit: Option<Misfit> },
}

/// A [`Convert`] from a function of two slices.
macro_rules! of_slices {
    ($convert:expr) => {
        // SAFETY: the callers pass distinct arrays of `count` elements, and every pattern of bits is a value.
        |from, to, count| unsafe { $convert(from_raw_parts(from.cast(), count), from_raw_parts_mut(to.cast(), count)) }
    };
}

/// Storage in a type, by two functions of slices.
macro_rules! converted {
    ($type:ty, $read:expr, $write:expr) => {
        converted!($type, $read, $write, None)
    };
    ($type:ty, $read:expr, $write:expr, $misfit:expr) => {
        Storage::Converted {
            size: size_of::<$type>(),
            read: of_slices!($read),
            write: of_slices!($write),
            misfit: $misfit,
        }
    };
}

/// A wider integer as an order or an exponent.
macro_rules! clamped {
    ($type:ty, $misfit:expr) => {{
        fn clamp(n: $type) -> i32 {
            i32::try_from(n).unwrap_or(if n > 0 { i32::MAX } else { i32::MIN })
        }
        converted!($type, each(clamp), each(|n: i32| n as $type), $misfit)
    }};
}

/// `ml_dtypes` rounds as these do: to a NaN or an infinity where the format has one. The others get only exact results.
macro_rules! minifloat {
    ($format:ident :: $round:ident) => {{
        // A NaN keeps its sign too, for `signbit` and `copysign`.
        fn widen(bits: u8) -> f32 {
            let is_negative = bits & $format::from_f32(-0.0).to_bits() != 0;
            $format::from_bits(bits).to_f32().copysign(if is_negative { -1.0 } else { 1.0 })
        }
        converted!(u8, each(widen), each(|x: f32| $format::$round(x).to_bits()))
    }};
}

fn each<A: Copy, B>(convert: impl Fn(A) -> B) -> impl Fn(&[A], &mut [B]) {
    move |from, to| to.iter_mut().zip(from).for_each(|(to, &from)| *to = convert(from))
}

/// A [`Misfit`]. Safety: the array is aligned, and holds `count` elements.
unsafe fn first_misfit<T: Into<i128>>(array: *const u8, step: isize, count: usize) -> Option<i128> {
    // SAFETY: the caller's promise.
    let at = |index| unsafe { array.offset(index * step).cast::<T>().read() }.into();
    (0..count.cast_signed()).map(at).find(|&n| i32::try_from(n).is_err())
}

impl Storage {
    /// The storage with this name, if it can hold a value of `kind`.
    pub fn named(name: &str, kind: Kind) -> Option<Self> {
        Some(match (name, kind) {
            ("plain", _) => Self::Plain(kind.size()),
            ("complex", Kind::F32 | Kind::F64) => Self::Plain(2 * kind.size()),
            ("code", Kind::U16) => converted!(u8, each(|byte: u8| u16::from(byte)), each(|word: u16| word as u8)),
            ("code", Kind::U32) => converted!(u8, each(|byte: u8| u32::from(byte)), each(|word: u32| word as u8)),
            ("int64", Kind::I32) => clamped!(i64, Some(first_misfit::<i64>)),
            ("uint64", Kind::I32) => clamped!(u64, Some(first_misfit::<u64>)),
            ("clamped int64", Kind::I32) => clamped!(i64, None),
            ("clamped uint64", Kind::I32) => clamped!(u64, None),
            ("float16", Kind::F32) => converted!(f16, imf::slice::half2float, imf::slice::float2half_rn),
            ("bfloat16", Kind::F32) => converted!(bf16, imf::slice::bfloat162float, imf::slice::float2bfloat16_rn),
            ("float8_e4m3fn", Kind::F32) => minifloat!(f8e4m3::from_f32_overflowing),
            ("float8_e5m2", Kind::F32) => minifloat!(f8e5m2::from_f32_overflowing),
            ("float6_e2m3fn", Kind::F32) => minifloat!(f6e2m3::from_f32),
            ("float6_e3m2fn", Kind::F32) => minifloat!(f6e3m2::from_f32),
            ("float4_e2m1fn", Kind::F32) => minifloat!(f4e2m1::from_f32),
            _ => return None,
        })
    }

    /// The bytes of an element in the array.
    pub fn size(self) -> usize {
        let (Self::Plain(size) | Self::Converted { size, .. }) = self;
        size
    }

    pub fn misfit(self) -> Option<Misfit> {
        if let Self::Converted { misfit, .. } = self { misfit } else { None }
    }

    pub fn is_plain(self) -> bool {
        matches!(self, Self::Plain(_))
    }

    /// Fills `values` from an array.
    ///
    /// # Safety
    ///
    /// Both are aligned, distinct and hold `count` elements, which are at most [`BATCH`] unless they are plain.
    // Out of line, as `write` is, so that its buffer has left the stack when the function runs.
    #[inline(never)]
    pub unsafe fn read(self, array: *const u8, step: isize, values: *mut u8, count: usize) {
        let (size, mut packed) = (self.size().cast_signed(), MaybeUninit::<[u64; BATCH]>::uninit());
        // SAFETY: the caller's promise.
        unsafe {
            let Self::Converted { read, .. } = self else { return copy(size, array, step, values, size, count) };
            copy(size, array, step, packed.as_mut_ptr().cast(), size, count);
            read(packed.as_ptr().cast(), values, count);
        }
    }

    /// Fills an array from `values`.
    ///
    /// # Safety
    ///
    /// As for [`read`](Self::read).
    #[inline(never)]
    pub unsafe fn write(self, values: *const u8, array: *mut u8, step: isize, count: usize) {
        let (size, mut packed) = (self.size().cast_signed(), MaybeUninit::<[u64; BATCH]>::uninit());
        // SAFETY: the caller's promise.
        unsafe {
            let Self::Converted { write, .. } = self else { return copy(size, values, size, array, step, count) };
            write(values, packed.as_mut_ptr().cast(), count);
            copy(size, packed.as_ptr().cast(), size, array, step, count);
        }
    }
}

/// Copies `count` elements of `size` bytes between distinct, aligned arrays.
unsafe fn copy(size: isize, from: *const u8, from_step: isize, to: *mut u8, to_step: isize, count: usize) {
    macro_rules! each {
        ($element:ty) => {
            for index in 0..count.cast_signed() {
                to.offset(index * to_step)
                    .cast::<$element>()
                    .write(from.offset(index * from_step).cast::<$element>().read());
            }
        };
    }
    // SAFETY: the caller's promise.
    unsafe {
        match size {
            _ if from_step == size && to_step == size => from.copy_to_nonoverlapping(to, count * size.cast_unsigned()),
            1 => each!(u8),
            2 => each!(u16),
            4 => each!(u32),
            // A complex number has the alignment of a part.
            8 => each!([u32; 2]),
            _ => each!([u64; 2]),
        }
    }
}
