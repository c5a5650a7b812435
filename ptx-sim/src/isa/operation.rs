//! Turns a function of one lane into a function of a warp.

use std::sync::Arc;

use crate::Approximations;
use crate::lanes::{self, Lanes, Mask, WARP_SIZE};
use crate::types::Type;

pub const MAX_INPUTS: usize = 4;
pub type Outputs = [Lanes; 4];

pub struct Inputs<'a> {
    pub values: [&'a Lanes; MAX_INPUTS],
    pub mask: Mask,
    pub approximations: Approximations,
}

/// Which inputs must be defined for a result to be.
#[derive(Clone, Copy)]
pub enum Dependence {
    OnAll,
    /// The third input picks one of the others.
    Select,
    /// An input with this value settles it.
    DecidedBy(Type, u64),
    /// All, and the second may not be zero.
    Quotient(Type),
}

type WarpFunction = dyn Fn(&Inputs, &mut Outputs) + Send + Sync;

/// The loop over lanes is compiled into each operation, so a warp pays for one indirect call.
#[derive(Clone)]
pub struct Operation {
    pub inputs: usize,
    pub outputs: usize,
    /// The last input is the carry flag, which the text does not name.
    pub reads_carry: bool,
    /// The last output goes to the carry flag.
    pub writes_carry: bool,
    pub dependence: Dependence,
    function: Arc<WarpFunction>,
}

impl Operation {
    pub fn new<const N: usize>(lane: impl Fn([u64; N]) -> u64 + Send + Sync + 'static) -> Self {
        Self::general(move |inputs, _| [lane(inputs)])
    }

    pub fn general<const N: usize, const M: usize>(
        lane: impl Fn([u64; N], Approximations) -> [u64; M] + Send + Sync + 'static,
    ) -> Self {
        let function = move |inputs: &Inputs, outputs: &mut Outputs| {
            let run = |index: usize| {
                let results = lane(std::array::from_fn(|i| inputs.values[i][index]), inputs.approximations);
                outputs.iter_mut().zip(results).for_each(|(output, result)| output[index] = result);
            };
            if inputs.mask == Mask::MAX { (0..WARP_SIZE).for_each(run) } else { lanes::each(inputs.mask).for_each(run) }
        };
        let (dependence, function) = (Dependence::OnAll, Arc::new(function));
        Self { inputs: N, outputs: M, reads_carry: false, writes_carry: false, dependence, function }
    }

    pub fn with_carry(self, reads_carry: bool, writes_carry: bool) -> Self {
        Self { reads_carry, writes_carry, ..self }
    }

    pub fn with_dependence(self, dependence: Dependence) -> Self {
        Self { dependence, ..self }
    }

    pub fn apply(&self, inputs: &Inputs, outputs: &mut Outputs) {
        (self.function)(inputs, outputs);
    }
}
