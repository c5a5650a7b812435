//! Single instructions, against values worked out from the PTX ISA.

use crate::support::check;

#[test]
fn integer_arithmetic() {
    check(
        "add.s32 d, 0x7fffffff, 1 => 80000000
        add.sat.s32 d, 0x7fffffff, 1 => 7fffffff
        sub.sat.s32 d, -2, 0x7fffffff => 80000000
        add.u16x2 d, 0x0001ffff, 0x00010001 => 00020000
        abs.s32 d, 0x80000000 => 80000000
        abs.s16 d, 0xfffb => 0005
        mul.hi.s32 d, -1, 1 => ffffffff
        mul.hi.u32 d, -1, -1 => fffffffe
        mul.hi.u64 d, -1, -1 => fffffffffffffffe
        mul.wide.s32 d, 0xffffffff, 2 => fffffffffffffffe
        mul.wide.u32 d, -1, 2 => 00000001fffffffe
        mad.hi.sat.s32 d, 0x40000000, 8, 0x7fffffff => 7fffffff
        mul24.lo.s32 d, 0x12ffffff, 3 => fffffffd
        mul24.hi.u32 d, 0x800000, 0x800000 => 40000000
        div.s32 d, -7, 2 => fffffffd
        rem.s32 d, -7, 2 => ffffffff
        div.s64 d, 0x8000000000000000, -1 => 8000000000000000
        sad.s32 d, 0x80000000, 0x7fffffff, 2 => 00000001
        min.s32 d, -1, 1 => ffffffff
        min.u32 d, -1, 1 => 00000001
        min.s32.relu d, -1, 1 => 00000000
        max.s16x2.relu d, 0xffff0003, 0xfffe8000 => 00000003
        max.u16x2 d, 0xffff0003, 0xfffe8000 => ffff8000
        dp4a.s32.u32 d, 0xff020304, 0x80010101, 1 => ffffff8a
        dp2a.hi.s32.s32 d, 0xffff0002, 0x03fe0000, 10 => 00000003",
    );
}

#[test]
fn carry_chains() {
    check(
        "add.cc.u32 a, -1, 1; addc.u32 d, 5, 0 => 00000006
        add.cc.u64 a, -1, 1; addc.cc.u64 a, -1, 0; addc.u64 d, 0, 0 => 0000000000000001
        add.cc.u32 a, -1, 1; addc.u32 a, 0, 0; addc.u32 d, 0, 0 => 00000001
        add.cc.u32 a, -1, 1; add.cc.u32 d, 1, 1 => 00000002
        sub.cc.u32 a, 0, 1; subc.u32 d, 5, 0 => 00000004
        sub.cc.u32 a, 1, 1; subc.u32 d, 5, 0 => 00000005
        sub.cc.u32 a, 5, 3; addc.u32 d, 0, 0 => 00000001
        sub.cc.u32 a, 3, 5; addc.u32 d, 0, 0 => 00000000
        sub.cc.u64 a, 7, 0; madc.lo.u32 d, 2, 3, 0 => 00000007
        sub.cc.u32 a, 0, 1; subc.cc.u32 a, 0, 0; addc.u32 d, 0, 0 => 00000000
        add.cc.u32 a, -1, 1; subc.u32 d, 0, 0 => 00000000
        add.cc.u32 a, 1, 1; subc.u32 d, 0, 0 => ffffffff
        mad.lo.cc.u32 a, -1, -1, -1; madc.hi.u32 d, -1, -1, 0 => ffffffff",
    );
}

#[test]
fn bit_operations() {
    check(
        "shl.b32 d, 1, 32 => 00000000
        shr.s32 d, 0x80000000, 99 => ffffffff
        shr.u16 d, 0x18000, 15 => 0001
        shf.l.wrap.b32 d, 0x12345678, 0x9abcdef0, 36 => abcdef01
        shf.l.clamp.b32 d, 0x12345678, 0x9abcdef0, 36 => 12345678
        shf.r.wrap.b32 d, 0x12345678, 0x9abcdef0, 4 => 01234567
        lop3.b32 d, 0xf0, 0xcc, 0xaa, 0x4d => 4d
        prmt.b32 d, 0x33221100, 0xf7665544, 0x7f40 => f7ff4400
        prmt.b32.b4e d, 0x33221100, 0x77665544, 1 => 66770011
        clz.b32 d, 0 => 00000020
        popc.b32 d, -1 => 00000020
        brev.b32 d, 6 => 60000000
        bfind.u32 d, 0 => ffffffff
        bfind.s32 d, -5 => 00000002
        bfind.shiftamt.u64 d, 2 => 0000003e
        bfe.u32 d, 0x12345678, 8, 12 => 00000456
        bfe.s32 d, 0x00000f00, 8, 4 => ffffffff
        bfe.s32 d, 0x80000000, 28, 8 => fffffff8
        bfe.s32 d, -1, 3, 0 => 00000000
        bfi.b32 d, 0xabc, 0x12345678, 8, 8 => 1234bc78
        bmsk.clamp.b32 d, 4, 8 => 00000ff0
        szext.wrap.s32 d, 0x80, 8 => ffffff80
        mov.b64 d, {-1, 2} => 00000002ffffffff
        mov.b64 {_, d}, 0x1234567800000000 => 12345678
        mov.b32 {a, b, d, c}, 0x44332211 => 33",
    );
}

#[test]
fn video() {
    check(
        "vabsdiff4.u32.u32.u32 d, 0x00ff1005, 0xff000108, 0 => ffff0f03
        vabsdiff4.u32.u32.u32.add d, 0x00ff1005, 0xff000108, 1 => 00000211
        vadd2.s32.s32.s32.sat d, 0x7fff8000, 0x0001ffff, 0 => 7fff8000
        vavrg2.s32.s32.s32 d, 0xffff0001, 0, 0 => ffff0001
        vset4.s32.s32.lt d, 0xff000100, 0x00000001, 0 => 01000001
        mov.b32 a, 0x00050007; vsub2.u32.u32.u32 d.h1, a.h01, a.h32, 0x9999 => 00029999
        mov.b32 a, 0xff00; vadd.s32.s32.u32 d, a.b1, a.h0 => 0000feff
        vadd.u32.u32.u32.sat d.b1, 200, 100, 0x11223344 => 1122ff44
        vshl.u32.u32.u32.clamp.add d, 3, 4, 1 => 00000031",
    );
}

#[test]
fn comparisons() {
    check(
        "setp.lt.s32 d, -1, 0 => 1
        setp.lo.u32 d, -1, 0 => 0
        setp.ne.f32 d, 0f7FC00000, 1.0 => 0
        setp.neu.f32 d, 0f7FC00000, 1.0 => 1
        setp.eq.f64 d, 0.0, -0.0 => 1
        setp.gt.ftz.f32 d, 0f00000001, 0.0 => 0
        setp.eq.s32 p|d, 1, 2 => 1
        mov.pred q, -1; setp.eq.and.s32 d, 1, 1, !q => 0
        setp.lt.f16x2 p|d, 0x3c004000, 0x40003c00 => 1
        set.lt.f16x2.f16x2 d, 0x3c004000, 0x40003c00 => 3c000000
        set.nan.u32.bf16x2 d, 0x3f807fc0, 0 => 0000ffff
        set.ge.f32.s32 d, 2, 1 => 3f800000
        testp.subnormal.f32 d, 0f00000001 => 1
        testp.normal.f64 d, 0.0 => 1
        slct.u32.f32 d, 1, 2, -0.0 => 00000001",
    );
}

#[test]
fn float_modifiers() {
    check(
        "add.rp.f32 d, 1.0, 0f00000001 => 3f800001
        add.rp.ftz.f32 d, 1.0, 0f00000001 => 3f800000
        sub.rm.f32 d, 1.0, 1.0 => 80000000
        mul.rz.f32 d, 0f7F7FFFFF, 2.0 => 7f7fffff
        mul.ftz.f32 d, 0f80800000, 0.5 => 80000000
        mul.f32 d, 0f7F800000, 0.0 => 7fffffff
        add.sat.f32 d, 0f7FC00000, 0.0 => 00000000
        add.sat.f32 d, 0.75, 0.75 => 3f800000
        add.f64 d, 1.0, 0d7FF0000000000123 => 7ff8000000000123
        sqrt.rp.f32 d, 2.0 => 3fb504f4
        sqrt.rz.f64 d, 2.0 => 3ff6a09e667f3bcc
        sqrt.rp.f64 d, 9.0 => 4008000000000000
        sqrt.rm.f32 d, -1.0 => 7fffffff
        rcp.rz.f32 d, 3.0 => 3eaaaaaa
        fma.rn.f32 d, 0f97000800, 0f1CFFF001, 0f00010002 => 00010001
        fma.rn.f16 d, 0x3c01, 0x3e00, 0x8001 => 3e01
        fma.rn.bf16 d, 0x3f81, 0x3fc0, 0x8001 => 3fc1
        fma.rn.relu.f16x2 d, 0xbc00fe00, 0x3c003c00, 0 => 00007fff
        min.f32 d, 0.0, -0.0 => 80000000
        max.f32 d, 0f7F800001, -1.0 => bf800000
        max.NaN.f32 d, 0f7F800001, -1.0 => 7fffffff
        min.xorsign.abs.f32 d, -4.0, 2.0 => c0000000
        neg.bf16x2 d, 0x3f80bf80 => bf803f80
        copysign.f32 d, -1.0, 2.0 => c0000000",
    );
}

#[test]
fn conversions() {
    check(
        "cvt.s32.s8 d, 0x180 => ffffff80
        cvt.u64.s32 d, 0xffffffff => ffffffffffffffff
        cvt.sat.u8.s32 d, -3 => 00
        cvt.rni.s32.f32 d, 2.5 => 00000002
        cvt.rmi.s32.f32 d, -2.5 => fffffffd
        cvt.rzi.u32.f32 d, -2.5 => 00000000
        cvt.rpi.s16.f64 d, 1e+9 => 7fff
        cvt.rpi.ftz.s32.f32 d, 0f00000001 => 00000000
        cvt.rzi.s32.f32 d, 0f7FC00000 => 00000000
        cvt.rzi.u32.f64 d, 0d7FF8000000000000 => 80000000
        cvt.rzi.u64.f16 d, 0x7e00 => 8000000000000000
        cvt.rpi.f32.f32 d, -0.5 => 80000000
        cvt.rni.f16.f16 d, 0x3e00 => 4000
        cvt.rn.f16.f64 d, 0d3FF0020000001000 => 3c01
        cvt.rn.bf16.s32 d, 16842753 => 4b81
        cvt.rz.f32.u64 d, -1 => 5f7fffff
        cvt.rz.f16.f32 d, 1e9 => 7bff
        cvt.rn.satfinite.f16.f32 d, -1e9 => fbff
        cvt.rn.relu.bf16x2.f32 d, 1.0, -1.0 => 3f800000
        cvt.f32.f16 d, 0x0001 => 33800000
        cvt.rna.tf32.f32 d, 0f3F801000 => 3f802000
        cvt.rn.tf32.f32 d, 0f3F801000 => 3f800000
        cvt.rn.tf32.f32 d, 0f3F803000 => 3f804000
        cvt.rz.tf32.f32 d, 0fBF803FFF => bf802000
        cvt.rn.relu.tf32.f32 d, -1.0 => 00000000
        cvt.rn.tf32.f32 d, 0f7F7FFFFF => 7f800000
        cvt.rn.satfinite.tf32.f32 d, 0fFF800000 => ff7fe000
        cvt.rna.tf32.f32 d, 0f7F7FFFFF => 7f800000
        cvt.rna.satfinite.tf32.f32 d, 0f7F7FFFFF => 7f7fe000
        cvt.rna.tf32.f32 d, 0fFFC01FFF => ffc00000
        cvt.rna.tf32.f32 d, 0f7F800001 => 7f800000
        cvt.pack.sat.s16.s32 d, 70000, -1 => 7fffffff",
    );
}

#[test]
fn narrow_floats() {
    check(
        "cvt.rn.satfinite.e4m3x2.f32 d, 1.0, -1e9 => 38fe
        cvt.rn.satfinite.relu.e5m2x2.f16x2 d, 0x3c00bc00 => 3c00
        cvt.rn.satfinite.e4m3x2.bf16x2 d, 0x3f80c000 => 38c0
        cvt.rn.relu.f16x2.e4m3x2 d, 0xb838 => 00003c00
        cvt.rn.bf16x2.e5m2x2 d, 0x7c01 => 7f803780
        cvt.rn.satfinite.e2m1x2.f32 d, 2.5, -0.75 => 004a
        cvt.rn.satfinite.e2m1x2.f32 d, 0fFFC00000, 0fFF800000 => 007f
        cvt.rn.f16x2.e2m1x2 d, 0x7d => 4600c200
        cvt.rn.satfinite.e2m3x2.f32 d, -100.0, 0.0625 => 3f00
        cvt.rn.satfinite.relu.e3m2x2.f32 d, -1.0, 0.0625 => 0001
        cvt.rn.f16x2.e2m3x2 d, 0x1f21 => 4780b000
        cvt.rn.f16x2.e3m2x2 d, 0x1f21 => 4f00ac00
        cvt.rz.ue8m0x2.f32 d, -3.0, 0.0 => 8000
        cvt.rp.ue8m0x2.f32 d, 3.0, 0f7F000001 => 81ff
        cvt.rp.satfinite.ue8m0x2.f32 d, 0f7F800000, 0f7FC00000 => feff
        cvt.rp.ue8m0x2.bf16x2 d, 0x00400041 => 0001
        cvt.rn.bf16x2.ue8m0x2 d, 0xff00 => 7fff0040",
    );
}

#[test]
fn memory() {
    check(
        ".local .align 8 .b8 x[8]; st.local.v2.b32 [x], {0x8001, 7}; ld.local.s16 d, [x] => ffff8001
        .local .align 8 .b8 x[8]; cvta.local.u64 a, x; st.b32 [a+4], 9; ld.local.v2.b32 {b, d}, [x] => 00000009
        .const .b16 x[3] = {1, -2}; ld.const.u16 d, [x+2] => 0000fffe
        .global .f32 x = 1.5; .global .u64 y = generic(x); ld.global.nc.u64 a, [y]; ld.b32 d, [a] => 3fc00000
        .shared .b32 x; cvta.shared.u64 a, x; isspacep.shared d, a => 1
        .global .u32 x = 5; atom.global.inc.u32 a, [x], 5; ld.global.u32 d, [x] => 00000000
        .global .u32 x = 0; atom.global.dec.u32 a, [x], 5; ld.global.u32 d, [x] => 00000005
        .global .u32 x = 5; atom.cas.b32 a, [x], 4, 8; atom.cas.b32 a, [x], 5, 9; ld.u32 d, [x] => 00000009
        .global .u32 x = 5; red.relaxed.gpu.min.s32 [x], -1; atom.exch.b32 d, [x], 0 => ffffffff
        .global .u64 x = 0xffffffff; red.add.u64 [x], 1; atom.add.u64 d, [x], 1 => 0000000100000000
        .global .u64 x = 5; red.max.u64 [x], -1; red.min.s64 [x], 7; atom.cas.b64 d, [x], 0, 0 => ffffffffffffffff
        .global .f64 x = 1.5; red.add.f64 [x], 0.25; atom.add.f64 d, [x], 1.0 => 3ffc000000000000
        .global .f64 x; red.add.f64 [x], 0d0000000000000001; ld.f64 d, [x] => 0000000000000001
        .global .f32 x; red.add.f32 [x], 0f00000001; ld.f32 d, [x] => 00000000
        .shared .f32 x; st.f32 [x], 0.0; atom.shared.add.f32 a, [x], 0f00000001; ld.f32 d, [x] => 00000001
        .global .f32 x = 1.5; red.add.f32 [x], 0.5; ld.f32 d, [x] => 40000000",
    );
}
