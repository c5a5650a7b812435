//! Numba-CUDA, JAX and CuPy, with imf as their libdevice.

use std::fs;
use std::path::Path;
use std::process::Command;

use anyhow::Result;
use device_host::runner::Runner;
use device_host::{Function, catalogue};
use ptx_sim::{Launch, Memory, Module};
use regex::Regex;

use crate::libdevice::nvidias_library;
use crate::{MANUAL, built, difference};

/// As in `clients.py`.
const ELEMENTS: usize = 128;

/// The PTX of one of that script's kernels.
struct Kernel(String);

impl Runner for Kernel {
    fn run(&self, function: &Function, arguments: &[u64]) -> Result<Vec<u64>> {
        let find = |pattern| Regex::new(pattern).unwrap().captures(&self.0).map(|found| found.extract::<1>().1[0]);
        let (name, module) = (find(r"\.entry ([^(]+)").unwrap(), Module::parse(&self.0)?);
        let threads = find(r"\.reqntid ([0-9]+)").map_or(Ok(ELEMENTS as u32), str::parse)?;
        let (count, size) = (function.arguments.len(), function.results[0].width() as usize / 8);
        let mut results = Vec::new();
        for rows in arguments.chunks(count * ELEMENTS) {
            let (mut memory, mut arrays) = (Memory::new(), vec![vec![0u8; size * ELEMENTS]; count + 1]);
            for (index, word) in rows.iter().enumerate() {
                arrays[index % count][index / count * size..][..size].copy_from_slice(&word.to_le_bytes()[..size]);
            }
            let pointers = Vec::from_iter(arrays.iter().map(|array| memory.upload(array)));
            module.launch(name, &Launch::linear(threads, threads), &pointers, &mut memory)?;
            let bytes = memory.download::<u8>(pointers[count], rows.len() / count * size)?;
            results.extend(bytes.chunks(size).map(|y| y.iter().rfold(0, |word, &byte| word << 8 | u64::from(byte))));
        }
        Ok(results)
    }
}

/// Which of these functions, in `f32` and `f64`, miss the host's bits when the client compiles them with a library.
fn missing_with(library: &Path, client: &str, doubles: &str) -> Vec<String> {
    let mut names = Vec::from_iter(doubles.split(' ').flat_map(|name| [format!("{name}f"), name.to_owned()]));
    let (folder, mut python) = (tempfile::tempdir().unwrap(), Command::new("python"));
    python.arg(concat!(env!("CARGO_MANIFEST_DIR"), "/tests/exports/clients.py"));
    imf_dist::run(python.arg(client).args([library, folder.path()]).args(&names)).unwrap();
    names.retain(|name| {
        let kernel = Kernel(fs::read_to_string(folder.path().join(format!("{name}.ptx"))).unwrap());
        difference(&kernel, catalogue::find(name).unwrap()).is_some()
    });
    names
}

/// The same with imf's library. With NVIDIA's, the sines must miss.
fn missing(client: &str, doubles: &str) -> Vec<String> {
    assert_eq!(missing_with(&nvidias_library(), client, "sin"), ["sinf", "sin"]);
    missing_with(&built().join("libdevice.10.bc"), client, doubles)
}

const COMMON: &str = "acos acosh asin asinh atan atan2 atanh cos cosh erf erfc exp exp2 expm1 fmod lgamma log log1p pow sin sinh sqrt tan tanh";

#[test]
#[ignore = "needs Numba-CUDA: `./dev clients`"]
fn numbas_math_functions_give_the_hosts_bits() {
    assert_eq!(missing("numba", &format!("{COMMON} hypot log10 log2 tgamma")), [] as [String; 0]);
}

#[test]
#[ignore = "needs CuPy: `./dev clients`"]
fn cupys_kernels_give_the_hosts_bits_through_nvcc() {
    assert_eq!(missing("cupy", "exp pow"), [] as [String; 0]);
}

/// XLA has formulas of its own for some.
#[test]
#[ignore = "needs JAX: `./dev clients`"]
fn the_manual_lists_jaxs_functions_that_miss_imf() {
    let doubles = format!("{COMMON} cbrt erfinv rsqrt");
    let names = Vec::from_iter(missing("jax", &doubles).iter().map(|name| format!("`{name}`"))).join(", ");
    let text = format!("Of {} functions tried, these are XLA's own: {names}.", 2 * doubles.split(' ').count());
    assert!(MANUAL.contains(&text), "docs/other-languages.md must have this:\n{text}");
}
