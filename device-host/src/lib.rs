//! The host side of imf's measurements: references, inputs, errors, and runners for the CPU, the simulator and a GPU.

pub mod accuracy;
mod candidate;
pub mod catalogue;
pub mod cost;
mod format;
mod function;
pub mod inputs;
pub mod instruction_digests;
pub mod libdevice;
pub mod monotony;
pub mod peers;
pub mod recording;
pub mod reference;
pub mod report;
pub mod rows;
pub mod runner;
mod suggestion;
pub mod value;

pub use candidate::{Candidate, Closure};
pub use format::Format;
pub use function::{Bound, Function, Row};
pub use imf_catalogue::compiled::OnColumns;
pub use imf_catalogue::{Column, Group, Kind, Word};
pub use reference::Reference;
/// The crate of the numbers that a [`Reference`] works with.
pub use rug;
