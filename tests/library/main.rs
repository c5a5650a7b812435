//! The library's tests. They share one program, since each would otherwise link and parse all the kernels again.

mod api;
mod bessel;
mod cost;
mod dispatch;
mod erf;
mod evidence;
mod exact;
mod exp;
mod fp16;
mod gamma;
mod generic;
mod hardware;
mod instructions;
mod integer;
mod kernels;
mod log;
mod references;
mod root;
mod rounded;
mod trig;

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
    catalogue::select(&names.split_whitespace().map(String::from).collect::<Vec<_>>()).unwrap()
}

/// A file of the material beside the checkout, which is optional. Says so when it is absent.
fn shared(name: &str) -> Option<PathBuf> {
    let path = Path::new(env!("CARGO_MANIFEST_DIR")).join("../shared").join(name);
    if !path.exists() {
        // Unlike `eprintln!`, this gets past the test harness.
        let _ = std::io::Write::write_all(
            &mut std::io::stderr(),
            format!("not checked: ../shared/{name} is absent\n").as_bytes(),
        );
    }
    path.exists().then_some(path)
}
