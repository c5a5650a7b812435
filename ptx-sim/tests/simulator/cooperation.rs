//! Threads that work together.

use ptx_sim::Launch;

use crate::support::{kernel, launch, run};

#[test]
fn a_barrier_orders_static_and_dynamic_shared_memory() {
    let body = ".shared .u32 bias; setp.eq.u32 p, %tid.x, 0; @p st.shared.u32 [bias], 1000;
        mad.lo.u32 a, %tid.x, 4, tile; st.shared.u32 [a], t;
        bar.sync 0;
        xor.b32 a, %tid.x, 63; mad.lo.u32 a, a, 4, tile; ld.shared.u32 a, [a];
        ld.shared.u32 b, [bias]; add.u64 d, a, b;";
    let text = format!(".extern .shared .align 4 .b8 tile[]; {}", kernel(body));
    let (words, _) = launch(&text, &Launch { shared_bytes: 256, ..Launch::linear(128, 64) }).unwrap();
    assert_eq!(words, (0..128).map(|thread| 1000 + (thread ^ 63)).collect::<Vec<_>>());
}

#[test]
fn only_dynamic_shared_memory_may_be_declared_twice() {
    let parses = |declaration: &str| ptx_sim::Module::parse(&declaration.repeat(2)).is_ok();
    assert!(parses(".extern .shared .align 4 .b8 tile[];") && !parses(".shared .align 4 .b8 tile[4];"));
}

#[test]
fn barriers_reduce_and_do_not_wait_for_threads_that_exited() {
    let counts = run("setp.ge.u32 p, t, 50; @p exit; setp.lt.u32 q, t, 40; bar.red.popc.u32 d, 0, q;", 100);
    assert_eq!(counts, [[40; 50], [0; 50]].concat());
}

#[test]
fn shuffles_stay_in_their_segments() {
    let shuffle = |form: &str| run(&format!("shfl.sync.{form}, 0xff;"), 8);
    assert_eq!(shuffle("up.b32 d, t, 1, 0x1c00"), [0, 0, 1, 2, 4, 4, 5, 6]);
    assert_eq!(shuffle("down.b32 d, t, 2, 0x1c1f"), [2, 3, 2, 3, 6, 7, 6, 7]);
    assert_eq!(shuffle("down.b32 a|d, t, 2, 0x1c1f"), [1, 1, 0, 0, 1, 1, 0, 0]);
    assert_eq!(shuffle("bfly.b32 d, t, 5, 31"), [5, 4, 7, 6, 1, 0, 3, 2]);
    assert_eq!(shuffle("idx.b32 d, t, 1, 0x1c1f"), [1, 1, 1, 1, 5, 5, 5, 5]);
}

#[test]
fn a_shuffle_waits_for_lanes_on_the_other_side_of_a_branch() {
    let body = "setp.eq.u32 p, t, 0; @p bra other;
        shfl.sync.bfly.b32 d, 11, 1, 31, 3; bra done;
        other: shfl.sync.bfly.b32 d, 22, 1, 31, 3;
        done:";
    assert_eq!(run(body, 2), [11, 22]);
}

#[test]
fn votes_matches_and_reductions() {
    let collective = |form: &str| run(&format!("and.b32 a, t, 1; setp.eq.u32 p, a, 1; {form}, -1;"), 4);
    assert_eq!(collective("vote.sync.ballot.b32 d, !p"), [0b0101; 4]);
    assert_eq!(collective("vote.sync.all.pred d, p"), [0; 4]);
    assert_eq!(collective("vote.sync.any.pred d, p"), [1; 4]);
    assert_eq!(collective("match.any.sync.b32 d, a"), [0b0101, 0b1010, 0b0101, 0b1010]);
    assert_eq!(collective("redux.sync.add.u32 d, t"), [6; 4]);
    assert_eq!(collective("vote.sync.uni.pred d, p"), [0; 4]);
    assert_eq!(collective("vote.sync.uni.pred d, 0"), [1; 4]);
    assert_eq!(collective("sub.u32 a, t, 2; redux.sync.min.s32 d, a"), [-2i32 as u32; 4]);
    assert_eq!(collective("sub.u32 a, t, 2; redux.sync.max.u32 d, a"), [u32::MAX; 4]);
    for (logic, expected) in [("and", 0), ("or", 7), ("xor", 4)] {
        assert_eq!(collective(&format!("add.u32 a, t, 1; redux.sync.{logic}.b32 d, a")), [expected; 4]);
    }
}

#[test]
fn float_reductions_order_zeros_and_skip_nans() {
    for (form, terms, expected) in [
        ("min", "0.0, -0.0", 0x8000_0000),
        ("max", "-0.0, 0.0", 0),
        ("max.abs", "-2.0, 1.0", 0x4000_0000),
        ("min", "0fFFC00000, 1.0", 0x3f80_0000),
        ("min.NaN", "0fFFC00000, 1.0", 0x7fff_ffff),
        ("max", "0fFFC00000, 0f7FC00000", 0x7fff_ffff),
    ] {
        let body = format!("setp.eq.u32 p, t, 0; selp.f32 a, {terms}, p; redux.sync.{form}.f32 d, a, 3;");
        assert_eq!(run(&body, 2), [expected; 2], "{body}");
    }
}

#[test]
fn a_shuffle_waits_for_lanes_that_are_in_one_with_another_mask() {
    let body = "mov.b32 a, t; setp.ne.u32 p, t, 0; @p bra aside;
        back: shfl.sync.idx.b32 d, a, 1, 31, 7; bra done;
        aside: shfl.sync.idx.b32 a, a, 2, 31, 6; bra back;
        done:";
    assert_eq!(run(body, 3), [2; 3]);
}

#[test]
fn the_sizes_of_shared_memory_are_in_special_registers() {
    for (target, register, expected) in
        [(75, "total", 512), (80, "total", 384), (90, "aggr", 1024 + 384), (90, "dynamic", 200)]
    {
        let body = format!(".shared .b8 x[100]; st.u8 [x], 0; mov.u32 d, %{register}_smem_size;");
        let text = format!(".target sm_{target} {}", kernel(&body));
        assert_eq!(launch(&text, &Launch { shared_bytes: 200, ..Launch::linear(1, 1) }).unwrap().0, [expected]);
    }
    let reserved = ".shared .u32 x[256]; mad.lo.u32 a, t, 4, x; st.shared.u32 [a], 5; bar.sync 0;
        mov.u32 b, %reserved_smem_offset_1; setp.eq.u32 p, t, 0; @p st.shared.u32 [b+284], 6; bar.sync 0; ld.shared.u32 d, [a];";
    assert_eq!(run(reserved, 256), [5; 256]);
}

#[test]
fn a_spin_lock_is_passed_between_lanes_and_warps() {
    let body = ".global .u32 lock; .global .u32 count;
        spin: atom.cas.b32 a, [lock], 0, 1; setp.ne.u32 p, a, 0; @p bra spin; membar.gl;
        ld.u32 d, [count]; add.u32 a, d, 1; st.u32 [count], a; membar.gl; atom.exch.b32 a, [lock], 0;";
    let mut tickets = run(body, 34);
    tickets.sort_unstable();
    assert_eq!(tickets, (0..34).collect::<Vec<_>>());
}
