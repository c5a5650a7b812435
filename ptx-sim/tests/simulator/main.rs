//! The simulator, tested through its public interface.

mod approximations;
mod checked;
mod control;
mod cooperation;
mod errors;
mod initialisers;
mod instructions;
mod launches;
mod mutation;
mod races;
mod rounding;
mod stack;
mod support;
mod tables;
