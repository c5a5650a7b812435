//! A function of one 16-bit float as a table of all its results, which is quicker to read than they are to compute.

use std::sync::OnceLock;
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

const CODES: usize = 1 << 16;

/// A table, once the function has had as many elements as that has. So making it at most doubles the work.
#[derive(Default)]
pub struct Lookup {
    elements_so_far: AtomicUsize,
    table: OnceLock<Table>,
}

pub struct Table(Box<[u16; CODES]>);

impl Lookup {
    /// The table, if it pays with `count` more elements. `compute` replaces each argument by its result.
    pub fn table(&self, count: usize, compute: impl FnOnce(&mut [u16])) -> Option<&Table> {
        if self.table.get().is_none() && self.elements_so_far.fetch_add(count, Relaxed) + count >= CODES {
            let mut codes = Vec::from_iter(0..=u16::MAX);
            compute(&mut codes);
            // Another thread may have been first. Waiting for it could hang a forked process.
            let _ = self.table.set(Table(codes.try_into().expect("there is one for each code")));
        }
        self.table.get()
    }
}

impl Table {
    /// # Safety
    ///
    /// Both arrays are aligned and hold `count` elements. They are distinct, or the same.
    pub unsafe fn read(&self, input: *const u16, output: *mut u16, count: usize) {
        const AT_ONCE: usize = 4;
        let result = |code: u16| self.0[usize::from(code)];
        // SAFETY: the caller's promise.
        unsafe {
            for first in (0..count / AT_ONCE).map(|index| index * AT_ONCE) {
                output
                    .add(first)
                    .cast::<[u16; AT_ONCE]>()
                    .write(input.add(first).cast::<[u16; AT_ONCE]>().read().map(result));
            }
            for index in count - count % AT_ONCE..count {
                output.add(index).write(result(input.add(index).read()));
            }
        }
    }
}
