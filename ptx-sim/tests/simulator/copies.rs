//! `cp.async`, cache policies and vector atomics.

use crate::support::{check, expect_findings, run};

/// `a` is the thread's 16 bytes of shared memory, and `b` the address of the words 1 to 4.
const PLACES: &str = ".shared .align 16 .b8 x[1024]; .global .align 16 .u32 y[4] = {1, 2, 3, 4};
    mad.lo.u32 a, %tid.x, 16, x; mov.u64 b, y;";

#[test]
fn a_copy_takes_what_it_is_told_to_and_fills_the_rest_with_zeros() {
    for (copy, expected) in [
        ("cg.shared.global [a], [b], 16", 0x1234),
        ("ca.shared::cta.global.L2::128B [a+4], [b+8], 4", 0x9399),
        ("ca.shared.global [a], [b], 8, 4", 0x1099),
        ("cg.shared.global [a], [b], 16, 9", 0x1230),
        ("cg.shared.global [a], [1], 16, 0", 0),
        ("cg.shared.global [a], [b], 16, p", 0),
        ("cg.shared.global [a], [b], 16, !p", 0x1234),
        ("cg.shared.global.L2::cache_hint [a], [b], 16, c", 0x1234),
        ("cg.shared.global.L2::cache_hint [a], [b], 16, 8, c", 0x1200),
    ] {
        let digits = (0..4).map(|word| format!("ld.shared.u32 c, [a+{}]; mad.lo.u32 d, d, 16, c;", 4 * word));
        let body = format!(
            "{PLACES} st.shared.v4.u32 [a], {{9, 9, 9, 9}}; setp.eq.u32 p, 0, 0;
            createpolicy.fractional.L2::evict_last.b64 c, 1.0; cp.async.{copy}; cp.async.wait_all; {}",
            String::from_iter(digits)
        );
        assert_eq!(run(&body, 33), [expected; 33], "{copy}");
    }
}

#[test]
fn a_copy_must_be_waited_for() {
    let start =
        "cp.async.ca.shared.global [a], [b], 4; cp.async.commit_group; cp.async.ca.shared.global [a+4], [b], 4;";
    let (early, race) = (Some("meets a `cp.async` that has not been waited for"), Some("nothing orders the"));
    let other = "xor.b32 c, %tid.x, 1; mad.lo.u32 c, c, 16, x; ld.shared.u32 d, [c];";
    for (rest, expected) in [
        ("cp.async.wait_group 0; ld.shared.u32 d, [a];", None),
        ("cp.async.wait_group 0; ld.shared.u32 d, [a+4];", early),
        ("cp.async.wait_group 1; ld.shared.u32 d, [a];", early),
        ("cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 d, [a];", None),
        ("cp.async.commit_group; cp.async.wait_group 1; ld.shared.u32 d, [a+4];", early),
        ("bar.sync 0; ld.shared.u32 d, [a];", early),
        ("st.shared.u32 [a], 0;", early),
        ("setp.eq.u32 p, t, 5; @!p cp.async.wait_all; ld.shared.u32 d, [a];", early),
        (&format!("cp.async.wait_all; bar.sync 0; {other}"), None),
        (&format!("bar.sync 0; cp.async.wait_all; {other}"), race),
        ("bar.sync 0; setp.eq.u32 p, t, 63; cp.async.wait_all; @p st.u32 [y], 0;", race),
        ("cp.async.wait_all; bar.sync 0; setp.eq.u32 p, t, 63; @p st.u32 [y], 0;", None),
    ] {
        expect_findings(64, &[(&format!("{PLACES} {start} {rest}"), expected)]);
    }
}

#[test]
fn a_bad_copy_is_refused() {
    for (copy, cause) in [
        ("cp.async.cg.shared.global [a], [b], 8;", "a size among [16]"),
        ("cp.async.ca.shared.global [a], [b], 4, 5;", "a copy of 4 bytes has a source of 5"),
        ("cp.async.ca.shared.global [a], [b+4], 8;", "misaligned"),
        ("cp.async.ca.shared.global [a], [b+16], 4;", "offset 16 of variable `y`"),
        ("cp.async.ca.shared.global [a+1024], [b], 4;", "offset 1024 of shared array `x`"),
        ("cp.async.bulk.commit_group;", "unknown instruction"),
        ("atom.shared.v2.f32.add {c, d}, [a], {c, d};", "unknown instruction"),
        ("ld.global.v8.u32 {a, a, a, a, a, a, a, a}, [b];", "unknown instruction `ld.global.v8.u32`"),
        ("ld.global.L2::cache_hint.u32 d, [b];", "expected a register or a number"),
    ] {
        let text = crate::support::kernel(&format!("{PLACES} {copy}"));
        let message = crate::support::launch(&text, &ptx_sim::Launch::linear(1, 1)).unwrap_err().to_string();
        assert!(message.contains(cause), "{copy} gave: {message}");
    }
}

#[test]
fn hints_change_nothing() {
    check(
        ".global .u32 x = 5; createpolicy.fractional.L2::evict_first.b64 a; ld.global.L1::no_allocate.L2::cache_hint.u32 d, [x], a => 00000005
        .global .u32 x; createpolicy.range.L2::evict_last.b64 a, [x], 4, 4; st.L2::cache_hint.u32 [x], 6, a; ld.u32 d, [x] => 00000006
        .global .u32 x = 5; createpolicy.cvt.L2.b64 a, 0; red.add.L2::cache_hint.u32 [x], 1, a; atom.exch.L2::cache_hint.b32 d, [x], 0, a => 00000006
        .global .u32 x = 5; applypriority.global.L2::evict_normal [x], 128; prefetch.global.L2::evict_last [x]; ld.u32 d, [x] => 00000005",
    );
}

#[test]
fn vector_atomics_update_each_element() {
    check(
        ".global .v2 .f32 x = {1.0, 2.0}; red.global.add.v2.f32 [x], {0.5, 2.0}; ld.b64 d, [x] => 408000003fc00000
        .global .v4 .f32 x = {1.0, 2.0, 3.0, 4.0}; mov.f32 d, 1.0; atom.add.v4.f32 {d, b, c, _}, [x], {d, d, d, d}; ld.b32 d, [x+12] => 40a00000
        .global .v2 .f32 x = {1.0, 2.0}; atom.global.v2.f32.add {a, d}, [x], {1.0, 1.0} => 40000000
        .global .v4 .b16 x = {0x3c00, 0x7e00, 0x8000, 1}; red.max.noftz.v4.f16 [x], {0x4000, 0xbc00, 0, 0x7e00}; ld.b64 d, [x] => 00010000bc004000
        .global .v2 .b32 x = {0x3f80c000, 0x7fc00000}; red.min.noftz.v2.bf16x2 [x], {0x40004000, 0x7fc08000}; ld.b64 d, [x] => 7fff80003f80c000
        .global .align 16 .b16 x[8]; red.add.noftz.v8.f16 [x], {1, 2, 3, 4, 5, 6, 7, 8}; ld.b64 d, [x+8] => 0008000700060005",
    );
}
