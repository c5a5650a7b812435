//! A module for each subcommand.

pub mod accuracy;
pub mod black_scholes;
mod cases;
pub mod check;
pub mod compare;
pub mod cost;
pub mod digests;
pub mod eval;
pub mod gpu;
pub mod list;
pub mod monotony;
pub mod report;
pub mod rows;
pub mod score;
pub mod speed;
pub mod sums;
pub mod tables;
pub mod workloads;

use anyhow::Result;
use device_host::{Function, catalogue};

/// The functions that a command works on.
#[derive(clap::Args)]
pub struct Selection {
    /// Functions or groups; the default is all
    #[arg(value_name = "FUNCTION or GROUP")]
    names: Vec<String>,
}

impl Selection {
    fn functions(&self) -> Result<Vec<&'static Function>> {
        catalogue::select(&self.names)
    }
}
