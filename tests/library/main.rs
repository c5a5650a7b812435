//! The library's tests. They share one program, since each would otherwise link and parse all the kernels again.

mod api;
mod arrays;
mod bessel;
mod boundaries;
mod complex;
mod cost;
mod cr;
mod dispatch;
mod erf;
mod evidence;
mod exact;
mod exp;
mod fp16;
mod gamma;
mod generic;
mod hardware;
mod headers;
mod instructions;
mod integer;
mod kernels;
mod log;
mod minifloat;
mod nn;
mod range;
mod reduce;
mod references;
mod root;
mod rounded;
mod rows;
mod stats;
mod sum;
mod sycl;
mod trig;
mod workloads;

use std::path::{Path, PathBuf};

use device_host::{Function, catalogue};
use rayon::prelude::*;

/// Runs a check on every function, or on the functions and groups in `IMF_TEST_ONLY`, and reports all its complaints.
fn check_each(check: impl Fn(&'static Function) -> Option<String> + Sync + Send) {
    let complaints: Vec<_> = selected().into_par_iter().filter_map(check).collect();
    assert!(complaints.is_empty(), "{} functions fail:\n{}", complaints.len(), complaints.join("\n"));
}

fn selected() -> Vec<&'static Function> {
    let names = std::env::var("IMF_TEST_ONLY").unwrap_or_default();
    let functions = catalogue::select(&names.split_whitespace().map(String::from).collect::<Vec<_>>()).unwrap();
    let left_out = catalogue::all().len() - functions.len();
    if left_out > 0 {
        not_checked(&format!("{left_out} functions that IMF_TEST_ONLY leaves out"));
    }
    functions
}

/// Says what a test passes over. Unlike `eprintln!`, this gets past the test harness.
fn not_checked(what: &str) {
    let _ = std::io::Write::write_all(&mut std::io::stderr(), format!("not checked: {what}\n").as_bytes());
}

/// A file of the material beside the checkout, which is optional. Says so when it is absent.
fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        not_checked(&format!("../shared/{name} is absent"));
    }
    path.exists().then_some(path)
}
