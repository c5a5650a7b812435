//! `alloca`, `stacksave` and `stackrestore`.

use ptx_sim::Launch;

use crate::support::{kernel, launch, run, run_module};

#[test]
fn allocations_are_aligned_and_apart() {
    let body = "add.u64 c, %laneid, 4; alloca.u64 a, c; alloca.u32 b, 4, 64; st.local.u32 [a], 10; st.local.u32 [b], t;
        ld.local.u32 d, [a]; cvta.local.u64 c, b; ld.u32 c, [c]; add.u32 d, d, c; and.b32 b, b, 63; add.u32 d, d, b;";
    assert_eq!(run(body, 3), [10, 11, 12]);
}

#[test]
fn restoring_the_stack_frees_what_a_loop_allocates() {
    let body = "again: stacksave.u64 a; cvta.local.u64 a, a; alloca.u64 b, 100000, 16; st.local.u8 [b+99999], 1;
        cvta.to.local.u64 a, a; stackrestore.u64 a; add.u32 d, d, 1; setp.lt.u32 p, d, 20; @p bra again;";
    assert_eq!(run(body, 2), [20, 20]);
}

#[test]
fn a_callee_lies_above_its_callers_allocations_and_frees_its_own() {
    let function =
        ".func f() { .local .u32 x; .reg .b64 r; st.u32 [x], 1; alloca.u64 r, 300000; st.local.u32 [r], 2; }";
    let body = "alloca.u64 a, 4; st.local.u32 [a], 7; call f; call f; ld.local.u32 d, [a];";
    assert_eq!(run_module(&format!("{function} {}", kernel(body)), 2), [7, 7]);
}

#[test]
fn lanes_that_allocated_differently_meet_again() {
    let body = "setp.eq.u32 p, t, 0; @p bra join; alloca.u64 a, 8; join: bar.sync 0; activemask.b32 d;";
    assert_eq!(launch(&kernel(body), &Launch::linear(2, 2)).unwrap().0, [3, 3]);
}

#[test]
fn misuse_of_the_stack_is_refused() {
    for (body, cause) in [
        ("alloca.u64 a, 4; st.local.u32 [a+4], 0;", "bad address"),
        ("stacksave.u64 b; alloca.u64 a, 4; stackrestore.u64 b; st.local.u32 [a], 0;", "bad address"),
        ("alloca.u64 a, -1;", "too many bytes of local memory"),
        ("alloca.u64 a, 4, 12;", "a power of two"),
        ("stackrestore.u64 4096;", "no `stacksave` of this call"),
        ("stackrestore.u64 0;", "no `stacksave` of this call"),
    ] {
        let message = launch(&kernel(body), &Launch::linear(1, 1)).unwrap_err().to_string();
        assert!(message.contains(cause), "{body} gave: {message}");
    }
}
