//! What CUDA refuses to load or launch, each beside the nearest thing that it accepts.

use half::{bf16, f16};
use ptx_sim::{ErrorKind, Launch, Memory, Module};

/// The refusal, or `None` if the kernel started. It traps at once, so that the largest grids take no time.
fn refusal(head: &str, body: &str, launch: Launch, params: &[u64]) -> Option<String> {
    let module = Module::parse(&format!("{head} {{ .reg .b32 r; {body} trap; }}"));
    let error = module.and_then(|module| module.launch("k", &launch, params, &mut Memory::new())).unwrap_err();
    (!matches!(error.kind(), ErrorKind::Trap { .. })).then(|| error.to_string())
}

fn assert_outcome(refusal: Option<String>, expected: Option<&str>) {
    match (&refusal, expected) {
        (Some(refusal), Some(cause)) => assert!(refusal.contains(cause), "`{refusal}` does not say `{cause}`"),
        _ => assert_eq!(refusal.as_deref(), expected),
    }
}

#[test]
fn shapes() {
    const ONE: [u32; 3] = [1; 3];
    for (bound, grid, block, expected) in [
        ("", [i32::MAX as u32, 65_535, 65_535], [16, 1, 64], None),
        ("", [0, 1, 1], ONE, Some("the grid has no blocks")),
        ("", [1, 1, 0], ONE, Some("the grid has no blocks")),
        ("", [1 << 31, 1, 1], ONE, Some("too many blocks along x: the limit is 2147483647")),
        ("", [1, 65_536, 1], ONE, Some("too many blocks along y: the limit is 65535")),
        ("", [1, 1, 65_536], ONE, Some("too many blocks along z: the limit is 65535")),
        ("", ONE, [1, 1, 65], Some("too many threads along z of a block: the limit is 64")),
        (".maxntid 16, 4 .minnctapersm 2", ONE, [64, 1, 1], None),
        (".maxntid 16, 4", ONE, [13, 5, 1], Some("65 threads, but the `.maxntid` of `k` allows 64")),
        (".reqntid 16, 4", ONE, [16, 4, 1], None),
        (".reqntid 16, 4", ONE, [64, 1, 1], Some("the `.reqntid` of `k` is [16, 4, 1]")),
        (".reqntid 64", ONE, [32, 1, 1], Some("`.reqntid`")),
    ] {
        let launch = Launch { grid, block, ..Launch::linear(1, 1) };
        assert_outcome(refusal(&format!(".entry k() {bound}"), "", launch, &[]), expected);
    }
}

#[test]
fn shared_memory() {
    for (target, bytes, shared_bytes, expected) in [
        ("sm_90", 49_148, 100_000, None),
        ("sm_90", 49_149, 0, Some("too many bytes of static shared memory: the limit is 49152")),
        ("sm_90a", 49_149, 0, None),
        ("sm_90", 4, 227 << 10, Some("too many bytes of shared memory")),
    ] {
        let body = format!(".shared .b8 x[4], y[{bytes}], unused[4]; mov.u32 r, x; mov.u32 r, y;");
        let launch = Launch { shared_bytes, ..Launch::linear(1, 1) };
        assert_outcome(refusal(&format!(".target {target} .entry k()"), &body, launch, &[]), expected);
    }
}

#[test]
fn targets() {
    for (header, expected) in [
        ("", None),
        (".version 8.8 .target sm_121f, debug", None),
        (".target sm_85", Some("line 1: unknown target `sm_85`; current ones are sm_75, sm_80, ")),
        (".target sm_90f", Some("unknown target")),
        (".target sm_80, fast", Some("unknown target `fast`")),
        (".version 8.0 .target sm_120a", Some("`sm_120a` needs `.version 8.7` or later, but the module has 8.0")),
        (".target sm_80", Some("`add.s16x2` needs `.target sm_90` or later, but the module has sm_80")),
        (".version 7.8 .target sm_90", Some("`add.s16x2` needs `.version 8.0` or later, but the module has 7.8")),
    ] {
        let head = format!("{header} .entry k()");
        assert_outcome(refusal(&head, "add.s16x2 r, r, r;", Launch::linear(1, 1), &[]), expected);
    }
}

#[test]
fn arguments() {
    let pointer = Memory::new().upload(&[0u8]);
    for (declaration, second, expected) in [
        (".u32 n", u32::MAX.into(), None),
        (".u32 n", i32::MIN as u64, None),
        (".u8 n", -128i8 as u64, None),
        (".u16 n", (-1i16 as u32).into(), None),
        (".u64 n", 1 << 63, None),
        (".u32 n", pointer, Some("but `k` takes 32 bits there")),
        (".u32 n", 1 << 32, Some("bad launch: `params[1]` is 0x100000000")),
        (".u32 n", (i64::from(i32::MIN) - 1) as u64, Some("32 bits")),
        (".f32 n", 0.5f64.to_bits(), Some("32 bits")),
        (".u8 n", 256, Some("8 bits")),
        (".b8 n[3]", 1 << 24, Some("24 bits")),
    ] {
        let head = format!(".entry k(.param .u64 data, .param {declaration})");
        assert_outcome(refusal(&head, "", Launch::linear(1, 1), &[3, second]), expected);
    }
}

#[test]
fn memory_holds_16_bit_floats() {
    let mut memory = Memory::new();
    let buffers = [memory.upload(&[bf16::ONE]), memory.upload(&[f16::ONE])];
    assert_eq!(buffers.map(|buffer| memory.download::<u16>(buffer, 1).unwrap()), [[0x3f80], [0x3c00]]);
    assert_eq!(memory.download::<bf16>(buffers[0], 1).unwrap(), [bf16::ONE]);
}
