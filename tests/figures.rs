//! The commands that make the project's own figures, as a user runs them.

use std::process::Command;

use serde_json::Value;

fn lab(arguments: &[&str]) -> String {
    let output = Command::new(env!("CARGO_BIN_EXE_imf-lab")).args(arguments).output().unwrap();
    assert!(output.status.success(), "{}", String::from_utf8_lossy(&output.stderr));
    String::from_utf8(output.stdout).unwrap()
}

#[test]
fn the_host_prints_the_recorded_gpus_digests_of_instructions() {
    let printed = lab(&["digests", "--instructions", "--short", "native::ftz::exp2", "native::divide_full"]);
    let lines: Vec<_> = printed.lines().filter(|line| !line.starts_with('#')).collect();
    assert_eq!(lines.len(), 12);
    assert!(
        lines.iter().all(|line| include_str!("../evidence/recordings/h200/digests.txt").contains(line)),
        "{printed}"
    );
}

#[test]
fn speed_names_the_processor_and_times_an_exact_operation_beside_its_peer() {
    let records: Value = serde_json::from_str(&lab(&["speed", "--json", "fadd_ru", "half2float"])).unwrap();
    for (record, peer) in [(&records[0], "half"), (&records[1], "rustc_apfloat")] {
        assert!(!record["on"].as_str().unwrap().is_empty());
        assert!(["imf", peer].iter().all(|name| record["times"][name].as_f64().unwrap() > 0.0), "{record}");
    }
}
