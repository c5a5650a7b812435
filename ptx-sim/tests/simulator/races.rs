//! The race check: silent on correct kernels, and never on the same with their synchronization taken out.

use ptx_sim::{ErrorKind, Launch, Memory, Module};

use crate::support::{Random, finding};

fn races(body: &str, blocks: u32, threads: u32) -> bool {
    let found = finding(body, blocks, threads);
    found.inspect(|error| assert!(matches!(error.kind(), ErrorKind::DataRace(_)), "{error}\n{body}")).is_some()
}

/// Puts each choice in place of `SYNC`.
fn check(body: &str, [blocks, threads]: [u32; 2], enough: &[&str], too_little: &[&str]) {
    for sync in enough {
        assert_eq!(finding(&body.replace("SYNC", sync), blocks, threads), None, "with `{sync}`");
    }
    for sync in too_little {
        assert!(races(&body.replace("SYNC", sync), blocks, threads), "no race was found with `{sync}` in {body}");
    }
}

/// Makes `a` the address of the thread's own shared word, and `b` that of the thread `distance` away.
fn neighbours(distance: u32) -> String {
    format!(".shared .u32 x[128]; mad.lo.u32 a, %tid.x, 4, x; xor.b32 b, %tid.x, {distance}; mad.lo.u32 b, b, 4, x;")
}

#[test]
fn a_race_names_both_accesses_and_the_place() {
    let body = format!("{}\nst.shared.u32 [a], t;\nld.shared.u32 d, [b];", neighbours(32));
    assert_eq!(
        finding(&body, 1, 64).unwrap().to_string(),
        "line 2: data race: nothing orders the read on line 3 by thread [0, 0, 0] of block [0, 0, 0] and this write \
         at offset 128 of shared array `x` (512 bytes), in thread [32, 0, 0] of block [0, 0, 0]"
    );
}

#[test]
fn within_a_warp() {
    let halves = "and.b32 c, %laneid, 16; shl.b32 c, 0xffff, c; bar.warp.sync c;";
    let shuffle = "shfl.sync.bfly.b32 c, t, 1, 31, -1;";
    let exchange = |distance| format!("{} st.shared.u32 [a], t; SYNC ld.shared.u32 d, [b];", neighbours(distance));
    check(&exchange(1), [2, 64], &["bar.warp.sync -1;", "bar.sync 0;", halves], &["", "membar.cta;", shuffle]);
    check(&exchange(16), [2, 64], &["bar.warp.sync -1;"], &[halves]);
    check(&exchange(1).replace(".shared.u32", ".volatile.shared.u32"), [1, 32], &[halves], &[""]);
    let overwrite = format!("{} ld.shared.u32 c, [b]; SYNC st.shared.u32 [a], t;", neighbours(1));
    check(&overwrite, [1, 32], &[halves, shuffle], &[""]);
}

#[test]
fn the_lanes_of_a_warp_may_store_one_value_together() {
    let body = ".shared .u32 x[2]; mad.lo.u32 a, %warpid, 4, x; SYNC ld.shared.u32 d, [a];";
    let wrong = [
        "st.shared.u32 [a], t;",
        "st.shared.u32 [a], 0; st.shared.u32 [x], 5;",
        "setp.eq.u32 p, t, 0; @p ld.shared.u32 c, [a]; st.shared.u32 [a], 5;",
    ];
    check(body, [1, 64], &["st.shared.u32 [a], %warpid;"], &wrong);
}

#[test]
fn between_warps() {
    let pairs = "shr.u32 c, %tid.x, 6; bar.sync c, 64;";
    for accesses in [
        "st.shared.u32 [a], t; SYNC ld.shared.u32 d, [b];",
        "ld.shared.u32 c, [b]; SYNC st.shared.u32 [a], t;",
        "st.shared.u32 [a], t; SYNC st.shared.u8 [b+3], t;",
        "st.shared.u32 [a], 0; SYNC red.shared.add.u32 [b], 1;",
        "st.shared.u32 [a], 0; bar.sync 0; red.shared.add.u32 [a], 1; SYNC ld.shared.u32 d, [b];",
    ] {
        let barriers = ["bar.sync 0;", "barrier.sync 3;", "bar.red.or.pred p, 0, 1;", pairs];
        check(&format!("{} {accesses}", neighbours(32)), [2, 128], &barriers, &["", "bar.warp.sync -1;", "membar.gl;"]);
        check(&format!("{} {accesses}", neighbours(64)), [2, 128], &["bar.sync 0;"], &[pairs]);
    }
}

#[test]
fn a_producer_arrives_without_waiting() {
    let body = format!(
        "{} setp.lt.u32 p, t, 32; @p bra consumer; SYNC exit; consumer: bar.sync 1, 64; ld.shared.u32 d, [b];",
        neighbours(32)
    );
    check(&body, [1, 64], &["st.shared.u32 [a], t; bar.arrive 1, 64;"], &["bar.arrive 1, 64; st.shared.u32 [a], t;"]);
}

#[test]
fn a_barrier_covers_threads_that_exited_before_it() {
    let body = "st.shared.u32 [a], t; setp.ge.u32 p, t, 32; @p exit; SYNC ld.shared.u32 d, [b];";
    check(&format!("{} {body}", neighbours(32)), [1, 64], &["bar.sync 0;"], &[""]);
}

#[test]
fn neighbouring_bytes_do_not_race() {
    let body = ".global .align 16 .b8 x[1024]; SYNC";
    let store = |stride, store| format!("mad.wide.u32 a, t, {stride}, x; {store};");
    let apart = [store(1, "st.u8 [a], 1"), store(2, "st.u16 [a], 1"), store(16, "st.v2.u64 [a], {1, 2}")];
    let overlapping = store(16, "st.v2.u64 [a], {1, 2}; ld.u8 c, [x+15]");
    check(body, [2, 32], &apart.each_ref().map(String::as_str), &[&overlapping]);
}

#[test]
fn between_blocks() {
    check(
        ".global .u32 x; bar.sync 0; SYNC",
        [3, 1],
        &[
            "ld.u32 d, [x];",
            "atom.add.u32 d, [x], 1;",
            "st.volatile.u32 [x], t; ld.relaxed.gpu.u32 d, [x];",
            "ld.u32 a, [x]; add.u32 b, a, 1; atom.cas.b32 d, [x], a, b;",
        ],
        &[
            "st.u32 [x], 1;",
            "ld.u32 d, [x]; add.u32 d, d, 1; membar.gl; st.u32 [x], d;",
            "atom.cas.b32 a, [x], 0, 1; ld.u32 d, [x];",
            "atom.cta.add.u32 d, [x], 1;",
            "atom.add.u32 a, [x], 1; ld.u32 d, [x];",
            "setp.eq.u32 p, t, 0; @p st.u32 [x], 0; bar.sync 0; red.add.u32 [x], 1;",
        ],
    );
}

#[test]
fn the_last_block_may_read_what_the_others_fenced() {
    let body = ".global .u32 parts[256]; .global .u32 count; .shared .u32 ticket;
        mad.wide.u32 a, t, 4, parts; st.u32 [a], t; setp.eq.u32 p, %tid.x, 0;
        SYNC
        @p st.shared.u32 [ticket], c; bar.sync 0; ld.shared.u32 c, [ticket]; setp.ne.u32 q, c, 3; @q exit; membar.gl;
        mad.wide.u32 a, %tid.x, 4, parts; ld.u32 d, [a]; ld.u32 b, [a+512]; @p st.u32 [count], 0;";
    let [enough, too_little] = [
        &["bar.sync 0; @p membar.gl; @p atom", "fence.sc.gpu; bar.sync 0; @p atom", "bar.sync 0; @p atom.acq_rel.gpu"]
            [..],
        &[
            "bar.sync 0; @p atom",
            "membar.gl; @p atom",
            "bar.sync 0; membar.cta; @p atom",
            "bar.sync 0; fence.acquire.gpu; @p atom",
        ],
    ]
    .map(|forms| Vec::from_iter(forms.iter().map(|form| format!("{form}.add.u32 c, [count], 1;"))));
    let [enough, too_little] = [&enough, &too_little].map(|forms| Vec::from_iter(forms.iter().map(String::as_str)));
    check(body, [4, 64], &enough, &too_little);
}

#[test]
fn the_last_block_must_acquire_with_a_fence_of_its_own() {
    let body = ".global .u32 parts[4]; .global .u32 count; .shared .u32 ticket; setp.eq.u32 p, %tid.x, 0;
        mad.wide.u32 a, %ctaid.x, 4, parts; @p st.u32 [a], t; @p membar.gl; SYNC
        setp.ne.u32 q, c, 3; @q exit; and.b32 a, t, 3; mad.wide.u32 a, a, 4, parts; ld.u32 d, [a];";
    let take = |before: &str, order: &str, between: &str, after: &str| {
        format!(
            "{before} @p atom{order}.add.u32 c, [count], 1; {between} @p st.shared.u32 [ticket], c; bar.sync 0;
            ld.shared.u32 c, [ticket]; {after}"
        )
    };
    let enough = [
        take("", "", "", "membar.gl;"),
        take("", "", "@p membar.gl;", ""),
        take("", "", "", "fence.acquire.gpu;"),
        take("", ".acquire.gpu", "", ""),
    ];
    let too_little = [
        take("", "", "", ""),
        take("membar.gl;", "", "", ""),
        take("", "", "", "@p membar.gl;"),
        take("", "", "", "membar.cta;"),
        take("", "", "", "fence.release.gpu;"),
        take("", ".release.gpu", "", ""),
    ];
    check(body, [4, 64], &enough.each_ref().map(String::as_str), &too_little.each_ref().map(String::as_str));
    let message = finding(&body.replace("SYNC", &too_little[0]), 4, 64).unwrap().to_string();
    assert!(message.contains("since the reader has no fence after its atomic read"), "{message}");
}

/// The history is thinned several times between the stray read and the write.
#[test]
fn one_early_read_is_not_lost_among_many() {
    let body = ".global .u32 x; setp.eq.u32 p, t, 20; @p ld.u32 a, [x]; SYNC setp.ge.u32 p, t, 16; @p exit;
        again: and.b32 b, d, 15; setp.eq.u32 p, t, b; @p ld.u32 a, [x]; bar.warp.sync 0xffff;
        add.u32 d, d, 1; setp.lt.u32 q, d, 200; @q bra again; setp.eq.u32 p, t, 0; @p st.u32 [x], 1;";
    check(body, [1, 32], &["bar.warp.sync -1;"], &[""]);
}

#[test]
fn no_barrier_makes_a_cached_read_see_a_write() {
    let body = "st.global.u32 [slot], 1; bar.sync 0; SYNC";
    check(body, [1, 32], &["ld.global.u32 d, [slot];"], &["ld.global.nc.u32 d, [slot];"]);
    check("SYNC", [1, 32], &["ld.global.nc.u32 d, [slot];"], &[]);
}

/// The reads come before anything is written to their buffer, so the launch must start again to see them.
#[test]
fn a_late_write_finds_early_reads_and_earlier_writes_count_once() {
    let text = ".global .u32 launches = 10; .entry k(.param .u64 x, .param .u64 y, .param .u32 shift) {
        .reg .b64 a, b, x0, y0; .reg .pred p; ld.param.u64 x0, [x]; ld.param.u64 y0, [y]; ld.param.u32 b, [shift];
        mad.wide.u32 y0, %ctaid.x, 4, y0; red.add.u32 [y0], 1; atom.add.u32 a, [launches], 1; red.add.u32 [y0], a;
        mad.wide.u32 x0, %ctaid.x, 4, x0; ld.u32 a, [x0]; add.u32 a, a, 1;
        setp.eq.u32 p, %ctaid.x, 5; mad.wide.s32 x0, b, -4, x0; @p st.u32 [x0], a; }";
    let run = |y: [u32; 6], shift: u32| {
        let mut memory = Memory::new();
        let (x, y) = (memory.upload(&[7u32; 6]), memory.upload(&y));
        let report = Module::parse(text)?.launch("k", &Launch::linear(6, 1), &(x, y, shift), &mut memory)?;
        Ok::<_, ptx_sim::Error>((report.warps, memory.download::<u32>(x, 6)?, memory.download::<u32>(y, 6)?))
    };
    assert_eq!(run([100; 6], 0), Ok((6, vec![7, 7, 7, 7, 7, 8], vec![111, 112, 113, 114, 115, 116])));
    assert_eq!(run([5, 4, 3, 2, 1, 0], 0).unwrap().2, [16; 6]);
    let message = run([0; 6], 4).unwrap_err().to_string();
    assert!(message.contains("the read on line 4 by thread [0, 0, 0] of block [1, 0, 0] and this write"), "{message}");
}

#[test]
fn a_lock_must_be_released_with_a_fence() {
    let body = ".global .u32 lock; .global .u32 count;
        spin: atom.cas.b32 a, [lock], 0, 1; setp.ne.u32 p, a, 0; @p bra spin; membar.gl;
        ld.u32 d, [count]; add.u32 a, d, 1; st.u32 [count], a; SYNC";
    let (in_block, unfenced) = ("membar.cta; atom.exch.b32 a, [lock], 0;", "atom.exch.b32 a, [lock], 0;");
    let fenced = ["membar.gl; atom.exch.b32 a, [lock], 0;", "st.release.gpu.u32 [lock], 0;"];
    check(body, [3, 2], &fenced, &[in_block, unfenced, "membar.gl; st.u32 [lock], 0;"]);
    check(body, [1, 3], &[in_block], &[unfenced]);
}

/// Knowledge spreads between the locks until the clocks are too unlike to join exactly.
#[test]
fn many_locks_raise_no_false_alarm() {
    let body = ".global .u32 buckets[512]; mov.b32 b, t;
        next: mad.lo.u32 b, b, 2654435761, t; shr.u32 a, b, 24; mad.wide.u32 a, a, 8, buckets;
        spin: atom.cas.b32 c, [a], 0, 1; setp.ne.u32 p, c, 0; @p bra later; membar.gl;
        ld.u32 c, [a+4]; add.u32 c, c, 1; st.u32 [a+4], c; SYNC atom.exch.b32 c, [a], 0;
        later: @p bra spin; add.u32 d, d, 1; setp.lt.u32 q, d, 3; @q bra next;";
    check(body, [100, 8], &["membar.gl;"], &["membar.cta;"]);
}

#[test]
fn a_volatile_flag_hands_data_to_many_readers() {
    let body = ".shared .u32 flag, data; setp.eq.u32 p, t, 0; @p st.volatile.u32 [flag], 0; bar.sync 0;
        @p st.u32 [data], 7; SYNC @p st.volatile.u32 [flag], 1;
        spin: ld.volatile.u32 a, [flag]; setp.eq.u32 q, a, 0; @q bra spin; membar.cta; ld.u32 d, [data]; ld.u32 a, [flag];";
    check(body, [1, 128], &["@p membar.cta;"], &[""]);
}

/// Straight-line kernels in which barriers are the only order, judged by comparing every pair of accesses.
#[test]
fn random_kernels_agree_with_a_search_of_all_pairs() {
    const BLOCK: usize = 64;
    let (mut random, mut racy) = (Random(5), 0);
    for _ in 0..600 {
        let (mut body, mut accesses) = (".global .u32 x[2];".to_owned(), Vec::new());
        let (mut warp_phase, mut block_phase) = (0, 0);
        for _ in 0..10 {
            match random.below(5) {
                0 => (warp_phase, body) = (warp_phase + 1, body + "bar.warp.sync -1;"),
                1 => (warp_phase, block_phase, body) = (warp_phase + 1, block_phase + 1, body + "bar.sync 0;"),
                choice => {
                    let (writes, word) = (choice == 2, random.below(2));
                    let reach = [32, BLOCK, BLOCK, 2 * BLOCK][random.below(4)];
                    let first = random.below(reach);
                    let count = if writes { 1 } else { 1 + random.below(reach - first) };
                    let access = if writes {
                        format!("st.u32 [x+{}], 1", 4 * word)
                    } else {
                        format!("ld.u32 a, [x+{}]", 4 * word)
                    };
                    body += &format!("sub.u32 a, t, {first}; setp.lt.u32 p, a, {count}; @p {access};");
                    accesses
                        .extend((first..first + count).map(|thread| (thread, writes, word, warp_phase, block_phase)));
                }
            }
        }
        let expected = accesses.iter().filter(|access| access.1).any(|&(writer, _, word, warp_phase, block_phase)| {
            accesses.iter().any(|other| {
                let parted = |group, same_phase: bool| writer / group == other.0 / group && !same_phase;
                let is_ordered =
                    writer == other.0 || parted(32, warp_phase == other.3) || parted(BLOCK, block_phase == other.4);
                word == other.2 && !is_ordered
            })
        });
        assert_eq!(races(&body, 2, BLOCK as u32), expected, "{body}");
        racy += usize::from(expected);
    }
    assert!((100..500).contains(&racy), "{racy} of the kernels had a race");
}

#[test]
fn a_launch_may_allow_a_blocks_warps_to_repeat_a_store() {
    let races = |body: &str, blocks: u32, allows_repeated_stores| {
        let shape = ptx_sim::Launch { allows_repeated_stores, ..ptx_sim::Launch::linear(64 * blocks, 64) };
        let text =
            crate::support::kernel(&format!(".global .u32 y; .shared .align 8 .u32 x[2]; shr.u32 a, t, 5; {body}"));
        crate::support::launch(&text, &shape).is_err_and(|error| error.to_string().contains("data race"))
    };
    let (in_shared, in_global) = ("st.shared.v2.u32 [x], {7, 8};", "st.global.u32 [y], 7;");
    assert!(races(in_shared, 1, false) && !races(in_shared, 2, true));
    assert!(!races(in_global, 1, true) && races(in_global, 2, true));
    let other_line = "setp.eq.u32 p, a, 0; @p st.shared.u32 [x], 7;\n @!p st.shared.u32 [x], 7;";
    let after_a_read = "st.shared.u32 [x], 7; ld.shared.u32 d, [x];";
    for body in ["st.shared.v2.u32 [x], {7, a};", other_line, after_a_read] {
        assert!(races(body, 1, true), "{body}");
    }
}
