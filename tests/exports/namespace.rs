//! C++'s `namespace imf` in kernels. `namespace.cpp` has it on the host.

use std::collections::HashSet;

use device_host::runner::{Runner, Simulator};
use device_host::{catalogue, inputs};
use imf::generic::{self, Float};
use imf::{bf16, f16};
use imf_dist::export::{Export, Prototype};
use imf_dist::header::{c_type, cpp_path, cpp_type};

use crate::compilers::{clang, kernels, kernels_reading, nvcc, word};
use crate::libdevice::check_bits;
use crate::nvrtc::linked;

fn overloaded() -> Vec<&'static Export> {
    Export::all().into_iter().filter(|export| cpp_path(export).is_some()).collect()
}

fn kernels_by_path(exports: &[&Export]) -> String {
    let by_path = |export: &Export| Prototype { name: cpp_path(export).unwrap(), ..export.prototype() };
    kernels_reading(exports, by_path, cpp_type, |export, index| word(cpp_type(export.arguments[index]), index))
}

#[test]
fn each_compiler_picks_the_function_for_the_arguments_type() {
    let mut exports = overloaded();
    exports.retain(|export| cpp_path(export).unwrap().ends_with("::exp") || export.name.starts_with("nn::silu<"));
    let source = kernels_by_path(&exports);
    check_bits(&nvcc(&source, &["-arch=sm_90", "-Werror=all-warnings"]), &exports);
    check_bits(&linked(&source, &["-arch=sm_90"]), &exports);
    // This clang has no headers of CUDA's.
    exports.retain(|export| cpp_type(export.arguments[0]) == c_type(export.arguments[0]));
    check_bits(&clang(&kernels_by_path(&exports)), &exports);
}

#[test]
fn an_overload_of_each_type_gives_the_hosts_bits() {
    let (mut exports, mut types) = (overloaded(), HashSet::new());
    exports.retain(|export| types.insert((export.arguments, export.results)));
    check_bits(&linked(&kernels_by_path(&exports), &["-arch=sm_80"]), &exports);
}

#[test]
#[ignore = "compiles every function of floats once more"]
fn every_overload_gives_the_hosts_bits() {
    check_bits(&linked(&kernels_by_path(&overloaded()), &["-arch=sm_89"]), &overloaded());
}

/// Compares C++ with `imf::generic`. The row gives the kernel its frame and its inputs.
fn check_narrow<T: Float>(row: &str, from_bits: fn(u16) -> T) {
    type Case<T> = (&'static str, fn(T) -> T);
    let cases: [Case<T>; 8] = [
        ("y = imf::exp(x)", generic::exp),
        ("y = imf::log2(x)", generic::log2),
        ("y = imf::tanh(x)", generic::tanh),
        ("imf::la::sincos(x, &x, &y)", |x| generic::la::sincos(x).1),
        ("y = imf::tan(x)", generic::tan),
        ("y = imf::pow(x, x)", |x| generic::pow(x, x)),
        ("y = imf::ldexp(x, -9)", |x| generic::ldexp(x, -9)),
        ("imf::sincos(x, &x, &y)", |x| generic::sincos(x).1),
    ];
    let function = catalogue::find(row).unwrap();
    let (arguments, ty) = (inputs::standard(function, 1000, 5), cpp_type(function.arguments[0]));
    let name = function.kernel();
    let choices =
        cases.iter().enumerate().map(|(index, (code, _))| format!("if (x_words[0] >> 16 == {index}) {code}; "));
    let body = format!("{ty} x = {}, y = x; {} result(0, y);", word(ty, 0), String::from_iter(choices));
    let source = kernels(&[], Export::prototype) + &format!("KERNEL({name}, 1, 1, {body})");
    let simulator = Simulator::new(&linked(&source, &["-arch=sm_90"])).unwrap();
    // Any NaN will do.
    let bits = |y: T| Some(generic::to_f64(y)).filter(|y| !y.is_nan()).map(f64::to_bits);
    for (index, (code, wanted)) in (0..).zip(cases) {
        let results = simulator.run(function, &Vec::from_iter(arguments.iter().map(|x| x | index << 16))).unwrap();
        for (x, y) in arguments.iter().zip(results).map(|(&x, y)| (from_bits(x as u16), from_bits(y as u16))) {
            assert_eq!(bits(y), bits(wanted(x)), "{code} for the {ty} {x}");
        }
    }
}

#[test]
fn a_sixteen_bit_format_has_every_function_as_in_rust() {
    check_narrow("tanhf16", f16::from_bits);
    check_narrow("tanhbf16", bf16::from_bits);
}
