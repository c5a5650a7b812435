//! The commands that make the project's own figures, as a user runs them.

use std::fs;
use std::process::Command;

use serde_json::Value;

fn lab(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_imf-lab")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_summary_counts_each_group_and_leaves_the_rows_in_a_file() {
    let details = tempfile::NamedTempFile::new().unwrap();
    let path = details.path().to_str().unwrap();
    let summary = lab(&["accuracy", "--on", "host,sim", "--details", path, "expf", "logf", "abs"]);
    let cells = |group: &str| {
        let row = summary.lines().find(|line| line.starts_with(&format!("| {group} "))).expect(&summary);
        row.split('|').map(str::trim).skip(2).take(3).collect::<Vec<_>>()
    };
    assert_eq!([cells("elementary"), cells("base")], [["2"; 3], ["1"; 3]]);
    assert!(summary.contains("of 1 ulp") && summary.contains(path), "{summary}");
    assert_eq!(fs::read_to_string(path).unwrap().matches("| logf ").count(), 2);
}

#[test]
fn the_host_prints_the_recorded_gpus_digests_of_instructions() {
    let printed = lab(&["digests", "--instructions", "--short", "native::ftz::exp2", "native::divide_full"]);
    let lines: Vec<_> = printed.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 12);
    assert!(lines.iter().all(|line| include_str!("../recordings/h200/digests.txt").contains(line)), "{printed}");
}

#[test]
fn speed_names_the_processor_and_times_an_exact_operation_beside_its_peer() {
    let records: Value = serde_json::from_str(&lab(&["speed", "--json", "fadd_ru", "half2float"])).unwrap();
    for (record, peer) in [(&records[0], "half"), (&records[1], "rustc_apfloat")] {
        assert!(!record["on"].as_str().unwrap().is_empty());
        assert!(["imf", peer].iter().all(|name| record["times"][name].as_f64().unwrap() > 0.0), "{record}");
    }
}
