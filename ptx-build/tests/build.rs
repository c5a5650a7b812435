//! What `Build` makes of its settings.

mod common;

use std::fs;

use common::{architectures, assembled, number, scratch, tiny_kernel};
use ptx_build::{Build, Error};

fn tiny(folder: &str, expression: &str) -> Build {
    tiny_kernel(&scratch(folder), expression, "[features]\na = []\nb = []\na-b = []\n[workspace]");
    Build::new(scratch(folder)).out_dir(scratch("out"))
}

fn refusal(build: Build) -> String {
    match build.compile() {
        Err(Error::Compile(message)) => message,
        other => panic!("{other:?}"),
    }
}

#[test]
fn an_unknown_architecture_is_refused_with_the_choices() {
    let build = tiny("refused", "1");
    let by_number = [0, 9, 85, 900].map(|arch| (format!("sm_{arch}"), build.clone().arch(arch)));
    let by_name = ["sm_80a", "sm_", "90", "", "native"].map(|name| (name.to_owned(), build.clone().arch_name(name)));
    for (name, build) in by_number.into_iter().chain(by_name) {
        let message = refusal(build);
        assert!(
            message.contains(&format!("`{name}`")) && message.contains("sm_89, sm_90, sm_90a, sm_100"),
            "{message}"
        );
    }
}

/// The 8-bit conversions came with sm_89, and the smaller ones with the family-specific targets.
#[test]
fn every_architecture_has_its_chips_conversions() {
    let build = tiny(
        "conversions",
        r#"{
            let mut pair = *place as u16;
            #[cfg(any(ptx_family_specific, target_feature = "ptx81", target_feature = "sm_90"))]
            core::arch::asm!("cvt.rn.satfinite.e4m3x2.f32 {0}, {1}, {1};", inout(reg16) pair, in(reg32) *place);
            #[cfg(ptx_family_specific)]
            core::arch::asm!("cvt.rn.satfinite.e2m3x2.f32 {0}, {1}, {1};", inout(reg16) pair, in(reg32) *place);
            pair.into()
        }"#,
    );
    for name in architectures() {
        let ptx = assembled(&build.clone().arch_name(&name).compile().unwrap(), &name);
        assert_eq!(ptx.contains("e2m3x2"), number(&name) >= 100 && name.ends_with(['a', 'f']), "{name}");
        assert!(ptx.contains("e4m3x2") || !matches!(number(&name), 89 | 90), "{name}");
        assert_eq!(ptx.contains(".version 8.0"), matches!(number(&name), 75..=87 | 90), "{name}");
    }
}

#[test]
fn builds_that_look_alike_stay_apart() {
    let features = r#"3000 + cfg!(feature = "a-b") as u32"#;
    let builds = [
        (tiny("left/kernels", "1000"), 1000),
        (tiny("right/kernels", "2000"), 2000),
        (tiny("features", features).feature("a").feature("b"), 3000),
        (tiny("features", features).feature("a-b"), 3001),
    ];
    for (path, value) in builds.map(|(build, value)| (build.compile().unwrap(), value)) {
        assert!(fs::read_to_string(path).unwrap().contains(&format!(" {value};")), "{value} was overwritten");
    }
}

#[test]
fn a_deleted_module_comes_back() {
    let build = tiny("deleted", "1");
    fs::remove_file(build.compile().unwrap()).unwrap();
    assert!(build.compile().unwrap().is_file());
}

#[test]
fn an_error_shows_the_kernels_fault_alone() {
    let message = refusal(tiny("faulty", "missing"));
    assert!(message.contains("cannot find value `missing`") && !message.contains("warning"), "{message}");
}

#[test]
fn any_folder_name_will_do() {
    assert!(tiny("odd {name}/é #1", "1").out_dir(scratch("out {put}")).compile().unwrap().is_file());
}
