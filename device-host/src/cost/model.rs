//! The time of a call on an H100, from the instructions that it issues.
//!
//! A slot is one cycle of one of a multiprocessor's four schedulers. Every instruction takes its turn to issue, and most also
//! hold a unit. The busiest of these sets the time, and one that is nearly as busy adds to it.

use std::collections::BTreeMap;

use serde::{Deserialize, Serialize};

use super::machine::{DOUBLE, SLOW};

/// A slot's share of each call's time when the whole card is busy: 132 multiprocessors of 128 lanes at 1.98 GHz.
const PICOSECONDS_IN_A_SLOT: f64 = 0.0299;

/// Instructions that hold none of the units below: `f32` and 16-bit arithmetic, integer products, memory and control.
const FULL_RATE: &[&str] = &[
    "FFMA", "FMUL", "FADD", "HFMA2", "HMUL2", "HADD2", "IMAD", "VIADD", "LDG", "LDC", "LDL", "STL", "BRA", "BRX",
    "BSSY", "BSYNC", "WARPSYNC", "CALL", "RET",
];

/// What one call issues, on average over warps.
#[derive(Clone, Debug, Default, PartialEq, Serialize, Deserialize)]
#[non_exhaustive]
pub struct Counts {
    /// Instructions by opcode. Every way to write a move is `MOV`.
    pub instructions: BTreeMap<String, f64>,
    /// Those that read three different 32-bit registers.
    pub three_registers: f64,
    /// Cycles of the first-level cache.
    pub cache_cycles: f64,
}

/// The model's fitted constants.
#[derive(Clone, Copy, Debug, PartialEq, Serialize)]
#[non_exhaustive]
pub struct Weights {
    /// Slots to issue an ordinary instruction.
    pub ordinary: f64,
    /// Slots to issue an `f64` instruction.
    pub double: f64,
    /// Slots to issue a move, or an instruction on uniform registers.
    pub copy: f64,
    /// Further slots to read three registers, since they lie in two banks.
    pub three_registers: f64,
    /// The time is this norm of the demands. An infinite one would be their maximum.
    pub norm: f64,
}

/// The slots for which one call keeps each part of a scheduler busy.
#[derive(Clone, Copy, Debug, Default)]
#[non_exhaustive]
pub struct Demand {
    /// Issuing.
    pub issue: f64,
    /// The unit for integer sums, logic, comparisons and selects.
    pub logic: f64,
    /// The `f64` unit.
    pub double: f64,
    /// The units for special functions and conversions.
    pub special: f64,
    /// The first-level cache, which the four schedulers share.
    pub cache: f64,
}

impl Demand {
    /// Each part's name and slots.
    pub fn parts(&self) -> [(&'static str, f64); 5] {
        let Self { issue, logic, double, special, cache } = *self;
        [("issue", issue), ("logic", logic), ("f64", double), ("special", special), ("cache", cache)]
    }

    /// The name of the busiest part.
    pub fn busiest(&self) -> &'static str {
        self.parts().into_iter().max_by(|a, b| a.1.total_cmp(&b.1)).map_or("", |(name, _)| name)
    }
}

impl Weights {
    /// What `imf-lab cost --fit` finds.
    pub const H100: Self = Self { ordinary: 1.12, double: 2.13, copy: 0.53, three_registers: 0.6, norm: 5.95 };

    /// What these instructions ask of each part. The units' rates are those of `evidence/recordings/h100/instructions.tsv`.
    pub fn demand(&self, counts: &Counts) -> Demand {
        let issue = self.three_registers * counts.three_registers;
        let mut demand = Demand { issue, cache: 4.0 * counts.cache_cycles, ..Demand::default() };
        for (opcode, count) in &counts.instructions {
            let opcode = opcode.as_str();
            let mut weight = self.ordinary;
            if opcode == "MOV" || opcode.starts_with('U') {
                weight = self.copy;
            } else if DOUBLE.contains(&opcode) {
                weight = self.double;
                demand.double += 2.0 * count;
            } else if SLOW.contains(&opcode) {
                demand.special += 8.0 * count;
            } else if !FULL_RATE.contains(&opcode) {
                demand.logic += 2.0 * count;
            }
            demand.issue += weight * count;
        }
        demand
    }

    /// The time of a call in slots.
    pub fn slots(&self, counts: &Counts) -> f64 {
        self.demand(counts).parts().iter().map(|(_, slots)| slots.powf(self.norm)).sum::<f64>().powf(self.norm.recip())
    }

    /// The time of a call with the whole card busy.
    pub fn picoseconds(&self, counts: &Counts) -> f64 {
        PICOSECONDS_IN_A_SLOT * self.slots(counts)
    }
}
