//! Judging a user's files.

use std::fs;
use std::process::Command;

use serde_json::Value;

use crate::{fails_with, json, lab_in, lab_with};

#[test]
fn score_reads_files_as_people_save_them() {
    let clean = "1 2.7182817\n-inf 0\nnan nan\n0.5 1.6487212\n";
    let expected = lab_with(clean, "score expf data").unwrap();
    assert!(expected.contains("4 rows") && expected.contains("0.4412"), "{expected}");
    let utf16: Vec<u8> = format!("\u{feff}{clean}").encode_utf16().flat_map(u16::to_le_bytes).collect();
    let files = [
        "x,y\r\n1,2.7182817\r\n-INF,0\r\nNaN,-nan(ind)\r\n0.5,1.6487212\r\n",
        "\u{feff}1;2.7182817;\n-Infinity;0;\n;;\nNAN;nan;\n.5;1.6487212;",
        "Run 3\n2026-12-25 results\n\ninput\toutput\n1.0\t2.7182817\n-inf\t+0\n\n# rest\nnan\tnan\n5e-1\t1.6487212\n",
        "\"x\", \"y\"\n\"0x1p0\", \"0x402DF854\"\n0xff800000,\t0x0\n0x7fc00000, nan\n  0X1P-1 , 0x1.a61298p+0\n",
    ];
    for file in files.map(str::as_bytes).into_iter().chain([&utf16[..]]) {
        assert_eq!(lab_with(file, "score expf data"), Ok(expected.clone()), "{}", String::from_utf8_lossy(file));
    }
}

#[test]
fn score_names_the_line_and_the_cause() {
    let cases = [
        ("x;y\n1,5;4,48\n", ["line 2", "decimals or thousands"]),
        ("1,5\t4,48\n", ["line 1", "decimals or thousands"]),
        ("0 1\n1 2.7 3\n", ["line 2", "found 3"]),
        ("0,1\n,1\n", ["line 2", "value 1"]),
        ("0 1\nx y\n", ["line 2", "`x`"]),
        ("3f800000 402df854\n", ["line 1", "`3f800000`"]),
        ("0x3c00 0x4170\n", ["line 1", "narrower float"]),
        ("0 1\r0 1\r0 l\n", ["line 3", "`l`"]),
        ("x,y\n", ["data", "no rows"]),
        (&"1".repeat(1 << 20), ["line 1", "longer than 4096"]),
    ];
    for (file, parts) in cases {
        fails_with(lab_with(file, "score expf data"), &parts);
    }
}

#[test]
fn score_fails_beyond_the_bound() {
    fails_with(lab_with("1 2.718283\n", "score expf data"), &["above the bound"]);
    assert!(lab_with("1 2.718283\n", "score expf data --bound 8").unwrap().contains("4.65"));
}

#[test]
fn a_closed_pipe_does_not_change_the_verdict() {
    for (file, passes) in [("1 2.7182817\n", true), ("1 3\n", false)] {
        let folder = tempfile::tempdir().unwrap();
        fs::write(folder.path().join("data"), format!("x y\n{file}")).unwrap();
        let (_, writer) = std::io::pipe().unwrap();
        let mut command = Command::new(env!("CARGO_BIN_EXE_imf-lab"));
        command.current_dir(&folder).args(["score", "expf", "data"]).stderr(writer.try_clone().unwrap()).stdout(writer);
        assert_eq!(command.status().unwrap().code(), Some((!passes).into()));
    }
}

#[test]
fn another_unit_is_named_wherever_its_errors_are_shown() {
    // The first zero of J₅.
    let x = 8.771_483_815_959_954;
    let report = json(&format!("eval jn 5 {x}"));
    assert!(report["error"].as_f64().unwrap() < 2.0 && report["error_ulp"].as_f64().unwrap() > 1e9, "{report}");
    for command in [&format!("eval jn 5 {x}"), "score jn data", "list jn", "accuracy jn --samples 1"] {
        let text = lab_with(format!("5 {x} {:e}\n", imf::jn(5, x)), command).unwrap();
        assert!(text.contains("envelope"), "{text}");
    }
    assert!(lab_with("", "eval fast_expf 1").unwrap().contains("NVIDIA allows"));
    assert!(!lab_with("", "eval j0 40").unwrap().contains("unit"));
}

#[test]
fn an_order_beyond_the_reference_is_refused() {
    for command in ["score jn data", "eval jn 2000000000 1e9"] {
        fails_with(lab_with("1000000 999000 0\n", command), &["orders up to 100000"]);
    }
}

#[test]
fn a_failure_comes_with_its_likely_cause() {
    fails_with(lab_with("0.5 1.64872\n3.5 33.1155\n", "score expf data"), &["at most 6 digits", "needs 9"]);
    fails_with(lab_with("2.7182817 1\n", "score expf data"), &["the other way round"]);
    fails_with(lab_with("output,input\n2.7182817,1\n", "score expf data"), &["--columns input,output"]);
    assert!(lab_with("output,input\n2.7182817,1\n", "score expf data --columns input,output").is_ok());
}

/// Raw `f32` rows of GELU, rounded correctly but for the second, which is 3 ulp low.
fn gelu_rows() -> Vec<u8> {
    let gelu = |x: f32| (f64::from(x) * libm::erfc(-f64::from(x) / std::f64::consts::SQRT_2) / 2.0) as f32;
    let spoilt = |x: f32| f32::from_bits(gelu(x).to_bits() - 3);
    let rows = [[1.0, gelu(1.0)], [1f32.next_up(), spoilt(1f32.next_up())], [2.0, gelu(2.0)], [-12.0, gelu(-12.0)]];
    rows.as_flattened().iter().flat_map(|x| x.to_le_bytes()).collect()
}

const GELU: &str = "--reference x*erfc(-x/sqrt(2))/2 --raw f32";

#[test]
fn a_formula_judges_any_function() {
    let score = |options: &str| -> Value {
        serde_json::from_str(&lab_with(gelu_rows(), &format!("score {options} {GELU} --json")).unwrap()).unwrap()
    };
    let report = score("gelu data --bound 4");
    assert_eq!((&report["misrounded"], &report["monotonicity"]["breaks"]), (&1.into(), &1.into()));
    assert!((2.5..=3.5).contains(&report["max"].as_f64().unwrap()) && report["worst"][0] == "0x3f800001");
    assert_eq!(score("data --range -20:1 --bound 0.5")["inputs"], 2);
    fails_with(lab_with(gelu_rows(), &format!("score data {GELU}")), &["above the bound"]);
    fails_with(lab_with("1 1\n", "score data --reference x"), &["--format"]);
    fails_with(lab_with("1 1.1\n", "score data --reference x --format e4m3"), &["not a value of e4m3"]);
    assert!(lab_with("1.5 2.25\n22 448\n", "score data --reference x^2 --format e4m3 --bound 0.5").is_ok());
}

#[test]
fn a_file_appears_in_the_report() {
    let folder = tempfile::tempdir().unwrap();
    fs::write(folder.path().join("data"), gelu_rows()).unwrap();
    let entries: Value =
        serde_json::from_str(&lab_in(&folder, &format!("report --with gelu=data {GELU} --json")).unwrap()).unwrap();
    let guest = &entries[0]["libraries"][5];
    assert_eq!((&guest["library"], &guest["misrounded"]), (&"data".into(), &1.into()));
    assert!(guest["worst"].as_str().unwrap().contains("0x3f800001"), "{guest}");
    let page = fs::read_to_string(folder.path().join("report.html")).unwrap();
    assert_eq!(page.replace('\n', "").matches(">data<").count(), 3);
    assert!(page.contains("0x3f800001") && page.contains("its own inputs") && !page.contains("random"));
}
