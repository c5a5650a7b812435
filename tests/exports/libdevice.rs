//! `libdevice.10.bc`.

use std::collections::{BTreeMap, HashSet};
use std::env;
use std::path::{Path, PathBuf};
use std::process::Command;
use std::sync::LazyLock;

use device_host::Kind;
use device_host::cost::Assembly;
use device_host::runner::Simulator;
use imf_dist::export::{Export, Prototype};
use imf_dist::header::c_type;
use regex::Regex;

use crate::compilers::{clang, kernels, kernels_reading, nvcc, word};
use crate::{built, check_each, cuda_home, difference, function};

/// The name and type of each public function in a bitcode file. Nothing else of it is looked at.
pub fn signatures(file: &Path) -> BTreeMap<String, String> {
    let disassembler = env::var("IMF_LLVM_AS").expect("run this through `./dev exec`").replace("llvm-as", "llvm-dis");
    let text = imf_dist::run(Command::new(disassembler).arg(file).args(["-o", "-"])).unwrap();
    let (head, name) = (Regex::new(r"^define (.*) @([0-9A-Z_a-z]+)(\(.*\))").unwrap(), Regex::new(" %[^,)]+").unwrap());
    let heads = text.lines().filter_map(|line| head.captures(line)).filter(|head| !head[1].contains("internal"));
    heads.map(|head| (head[2].to_owned(), format!("{}{}", &head[1], name.replace_all(&head[3], "")))).collect()
}

pub fn nvidias_library() -> PathBuf {
    cuda_home().join("nvvm/libdevice/libdevice.10.bc")
}

static NVIDIAS: LazyLock<BTreeMap<String, String>> = LazyLock::new(|| {
    let mut all = signatures(&nvidias_library());
    all.retain(|name, _| name.starts_with("__nv_"));
    all
});

/// The exports that NVIDIA's file has.
fn of_libdevice() -> Vec<&'static Export> {
    Export::all().into_iter().filter(|export| NVIDIAS.contains_key(&format!("__nv_{}", export.symbol))).collect()
}

fn as_nvidias(export: &Export) -> Prototype {
    export.vendor_prototypes().remove(0)
}

pub fn check_bits(ptx: &str, exports: &[&'static Export]) {
    let simulator = Simulator::new(ptx).unwrap();
    check_each(exports, |function| difference(&simulator, function));
}

#[test]
fn no_function_of_nvidias_is_missing_or_different() {
    let ours = signatures(&built().join("libdevice.10.bc"));
    assert_eq!(NVIDIAS.len(), 349);
    for (name, signature) in NVIDIAS.iter() {
        for prefix in ["__nv_", "__imf_", "__devicelib_imf_"] {
            assert_eq!(ours.get(&name.replace("__nv_", prefix)), Some(signature), "{name} as {prefix}");
        }
    }
}

/// The exports that CUDA's headers declare under the same name.
pub fn of_cudas_headers() -> Vec<&'static Export> {
    let is_plain = |export: &&Export| function(export).cuda == Some(export.name) && !export.arguments.is_empty();
    of_libdevice().into_iter().filter(is_plain).collect()
}

pub fn by_cudas_name(export: &Export) -> Prototype {
    Prototype { name: export.name.to_owned(), ..export.prototype() }
}

/// The bits are also the proof that nvcc took this library: its own gives others.
#[test]
fn cudas_own_names_give_the_hosts_bits() {
    check_bits(&nvcc(&kernels(&of_cudas_headers(), by_cudas_name), &["-arch=sm_75"]), &of_cudas_headers());
}

/// `imf.h` treats alike all the functions that have one signature.
#[test]
fn cudas_sixteen_bit_types_pass_by_value() {
    let cudas = |kind| match kind {
        Kind::F16 => "__half",
        Kind::Bf16 => "__nv_bfloat16",
        Kind::F16x2 => "__half2",
        Kind::Bf16x2 => "__nv_bfloat162",
        _ => c_type(kind),
    };
    let (mut exports, mut signatures) = (Export::all(), HashSet::new());
    exports.retain(|export| export.arguments.iter().chain(export.results).any(|&kind| cudas(kind) != c_type(kind)));
    exports.retain(|export| signatures.insert((export.arguments, export.results)));
    let read = |export: &Export, index: usize| word(cudas(export.arguments[index]), index);
    check_bits(&nvcc(&kernels_reading(&exports, Export::prototype, cudas, read), &["-arch=sm_80"]), &exports);
}

/// From sm_100 on, nvcc has another LLVM.
#[test]
fn nvcc_gives_the_hosts_bits_for_sm_100() {
    check_bits(&nvcc(&kernels(&of_libdevice(), as_nvidias), &["-arch=sm_100"]), &of_libdevice());
}

#[test]
fn clang_gives_the_hosts_bits_under_intels_names() {
    let exports = Vec::from_iter(Export::all().into_iter().filter(|export| export.is_at_root()));
    check_bits(&clang(&kernels(&exports, |export| export.vendor_prototypes().remove(1))), &exports);
}

fn check_every_export(architecture: &str) -> String {
    let ptx = nvcc(&kernels(&Export::all(), Export::prototype), &[architecture]);
    check_bits(&ptx, &Export::all());
    ptx
}

#[test]
fn every_export_gives_the_hosts_bits_for_sm_90() {
    let ptx = check_every_export("-arch=sm_90");
    assert!(ptx.contains("add.rn.bf16") && ptx.contains("min.NaN.f32"), "the architecture was not asked for");
}

#[test]
#[ignore = "compiles every export twice more"]
fn every_export_gives_the_hosts_bits_for_sm_75_and_sm_80() {
    check_every_export("-arch=sm_75");
    check_every_export("-arch=sm_80");
}

#[test]
fn a_call_is_inlined_and_brings_nothing_else() {
    let one = Vec::from_iter(Export::all().into_iter().filter(|export| export.name == "expf"));
    let source = kernels(&one, as_nvidias);
    for ptx in [nvcc(&source, &["-arch=sm_90"]), clang(&source)] {
        assert!(!ptx.contains(".func") && !ptx.contains("imf_table") && !ptx.contains("reflect"), "{ptx}");
    }
}

fn check_flushing(architecture: &str) {
    let ptx = nvcc(&kernels(&of_libdevice(), as_nvidias), &[architecture, "-ftz=true"]);
    check_bits(&ptx, &of_libdevice());
}

#[test]
fn a_program_that_flushes_gets_the_hosts_bits() {
    check_flushing("-arch=sm_80");
}

#[test]
#[ignore = "compiles libdevice's functions once more"]
fn a_program_that_flushes_gets_the_hosts_bits_for_sm_100() {
    check_flushing("-arch=sm_100");
}

/// Both sides are counted in the same frame. `--nocapture` shows the figures.
#[test]
#[ignore = "assembles libdevice's functions twice"]
fn a_call_costs_what_it_costs_from_rust() {
    let functions = Vec::from_iter(of_libdevice().into_iter().map(function));
    let assembled = |ptx: &str| Assembly::new(ptx, &functions).unwrap();
    let through_bitcode = assembled(&nvcc(&kernels(&of_libdevice(), as_nvidias), &["-arch=sm_90"]));
    let from_rust = assembled(imf_lab::kernels::ptx("sm_90").unwrap());
    let mut logarithms = 0.0;
    for function in &functions {
        let [bitcode, rust] = [&through_bitcode, &from_rust].map(|assembly| assembly.cost(function).unwrap().slots);
        logarithms += (bitcode / rust).ln();
        if bitcode > 1.05 * rust {
            println!("{}: {bitcode} slots, and {rust} from Rust", function.name);
        }
        // The two compilers place a few moves differently.
        assert!(bitcode <= 1.05 * rust + 4.0, "{}", function.name);
    }
    let mean = (logarithms / functions.len() as f64).exp();
    println!("geometric mean of {} ratios: {mean:.3}", functions.len());
    assert!(mean <= 1.05);
}
