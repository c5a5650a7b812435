//! What a checked launch finds besides races, each beside a correct kernel that looks like it.

use ptx_sim::Launch;

use crate::support::{expect_findings, kernel, launch};

#[test]
fn a_shuffle_from_an_absent_lane_may_be_dropped_but_not_used() {
    // Lane 15 takes a value from lane 16, and `p` is true in the lanes below it.
    let used = Some("use of an undefined value: the shuffle on line 1 read lane 16, which has exited or never ran");
    for (rest, expected) in [
        ("mov.b32 d, a;", used),
        ("add.u32 b, a, 1; cvt.rn.f32.u32 d, b;", used),
        ("setp.eq.u32 q, a, 9; @q bra end; end:", used),
        ("setp.eq.u32 q, a, 999; @q mov.b32 d, 1;", used),
        ("and.b64 a, a, 8; add.u64 a, a, base; ld.u32 b, [a];", used),
        (".global .u32 sum; red.add.u32 [sum], a;", used),
        (".local .u32 x; st.u32 [x], a; ld.u8 d, [x+1];", used),
        ("shfl.sync.idx.b32 d, a, 15, 31, -1;", used),
        ("redux.sync.add.u32 d, a, -1;", used),
        ("", None),
        ("@p mov.b32 d, a;", None),
        ("add.u32 a, a, t; selp.b32 d, a, t, p;", None),
        ("setp.gt.u32 q, a, 3; and.pred q, q, p; @q mov.b32 d, a;", None),
        ("mov.b32 a, 1; mov.b32 d, a;", None),
        (".local .u32 x; st.u32 [x], a; st.u32 [x], t; ld.u32 d, [x];", None),
        ("shfl.sync.idx.b32 d, a, 0, 31, -1;", None),
    ] {
        expect_findings(
            16,
            &[(&format!("setp.lt.u32 p, t, 15; shfl.sync.down.b32 a, t, 1, 31, -1; {rest}"), expected)],
        );
    }
    expect_findings(
        32,
        &[
            ("setp.eq.u32 p, t, 5; @p exit; shfl.sync.idx.b32 d, t, 5, 31, -1;", Some("lane 5, which has exited")),
            (
                "setp.lt.u32 p, t, 4; selp.b32 c, 15, -16, p; shfl.sync.idx.b32 d, t, 0, 31, c;",
                Some("outside the member"),
            ),
            ("shfl.sync.down.b32 d, t, 1, 31, -1;", None),
        ],
    );
}

#[test]
fn an_undefined_value_is_followed_through_a_call() {
    let function =
        ".func (.param .b32 y) same(.param .b32 x) { .reg .b32 r; ld.param.b32 r, [x]; st.param.b32 [y], r; }";
    let body = ".param .b32 x, y; shfl.sync.bfly.b32 a, t, 1, 31, -1;
        st.param.b32 [x], a; call (y), same, (x); ld.param.b32 d, [y];";
    let run = |threads| launch(&format!("{function} {}", kernel(body)), &Launch::linear(threads, threads));
    assert_eq!(run(2).unwrap().0, [1, 0]);
    assert_eq!(run(3).unwrap_err().thread(), Some([2, 0, 0]));
}

#[test]
fn a_barrier_may_not_diverge_but_threads_may_exit_before_it() {
    let apart = |limit: u32, barrier: &str| {
        format!("setp.lt.u32 p, t, {limit}; @p bra other; {barrier}; bra end;\nother: {barrier}; end:")
    };
    let divergent = Some("divergent barrier");
    expect_findings(
        64,
        &[
            (&apart(16, "bar.sync 0"), divergent),
            (&apart(32, "bar.sync 0"), Some("line 1: divergent barrier: other threads wait at the one on line 2")),
            (&apart(16, "bar.sync 1, 64"), divergent),
            (&apart(32, "bar.sync 1, 64"), None),
            (&apart(16, "barrier.sync 0"), None),
            ("setp.lt.u32 p, t, 16; @p bar.sync 0; exit;", divergent),
            ("setp.lt.u32 p, t, 16; @p bra end; bar.sync 0; end:", Some("thread [0, 0, 0] came here without waiting")),
            ("setp.lt.u32 p, t, 32; @p bra end; bar.sync 0; end:", divergent),
            ("mov.b32 a, t; again: bar.sync 0; add.u32 a, a, 40; setp.lt.u32 p, a, 64; @p bra again;", divergent),
            ("setp.ge.u32 p, t, 40; @p exit; bar.sync 0;", None),
            ("setp.ge.u32 p, t, 40; @p bra early; bar.sync 0; bra end; early: st.u32 [slot], 1; exit; end:", None),
            ("again: st.u32 [slot], 1; setp.eq.u32 p, t, d; @p exit; bar.sync 0; add.u32 d, d, 1; bra again;", None),
        ],
    );
}

#[test]
fn shared_arrays_do_not_run_into_each_other() {
    let arrays = ".shared .u32 x[4], y[4]; st.shared.u32 [x+12], 1; st.shared.u32 [y], 2;";
    for (access, expected) in [
        ("ld.shared.u32 d, [x+12];", None),
        ("ld.shared.u32 d, [x+16];", Some("(shared memory), at offset 16 of shared array `x` (16 bytes)")),
        ("st.shared.u32 [y+-4], 0;", Some("at offset -4 of shared array `y` (16 bytes)")),
        ("cvta.shared.u64 a, x; red.add.u32 [a+20], 1;", Some("at offset 20 of shared array `x`")),
    ] {
        expect_findings(1, &[(&format!("{arrays} {access}"), expected)]);
    }
    let run = |access: &str| {
        let text =
            format!(".extern .shared .u32 z[]; {}", kernel(&format!("{arrays} st.shared.u32 [z+4], 3; {access}")));
        launch(&text, &Launch { shared_bytes: 8, ..Launch::linear(1, 1) }).map_err(|error| error.to_string())
    };
    assert_eq!(run("ld.shared.u32 d, [z+4];").unwrap().0, [3]);
    assert!(run("ld.shared.u32 d, [y+16];").unwrap_err().contains("offset 16 of shared array `y`"));
    assert!(run("ld.shared.u32 d, [z+8];").unwrap_err().contains("offset 8 of dynamic shared memory (8 bytes)"));
}

#[test]
fn unwritten_shared_memory_may_be_loaded_but_not_used() {
    let unwritten = |offset| format!("read offset {offset} of shared array `x` (32 bytes), which nothing had written");
    for (rest, offset) in [
        ("ld.shared.f32 a, [x+4]; max.f32 d, a, 1.0;", Some(4)),
        ("ld.shared.u64 d, [x];", Some(0)),
        ("cvta.shared.u64 a, x; ld.u8 a, [a+4]; setp.eq.u32 p, a, 0; @p bra end; end:", Some(4)),
        ("ld.shared.v2.u32 {a, d}, [x];", Some(4)),
        ("red.shared.add.u32 [x+8], 1;", Some(8)),
        ("atom.shared.exch.b32 d, [x+8], 1;", Some(8)),
        ("ld.shared.v2.u32 {d, a}, [x];", None),
        ("ld.shared.u32 a, [x+4]; setp.eq.u32 p, t, 0; selp.b32 d, 1, a, p;", None),
        ("atom.shared.exch.b32 a, [x+8], 1; ld.shared.u32 d, [x+8];", None),
    ] {
        let body = format!(".shared .align 8 .u32 x[8]; st.shared.u32 [x], 1; {rest}");
        expect_findings(1, &[(&body, offset.map(unwritten).as_deref())]);
    }
    let stale = ".shared .u32 x; setp.eq.u32 p, t, 0; @p st.shared.u32 [x], 1; ld.shared.u32 d, [x];";
    assert_eq!(launch(&kernel(stale), &Launch::linear(2, 1)).unwrap_err().block(), Some([1, 0, 0]));
}

#[test]
fn an_integer_divided_by_zero_may_be_dropped_but_not_used() {
    let used = Some("use of an undefined value: line 1 divided an integer by zero, in thread [0, 0, 0]");
    let guarded = "div.u32 a, 6, t; setp.eq.u32 p, t, 0; selp.b32 d, 0, a, p;";
    expect_findings(2, &[("div.u32 d, 6, t;", used), ("rem.s64 d, 6, t;", used), (guarded, None)]);
}

#[test]
fn an_unwritten_register_or_local_is_not_zero() {
    for body in ["add.f32 d, a, 1.0;", ".local .f32 x; ld.f32 a, [x]; add.f32 d, a, 1.0;"] {
        assert_eq!(launch(&kernel(body), &Launch::linear(1, 1)).unwrap().0, [0x7fff_ffff], "{body}");
    }
}

#[test]
fn a_remark_can_demand_the_whole_block_at_a_barrier() {
    let (barrier, absent) =
        ("barrier.sync 0; // ptx-sim: all must vote\n", Some("[32, 0, 0] is not at it, and all must vote"));
    expect_findings(
        64,
        &[
            (&format!("setp.ge.u32 p, t, 32; @p bra other; {barrier} exit; other: {barrier}"), None),
            (&format!("setp.ge.u32 p, t, 32; @p bra other; {barrier} exit; other: barrier.sync 0;"), absent),
            (&format!("setp.ge.u32 p, t, 32; @p exit; {barrier}"), absent),
        ],
    );
}
