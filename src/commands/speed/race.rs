//! Times several implementations of one function against each other.

use std::collections::BTreeMap;
use std::hint::black_box;
use std::time::Instant;

use device_host::peers::Loop;
use device_host::{Column, Function};
use imf::dispatch::{self, Level};

struct Entrant<'a> {
    name: String,
    level: Level,
    inputs: &'a [Column],
    run: Loop,
}

#[derive(Default)]
pub struct Race<'a>(Vec<Entrant<'a>>);

impl<'a> Race<'a> {
    /// Enters an implementation, if it exists. imf runs it at no more than `level`.
    pub fn enter(&mut self, name: impl Into<String>, level: Level, inputs: &'a [Column], run: Option<Loop>) {
        self.0.extend(run.map(|run| Entrant { name: name.into(), level, inputs, run }));
    }

    /// Each entrant's least time for an element, in nanoseconds. They take turns, so that all meet the same conditions.
    pub fn run(self, function: &Function, elements: usize, rounds: usize) -> BTreeMap<String, f64> {
        let outputs = &mut function.output_columns(elements);
        let mut least = vec![f64::INFINITY; self.0.len()];
        for _ in 0..rounds {
            for (entrant, least) in self.0.iter().zip(&mut least) {
                dispatch::limit(entrant.level);
                // The first pass warms the caches.
                for _ in 0..2 {
                    let start = Instant::now();
                    (entrant.run)(black_box(entrant.inputs), black_box(outputs));
                    *least = least.min((start.elapsed().as_secs_f64() * 1e12 / elements as f64).round() / 1e3);
                }
            }
        }
        dispatch::limit(Level::Avx512);
        self.0.into_iter().map(|entrant| entrant.name).zip(least).collect()
    }
}
