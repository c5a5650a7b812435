//! The integer and packed operations: every pair of lanes, the stated examples, and their instructions.

use device_host::runner::{Runner, Simulator};
use device_host::{Function, Group, accuracy};
use imf_lab::kernels::ARCHITECTURES;

use crate::check_each;
use crate::instructions::{check_single, instructions};

/// Rows in which each byte position sees every pair of bytes. The positions step at different paces, so that a carry
/// between them would show.
fn byte_pairs(function: &Function) -> Vec<u64> {
    let word = |pair: u64, shift: u64| {
        let byte = |(pace, position): (u64, u64)| ((pair * pace) >> shift & 0xff) << (8 * position);
        [1, 0x3d29, 0x9e37, 0xffff].into_iter().zip(0..).map(byte).sum()
    };
    let row = |pair| [word(pair, 0), word(pair, 8), pair * 0x1_0001].into_iter().take(function.arguments.len());
    (0..1 << 16).flat_map(row).collect()
}

/// Every value in each half of a single argument; otherwise every combination of critical values in all the halves.
fn half_combinations(function: &Function) -> Vec<u64> {
    const CRITICAL: [u64; 8] = [0, 1, 0x7fff, 0x8000, 0xffff, 0x8001, 0x7ffe, 0xfffe];
    let (arguments, choices) = match function.arguments.len() as u32 {
        1 => return (0..1 << 16).map(|half| half | ((half * 0x9e37) & 0xffff) << 16).collect(),
        2 => (2, CRITICAL.len()),
        more => (more, 5),
    };
    let half = move |case: usize, position: u32| CRITICAL[case / choices.pow(position) % choices];
    let row = |case| (0..arguments).map(move |argument| half(case, 2 * argument) | half(case, 2 * argument + 1) << 16);
    (0..choices.pow(2 * arguments)).flat_map(row).collect()
}

fn check_lanes(simulator: &Simulator) {
    check_each(|function| {
        let arguments = match function.name {
            name if function.group() == Group::Packed && name.ends_with('4') || name.starts_with("dp4a") => {
                byte_pairs(function)
            }
            name if function.group() == Group::Packed || name.starts_with("dp2a") || name == "smlad" => {
                half_combinations(function)
            }
            _ => return None,
        };
        let results = function.evaluate(&arguments);
        if !accuracy::judge(function, &arguments, &results).passes(function) {
            return Some(format!("{} differs from its reference", function.name));
        }
        function.first_difference(&arguments, &results, &simulator.run(function, &arguments).unwrap())
    });
}

#[test]
fn all_lane_pairs_are_right_on_the_host_and_sm_90() {
    check_lanes(&crate::kernels::simulator("sm_90"));
}

#[test]
fn all_lane_pairs_are_right_on_sm_75() {
    check_lanes(&crate::kernels::simulator("sm_75"));
}

#[test]
fn the_edges_are_cudas() {
    assert_eq!((imf::rhadd(-1, 0), imf::urhadd(u32::MAX, u32::MAX - 1)), (0, u32::MAX));
    assert_eq!((imf::mul24(0x0180_0000, 1), imf::umul24(0x0180_0000, 1)), (-0x80_0000, 0x80_0000));
    assert_eq!(imf::byte_perm(0x8382_8180, 0x8786_8584, 0xffff_8f4b), 0x8087_8483);
    assert_eq!(imf::sad(i32::MIN, i32::MAX, 2), 1);
    assert_eq!([imf::ffs(0), imf::ffs(1), imf::ffsll(i64::MIN), imf::clz(0), imf::clzll(0)], [0, 1, 64, 32, 64]);
    assert_eq!((imf::funnelshift_l(1, 2, 32), imf::funnelshift_lc(1, 2, 33)), (2, 1));
    assert_eq!(imf::smlad(0x8000_8000, 0x8000_8000, 0), i32::MIN);
    assert_eq!((imf::vavgs2(0xffff_0001, 0), imf::vhaddu2(0xffff_0001, 0)), (0xffff_0001, 0x7fff_0000));
    assert_eq!((imf::vabs4(0x80ff_017f), imf::vabsss4(0x80ff_017f)), (0x8001_017f, 0x7f01_017f));
    assert_eq!((imf::vcmplts4(0x8000_0100, 0), imf::vsetlts4(0x8000_0100, 0)), (0xff00_0000, 0x0100_0000));
    assert_eq!((imf::viaddmax_s32(i32::MAX, 1, -5), imf::viaddmax_s32_relu(i32::MAX, 1, -5)), (-5, 0));
    assert_eq!(imf::vibmax_s16x2(0x0002_ffff, 0x0002_0000), (0x0002_0000, true, false));
    assert_eq!([f32::NAN, -0.0, 2.0].map(|x| imf::saturatef(x).to_bits()), [0, 0, 1f32.to_bits()]);
    assert_eq!(imf::rcp64h(3.0).to_bits(), 0x3fd5_5555_0000_0000);
}

#[test]
fn integer_operations_are_their_instructions() {
    let everywhere = [
        ("add_sat", "add.sat.s32"),
        ("sub_sat", "sub.sat.s32"),
        ("sad", "sad.s32"),
        ("usad", "sad.u32"),
        ("mul24", "mul24.lo.s32"),
        ("umul24", "mul24.lo.u32"),
        ("mulhi", "mul.hi.s32"),
        ("umulhi", "mul.hi.u32"),
        ("mul64hi", "mul.hi.s64"),
        ("umul64hi", "mul.hi.u64"),
        ("brev", "brev.b32"),
        ("brevll", "brev.b64"),
        ("popc", "popc.b32"),
        ("clz", "clz.b32"),
        ("funnelshift_l", "shf.l.wrap.b32"),
        ("funnelshift_rc", "shf.r.clamp.b32"),
        ("dp4a_s32", "dp4a.s32.s32"),
        ("dp2a_hi_u32", "dp2a.hi.u32.u32"),
        ("vabsdiffs4", "vabsdiff4.u32.s32.s32"),
        ("vsadu4", "vabsdiff4.u32.u32.u32.add"),
        ("saturatef", "cvt.sat.f32.f32"),
        ("inv", "rcp.rn.f64"),
    ];
    for arch in ARCHITECTURES {
        check_single(arch, &everywhere);
    }
    check_single("sm_90", &[("vadd2", "add.s16x2"), ("vmaxs2", "max.s16x2"), ("vimin_s32_relu", "min.relu.s32")]);
    assert_eq!(instructions("sm_90", "viaddmax_s16x2_relu"), ["add.s16x2", "max.relu.s16x2"]);
}
