//! With the feature `cuda-oxide`, the host's unoptimised IR has nothing that that compiler lacks.
//!
//! cuda-oxide translates rustc's MIR for the host's target. This IR is made of the same MIR, one construct for another.

use std::collections::BTreeSet;
use std::fs;

use crate::{output, probes_in, work};

/// What rustc makes of the operators, casts and intrinsics that cuda-oxide translates, and of an unreachable block.
const INTRINSICS: &str = "assume bitreverse bswap ceil copysign ctlz ctpop cttz expect fabs floor fma fptosi fptoui fshl \
                          fshr lifetime maxnum memcpy memmove memset minnum rint sadd scmp smul sqrt ssub trap trunc uadd \
                          ucmp umul usub";

/// The library's own IR has the functions that are not inlined, and the probes' has the rest.
fn ir() -> String {
    let of = |package: &str, features: &str| {
        let file = work("cuda-oxide").join(package).with_extension("ll");
        let mut cargo = probes_in(package, "rustc", "cuda-oxide", None, "-Copt-level=0");
        cargo.args(["--lib", "--no-default-features", "--features", features, "--", "-Cno-prepopulate-passes"]);
        output(cargo.arg("-Ccodegen-units=1").arg(format!("--emit=llvm-ir={}", file.display())));
        fs::read_to_string(file).unwrap()
    };
    let all = of("imf-math", "cuda-oxide") + &of("imf-scalar-probes", "functions,imf-math/cuda-oxide");
    // `check_environment` is for the host alone. Any other call of its `black_box` stays an obstacle.
    let is_hosts = |line: &str| ["17check_environment", "9black_box"].iter().any(|name| line.contains(name));
    let mut is_skipped = false;
    let keep = |line: &&str| {
        is_skipped = is_skipped && *line != "}" || line.starts_with("define ") && is_hosts(line);
        !is_skipped
    };
    Vec::from_iter(all.lines().filter(keep)).join("\n")
}

/// The assembly, foreign functions, unknown intrinsics and emulations in some IR.
fn obstacles(ir: &str) -> BTreeSet<&str> {
    let is_obstacle = |line: &&str| match line.split_once('@').filter(|_| line.starts_with("declare ")) {
        Some((_, name)) if name.starts_with("llvm.") => {
            !INTRINSICS.split(' ').any(|known| name.split(['.', '(']).nth(1) == Some(known))
        }
        Some((_, name)) => !["_R", "_ZN", "\"_ZN", "rust_eh_personality"].iter().any(|rust| name.starts_with(rust)),
        None => [" asm ", "core_arch", "cpufeatures", "9black_box"].iter().any(|word| line.contains(word)),
    };
    ir.lines().filter(|line| !line.starts_with([';', '@', '!'])).filter(is_obstacle).collect()
}

#[test]
#[cfg(target_os = "linux")]
fn nothing_of_the_hosts_is_left_and_fma_is_an_instruction() {
    let ir = ir();
    assert_eq!(obstacles(&ir), BTreeSet::new());
    for intrinsic in ["fma.f32", "fma.f64", "sqrt.f32", "sqrt.f64"] {
        assert!(ir.contains(&format!("@llvm.{intrinsic}(")), "{intrinsic}");
    }
}

#[test]
fn planted_obstacles_are_found() {
    for line in [
        r#"  %0 = call { i32, i32 } asm sideeffect "cpuid", "=&r"()"#,
        "declare <4 x float> @llvm.x86.sse41.round.ps(<4 x float>, i32)",
        "declare float @fmaf(float, float, float)",
        "  call void @_RNvNtNt4core9core_arch3x863sse10_mm_set_ss(ptr %0)",
    ] {
        assert_eq!(obstacles(line).len(), 1, "{line}");
    }
}
