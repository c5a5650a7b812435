//! Damaged PTX gives an error or runs; it never panics. Set `PTX_SIM_MUTATIONS` to try more.

use ptx_sim::{Approximations, ErrorKind, Launch};

use crate::support::{Random, kernel, launch, launch_unchecked};

const HOSTILE: &str = "0 1 -1 31 32 64 255 4096 0x7fffffff 0xffffffff 0x8000000000000000 99999999999999999999 1e999 \
    0f7F800000 0dFFF8000000000000 { } ( ) [ ] < > , ; : :: . _ ! @ | + - = \" /* // \u{e9} \u{feff} % pred b8 s8 \
    u16 s64 u64 f16 bf16x2 s16x2 f64 v4 sat cc hi wide ftz approx rz rni h0 b3210";

/// Whole names and numbers, and single characters between them.
fn pieces(text: &str) -> Vec<&str> {
    let is_name = |c: char| c.is_alphanumeric() || "_$%".contains(c);
    let runs =
        text.split_inclusive(|c| !is_name(c)).map(|run| run.split_at(run.trim_end_matches(|c| !is_name(c)).len()));
    runs.flat_map(|(name, separator)| [name, separator]).filter(|piece| !piece.is_empty()).collect()
}

/// The sample module, and a kernel for every row of the instruction tables.
fn seeds() -> Vec<String> {
    let lines = [include_str!("instructions.rs"), include_str!("approximations.rs")].into_iter().flat_map(str::lines);
    let rows = lines.filter_map(|line| Some(line.split_once(" => ")?.0.trim().trim_start_matches('"')));
    let kernels = rows.map(|row| kernel(&format!("{row};")));
    kernels.flat_map(|kernel| [kernel, include_str!("sample.ptx").into()]).collect()
}

#[test]
fn no_mutation_panics() {
    let rounds = std::env::var("PTX_SIM_MUTATIONS").map_or(20_000, |rounds| rounds.parse().unwrap());
    let (seeds, mut random) = (seeds(), Random(1));
    let seeds: Vec<_> = seeds.iter().map(|seed| pieces(seed)).collect();
    let hostile: Vec<_> = HOSTILE.split(' ').collect();
    let options =
        Launch { step_limit: 500, profile: true, approximations: Approximations::Scattered(1), ..Launch::linear(3, 3) };
    let mut survivors = 0;
    for round in 0..rounds {
        let mut text = seeds[random.below(seeds.len())].clone();
        for _ in 0..=random.below(2) {
            let (place, donor) = (random.below(text.len()), &seeds[random.below(seeds.len())]);
            match random.below(16) {
                0 => text.truncate(place + 1),
                1..4 => text[place] = "",
                4..7 => text.insert(place, hostile[random.below(hostile.len())]),
                7..12 => text[place] = hostile[random.below(hostile.len())],
                _ => text[place] = donor[random.below(donor.len())],
            }
        }
        let text = text.concat();
        let launch = if round % 2 == 0 { launch } else { launch_unchecked };
        match std::panic::catch_unwind(|| launch(&text, &options)).unwrap_or_else(|_| panic!("panicked on:\n{text}")) {
            Ok(_) => survivors += 1,
            Err(error) if matches!(error.kind(), ErrorKind::UnknownKernel(_) | ErrorKind::BadLaunch(_)) => {}
            Err(error) => assert!(error.line().is_some(), "{error} has no line in:\n{text}"),
        }
    }
    assert!(0 < survivors && survivors < rounds / 2, "{survivors} of {rounds} mutants ran");
}
