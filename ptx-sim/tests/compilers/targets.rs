//! The simulator refuses an instruction for a `.target` and `.version` exactly when ptxas does.

use std::process::Command;

use ptx_sim::Module;

const INSTRUCTIONS: &str = "
    add.f16 h, h, h
    add.f16x2 a, a, a
    add.bf16 h, h, h
    sub.bf16x2 a, a, a
    mul.bf16 h, h, h
    fma.rn.bf16 h, h, h, h
    fma.rn.relu.f16 h, h, h, h
    neg.f16 h, h
    abs.f16 h, h
    abs.bf16 h, h
    neg.bf16x2 a, a
    min.f16 h, h, h
    max.bf16 h, h, h
    max.NaN.f32 a, a, a
    max.xorsign.abs.f32 a, a, a
    setp.lt.bf16 q, h, h
    set.lt.bf16.f32 h, a, a
    set.lt.u32.bf16 a, h, h
    add.s16x2 a, a, a
    min.u16x2 a, a, a
    max.relu.s32 a, a, a
    tanh.approx.f32 a, a
    tanh.approx.f16 h, h
    tanh.approx.bf16 h, h
    ex2.approx.f16 h, h
    ex2.approx.ftz.bf16 h, h
    ex2.approx.bf16 h, h
    ex2.approx.ftz.f16 h, h
    bmsk.clamp.b32 a, a, a
    szext.clamp.u32 a, a, a
    dp4a.u32.u32 a, a, a, a
    ldmatrix.sync.aligned.m8n8.x1.trans.shared.b16 {a}, [w]
    stmatrix.sync.aligned.m8n8.x2.shared.b16 [w], {a, a}
    cvt.rn.bf16.f32 h, a
    cvt.rm.bf16.f32 h, a
    cvt.rn.bf16x2.f32 a, a, a
    cvt.rn.f16x2.f32 a, a, a
    cvt.rn.relu.f16.f32 h, a
    cvt.rn.satfinite.f16.f32 h, a
    cvt.f32.bf16 a, h
    cvt.ftz.f32.bf16 a, h
    cvt.f64.bf16 w, h
    cvt.rn.bf16.f64 h, w
    cvt.rn.bf16.s32 h, a
    cvt.rzi.s32.bf16 a, h
    cvt.rn.bf16.f16 h, h
    cvt.rna.tf32.f32 a, a
    cvt.rna.satfinite.tf32.f32 a, a
    cvt.rna.relu.tf32.f32 a, a
    cvt.rn.tf32.f32 a, a
    cvt.rm.tf32.f32 a, a
    cvt.rz.relu.tf32.f32 a, a
    cvt.rn.satfinite.tf32.f32 a, a
    cvt.rn.satfinite.e4m3x2.f32 h, a, a
    cvt.rn.f16x2.e5m2x2 a, h
    cvt.rn.satfinite.e2m1x2.f32 e, a, a
    cvt.rn.satfinite.e2m1x2.f16x2 e, a
    cvt.rn.satfinite.e2m3x2.bf16x2 h, a
    cvt.rn.satfinite.e4m3x2.bf16x2 h, a
    cvt.rn.bf16x2.e4m3x2 a, h
    cvt.rn.f16x2.e3m2x2 a, h
    cvt.rz.ue8m0x2.f32 h, a, a
    cvt.rn.bf16x2.ue8m0x2 a, h
    cvt.pack.sat.u16.s32 a, a, a
    redux.sync.add.u32 a, a, -1
    redux.sync.min.f32 a, a, -1
    match.any.sync.b32 a, a, -1
    atom.global.add.f64 w, [w], w
    atom.global.add.noftz.f16 h, [w], h
    atom.global.add.noftz.bf16 h, [w], h
    atom.global.cas.b16 h, [w], h, h
    atom.global.exch.f32 a, [w], a
    atom.global.add.s64 w, [w], w
    atom.global.inc.u64 w, [w], w
    red.global.exch.b32 [w], a
    nanosleep.u32 a
    mov.u32 a, %total_smem_size
    mov.u32 a, %aggr_smem_size
    mov.u32 a, %reserved_smem_offset_1
    cvt.rn.f16.f32 h, a
    cvt.rn.satfinite.bf16x2.f32 a, a, a
    cvt.rn.satfinite.e5m2x2.f16x2 h, a
    cvt.rn.e4m3x2.f32 h, a, a
    cvt.rz.satfinite.e4m3x2.f32 h, a, a
    cvt.rp.satfinite.ue8m0x2.bf16x2 h, a
    cvt.rn.ue8m0x2.f32 h, a, a
    atom.global.add.u64 w, [w], w
    alloca.u64 w, w, 16
    stacksave.u64 w
    stackrestore.u64 w
    cp.async.ca.shared.global [a], [w], 4, a
    cp.async.cg.shared.global.L2::cache_hint [a], [w], 16, w
    cp.async.cg.shared.global [a], [w], 8
    cp.async.wait_group 1
    createpolicy.fractional.L2::evict_last.b64 w, 0.5
    applypriority.global.L2::evict_normal [w], 128
    ld.global.L2::cache_hint.u32 a, [w], w
    red.global.add.L2::cache_hint.u32 [w], a, w
    atom.global.add.v2.f32 {a, a}, [w], {a, a}
    red.global.max.noftz.v2.bf16 [w], {h, h}
    red.global.max.v2.f32 [w], {a, a}
    add.f32 a, a, 1
    ld.acquire.gpu.u32 a, [w]
    fence.acq_rel.gpu";

/// Each target with the first version that has it, and with later ones that bring it an instruction.
const TARGETS: &str = "52:6.0 61:6.2 70:6.0 70:6.3 75:6.3 75:6.5 75:7.0 75:7.6 75:8.1 80:7.0 80:7.1 80:7.6 80:8.1 \
    86:7.1 86:7.2 89:7.8 89:8.1 90:7.8 90:8.0 90a:8.1 90:9.2 100:8.6 100a:8.6 103f:9.1 110a:9.0 120:9.2 120a:8.7 121f:9.2";

/// The body begins on line 2.
fn module(target: &str, version: &str, body: &str) -> String {
    let registers = ".reg .b64 w; .reg .b32 a; .reg .b16 h; .reg .b8 e; .reg .pred q;";
    format!(".version {version} .target sm_{target} .address_size 64 .entry k() {{ {registers}\n{body} }}")
}

fn ptxas_errors(target: &str, text: &str) -> String {
    let chip = if target.ends_with(['a', 'f']) { target } else { "121" };
    let mut ptxas = Command::new("ptxas");
    let output = ptxas.args([&format!("-arch=compute_{chip}"), "--input-as-string", text]).output().unwrap();
    String::from_utf8(output.stderr).unwrap()
}

#[test]
fn instructions() {
    let instructions = Vec::from_iter(INSTRUCTIONS.trim().lines().map(|line| format!("{};\n", line.trim())));
    let mut disagreements = String::new();
    for (target, version) in TARGETS.split(' ').map(|pair| pair.split_once(':').unwrap()) {
        let errors = ptxas_errors(target, &module(target, version, &instructions.concat()));
        for (line, instruction) in (2..).zip(&instructions) {
            let is_refused = errors.contains(&format!("line {line}; error"));
            if Module::parse(&module(target, version, instruction)).is_err() != is_refused {
                disagreements += &format!("sm_{target}, PTX {version}, refused by ptxas: {is_refused}: {instruction}");
            }
        }
    }
    assert!(disagreements.is_empty(), "{disagreements}");
}

#[test]
fn architectures() {
    for number in [9, 35, 53, 72, 75, 80, 85, 86, 87, 88, 89, 90, 100, 102, 103, 110, 120, 121, 122] {
        for (suffix, version) in
            [("", "7.0"), ("", "7.8"), ("", "8.7"), ("", "9.0"), ("a", "8.0"), ("a", "9.0"), ("f", "8.7"), ("f", "9.0")]
        {
            let target = format!("{number}{suffix}");
            let text = module(&target, version, "ret;");
            let errors = ptxas_errors(&target, &text);
            assert_eq!(Module::parse(&text).is_ok(), errors.is_empty(), "{text}\n{errors}");
        }
    }
}
