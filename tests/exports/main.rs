//! What other languages get of imf gives the host's bits, through their real compilers.

mod c;
mod clients;
mod compilers;
mod cr;
mod environment;
mod intel;
mod libdevice;
mod lowering;
mod namespace;
mod nvcc;
mod nvrtc;
mod spirv;
mod triton;

use std::path::{Path, PathBuf};
use std::sync::LazyLock;

use device_host::runner::Runner;
use device_host::{Function, Kind, catalogue, inputs};
use imf_dist::export::{Export, Parameter, Prototype, Shape};
use imf_dist::header;
use rayon::prelude::*;

const MANUAL: &str = include_str!("../../docs/other-languages.md");

/// The folder that has each `libdevice.10.bc` and the headers. The Python tests take the libraries from there too.
fn built() -> &'static Path {
    static FOLDER: LazyLock<PathBuf> = LazyLock::new(|| {
        let folder = Path::new(env!("CARGO_TARGET_TMPDIR")).join("exports");
        imf_dist::bitcode::build(&folder, &folder).unwrap();
        header::write(&folder).unwrap();
        folder
    });
    &FOLDER
}

fn cuda_home() -> PathBuf {
    std::env::var_os("CUDA_HOME").expect("run this through `./dev exec`").into()
}

fn function(export: &Export) -> &'static Function {
    catalogue::find(export.name).unwrap()
}

/// C that declares the results `y0`, `y1`... and computes them from `x0`, `x1`...
fn call(export: &Export, prototype: &Prototype, c_type: fn(Kind) -> &'static str) -> String {
    let results = export.results.iter().enumerate().map(|(index, &kind)| format!("{} y{index}; ", c_type(kind)));
    let (mut code, count) = (String::from_iter(results), export.arguments.len());
    let mut passed = Vec::from_iter((0..count).map(|index| format!("x{index}")));
    if export.shape == Shape::Vector {
        code += &format!("{} xs[] = {{{}}}; ", c_type(export.arguments[0]), passed.join(", "));
        passed = vec![count.to_string(), "xs".to_owned()];
    }
    if prototype.parameters == [Parameter::Tag] {
        passed.push("\"\"".to_owned());
    }
    passed.extend((usize::from(prototype.result.is_some())..export.results.len()).map(|index| format!("&y{index}")));
    format!("{code}{}{}({});", if prototype.result.is_some() { "y0 = " } else { "" }, prototype.name, passed.join(", "))
}

/// Where a runner first misses the host's bits.
fn difference(runner: &dyn Runner, function: &Function) -> Option<String> {
    difference_on(runner, function, &inputs::standard(function, 300, 5))
}

fn difference_on(runner: &dyn Runner, function: &Function, arguments: &[u64]) -> Option<String> {
    function.first_difference(arguments, &function.evaluate(arguments), &runner.run(function, arguments).unwrap())
}

/// Runs a check on each export, and reports all its complaints.
fn check_each(exports: &[&'static Export], check: impl Fn(&'static Function) -> Option<String> + Sync) {
    assert!(!exports.is_empty());
    let complaints: Vec<_> = exports.par_iter().filter_map(|export| check(function(export))).collect();
    assert!(complaints.is_empty(), "{} functions fail:\n{}", complaints.len(), complaints.join("\n"));
}

#[test]
fn only_parts_of_functions_are_left_out() {
    let exports = Export::all();
    for function in catalogue::all() {
        let is_part = function.name.starts_with("block::") || function.name.ends_with("x4::to_f32s");
        assert_eq!(exports.iter().all(|export| export.name != function.name), is_part, "{}", function.name);
    }
}
