//! The steps of a run that failed, kept so that the others can go on.

use std::collections::BTreeSet;
use std::fmt::Write;
use std::sync::Mutex;

use anyhow::{Result, bail};
use serde::Serialize;

/// A lost GPU fails thousands of steps; the report has them all.
const SHOWN: usize = 20;

#[derive(Clone, PartialEq, Eq, PartialOrd, Ord, Serialize)]
pub struct Failure {
    step: String,
    cause: String,
}

#[derive(Default)]
pub struct Steps(Mutex<BTreeSet<Failure>>);

impl Steps {
    /// The step's value. If it has none, notes why.
    pub fn keep<T>(&self, step: impl Into<String>, outcome: Result<T>) -> Option<T> {
        let failure = |error: anyhow::Error| Failure { step: step.into(), cause: format!("{error:#}") };
        outcome.map_err(|error| self.0.lock().expect("no holder panics").insert(failure(error))).ok()
    }

    pub fn failures(&self) -> Vec<Failure> {
        self.0.lock().expect("no holder panics").iter().cloned().collect()
    }

    /// Fails, with the reasons, unless every step ran.
    pub fn verdict(&self) -> Result<()> {
        let failures = self.failures();
        if failures.is_empty() {
            return Ok(());
        }
        let mut text = "these steps could not run:".to_owned();
        for Failure { step, cause } in failures.iter().take(SHOWN) {
            write!(text, "\n  {step}: {cause}")?;
        }
        if failures.len() > SHOWN {
            write!(text, "\n  and {} more, which report.json lists", failures.len() - SHOWN)?;
        }
        bail!(text)
    }
}
