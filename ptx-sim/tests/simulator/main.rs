//! The simulator, tested through its public interface.

mod approximations;
mod control;
mod cooperation;
mod errors;
mod instructions;
mod mutation;
mod rounding;
mod support;
mod tables;
