//! The simulator, tested through its public interface.

mod approximations;
mod arguments;
mod checked;
mod control;
mod cooperation;
mod copies;
mod errors;
mod initialisers;
mod instructions;
mod launches;
mod matrices;
mod mutation;
mod races;
mod random_races;
mod rounding;
mod stack;
mod support;
mod tables;
