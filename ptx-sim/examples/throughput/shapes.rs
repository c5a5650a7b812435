//! Launches of common shapes, and the memory that they take.

use std::alloc::{GlobalAlloc, Layout, System};
use std::sync::atomic::AtomicUsize;
use std::sync::atomic::Ordering::Relaxed;

use ptx_sim::{Launch, Memory};

pub const PTX: &str = include_str!("shapes.ptx");

pub struct Shape {
    pub kernel: &'static str,
    threads: u32,
    /// Elements. With no outputs, it works in place.
    inputs: u32,
    pub outputs: usize,
}

pub const SHAPES: [Shape; 9] = [
    Shape { kernel: "rows_by_threads", threads: 1536, inputs: 1537 * 1536, outputs: 1536 },
    Shape { kernel: "rows_by_warps", threads: 32 * 1536, inputs: 1537 * 1536, outputs: 1536 },
    Shape { kernel: "map", threads: 1 << 20, inputs: 1 << 20, outputs: 1 << 20 },
    Shape { kernel: "map", threads: 1 << 20, inputs: 1 << 20, outputs: 0 },
    Shape { kernel: "transpose", threads: 1 << 20, inputs: 1 << 20, outputs: 1 << 20 },
    Shape { kernel: "tiles", threads: 1 << 14, inputs: 1 << 14, outputs: 1 << 14 },
    Shape { kernel: "tree", threads: 1 << 18, inputs: 1 << 18, outputs: 2 },
    Shape { kernel: "histogram", threads: 1 << 20, inputs: 1 << 20, outputs: 256 },
    Shape { kernel: "arithmetic", threads: 1 << 11, inputs: 1 << 11, outputs: 1 << 11 },
];

impl Shape {
    /// Gives `run` the launch, its arguments and its memory. Returns its result, and the most bytes held meanwhile.
    pub fn measure<T>(&self, run: impl FnOnce(&Launch, &[u64], &mut Memory) -> T) -> (T, usize) {
        let (before, mut memory) = (HELD.load(Relaxed), Memory::new());
        let input = memory.upload(&Vec::from_iter((0..self.inputs).map(|index| index as f32)));
        let output = if self.outputs == 0 { input } else { memory.upload(&vec![0f32; self.outputs]) };
        PEAK.store(HELD.load(Relaxed), Relaxed);
        let result = run(&Launch::linear(self.threads, 256), &[input, output], &mut memory);
        (result, PEAK.load(Relaxed) - before)
    }
}

static HELD: AtomicUsize = AtomicUsize::new(0);
static PEAK: AtomicUsize = AtomicUsize::new(0);

struct Counting;

#[global_allocator]
static ALLOCATOR: Counting = Counting;

// SAFETY: `System` does the work.
unsafe impl GlobalAlloc for Counting {
    unsafe fn alloc(&self, layout: Layout) -> *mut u8 {
        PEAK.fetch_max(HELD.fetch_add(layout.size(), Relaxed) + layout.size(), Relaxed);
        // SAFETY: the caller's promise.
        unsafe { System.alloc(layout) }
    }

    unsafe fn dealloc(&self, block: *mut u8, layout: Layout) {
        HELD.fetch_sub(layout.size(), Relaxed);
        // SAFETY: the caller's promise.
        unsafe { System.dealloc(block, layout) }
    }
}
