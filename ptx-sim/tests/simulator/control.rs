//! Branches, calls, launch shapes and the report.

use ptx_sim::{Launch, Memory, Module};

use crate::support::{kernel, launch, run, run_module};

#[test]
fn the_sample_module_runs() {
    assert_eq!(run_module(include_str!("sample.ptx"), 6), [101, 402, 102, 412, 124, 640]);
}

#[test]
fn lanes_meet_again_after_a_loop() {
    let body = "again: add.u32 d, d, 1; setp.le.u32 p, d, t; @p bra again; activemask.b32 a; mad.lo.u32 d, d, 256, a;";
    assert_eq!(run(body, 3), [0x107, 0x207, 0x307]);
}

#[test]
fn indices_cover_three_dimensions() {
    let body = "mad.lo.u32 a, %ctaid.z, %nctaid.y, %ctaid.y; mad.lo.u32 a, a, %nctaid.x, %ctaid.x;
        mad.lo.u32 a, a, %ntid.z, %tid.z; mad.lo.u32 a, a, %ntid.y, %tid.y; mad.lo.u32 a, a, %ntid.x, %tid.x;
        mad.wide.u32 slot, a, 8, base; mad.wide.u32 d, %warpid, WARP_SZ, %laneid;";
    let shape = Launch { grid: [2, 3, 4], block: [5, 3, 4], ..Launch::linear(1, 1) };
    let (words, report) = launch(&kernel(body), &shape).unwrap();
    assert_eq!(words, (0..24 * 60).map(|thread| thread % 60).collect::<Vec<_>>());
    assert_eq!(report.warps, 48);
}

#[test]
fn scalar_parameters_take_one_word_and_structs_several() {
    let text = ".entry sum(.param .u8 small, .param .align 8 .b8 pair[12]) { .reg .b64 a, b, at;
        ld.param.u8 a, [small]; ld.param.u64 at, [pair]; ld.param.u32 b, [pair+8]; add.u32 a, a, b; st.u32 [at], a; }";
    let (module, mut memory) = (Module::parse(text).unwrap(), Memory::new());
    let out = memory.upload(&[0u32]);
    module.launch("sum", &Launch::linear(1, 1), &[5, out, 30], &mut memory).unwrap();
    assert_eq!(memory.download::<u32>(out, 1).unwrap(), [35]);
    assert_eq!(module.kernels().collect::<Vec<_>>(), ["sum"]);
}

#[test]
fn global_variables_last_as_long_as_the_memory() {
    let module = Module::parse(&kernel(".global .u64 count = 10; atom.add.u64 d, [count], 1;")).unwrap();
    let count = |memory: &mut Memory| {
        let out = memory.upload(&[0u64]);
        module.launch("test", &Launch::linear(1, 1), &[out], memory).unwrap();
        memory.download::<u64>(out, 1).unwrap()[0]
    };
    let mut memory = Memory::new();
    assert_eq!([count(&mut memory), count(&mut memory), count(&mut Memory::new())], [10, 11, 10]);
}

#[test]
fn the_profile_counts_each_warps_busiest_lane() {
    let text = ".func unused() { ret; }
        .func skipped() { ret; }
        .entry test(.param .u64 out) { .reg .b32 n; .reg .pred p;
            mov.u32 n, %tid.x;
        again:
            setp.eq.u32 p, n, 0; sub.u32 n, n, 1;
            @!p bra again;
            @!p call skipped;
        }";
    let (_, report) = launch(text, &Launch { profile: true, ..Launch::linear(40, 40) }).unwrap();
    // Thread t goes round t + 1 times, and the warps end with threads 31 and 39.
    assert_eq!(Vec::from_iter(report.line_issues), [(2, 0), (4, 2), (6, 72), (7, 72), (8, 2)]);
    assert_eq!(report.instructions, 2 * 40 + 3 * (40 * 41 / 2));
}
