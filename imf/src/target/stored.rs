//! Data that a constant points at. cuda-oxide refuses a constant that holds a slice, or that points at anything but a
//! `static`.

use core::ops::Deref;
use core::ptr;

/// A reference to a constant of this type, which another constant may hold.
///
/// Only cuda-oxide gets a `static`, whose value no compiler sees from another crate.
macro_rules! stored {
    ($type:ty = $value:expr) => {
        cfg_select! {
            feature = "cuda-oxide" => const {
                // It refuses a `static` array whose length is no literal, but not such a field.
                struct Stored($type);
                static STORED: Stored = Stored($value);
                &STORED.0
            },
            _ => const {
                const STORED: $type = $value;
                &STORED
            },
        }
    };
}
pub(crate) use stored;

/// A slice that a constant may hold, if it is of a `static` or is [`stored!`].
#[derive(Clone, Copy)]
pub(crate) struct StoredSlice<T> {
    /// cuda-oxide would read a `NonNull` through the stack.
    start: *const T,
    length: usize,
}

impl<T> StoredSlice<T> {
    pub(crate) const EMPTY: Self = Self { start: ptr::dangling(), length: 0 };

    pub(crate) const fn new(items: &'static [T]) -> Self {
        if items.is_empty() { Self::EMPTY } else { Self { start: items.as_ptr(), length: items.len() } }
    }

    #[inline(always)]
    pub(crate) fn get(self) -> &'static [T] {
        // SAFETY: these are the parts of such a slice, or of an empty one.
        unsafe { &*ptr::slice_from_raw_parts(self.start, self.length) }
    }
}

impl<T: 'static> Deref for StoredSlice<T> {
    type Target = [T];

    #[inline(always)]
    fn deref(&self) -> &[T] {
        Self { ..*self }.get()
    }
}
