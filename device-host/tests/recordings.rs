//! The host and the simulator give a real GPU's bits for the approximate instructions.

use std::fs;
use std::ops::RangeInclusive;
use std::path::{Path, PathBuf};

use device_host::catalogue;
use device_host::instruction_digests::{self, mix};
use device_host::recording::{PLANS, Recording};
use device_host::runner::Host;
use imf::native::{self, ftz};
use ptx_sim::{Launch, Memory, Module};

/// The simulator sees a few hundred cases in every row of every table.
const SIMULATOR_STRIDE: usize = 199;

/// Each instruction with its host function. A division takes the input as its divisor.
type Instruction = (&'static str, fn(f32) -> f32);
const INSTRUCTIONS: [Instruction; 19] = [
    ("ex2.approx.f32", native::exp2),
    ("ex2.approx.ftz.f32", ftz::exp2),
    ("lg2.approx.f32", native::log2),
    ("lg2.approx.ftz.f32", ftz::log2),
    ("rcp.approx.f32", native::recip),
    ("rcp.approx.ftz.f32", ftz::recip),
    ("rsqrt.approx.f32", native::rsqrt),
    ("rsqrt.approx.ftz.f32", ftz::rsqrt),
    ("sqrt.approx.f32", native::sqrt),
    ("sqrt.approx.ftz.f32", ftz::sqrt),
    ("sin.approx.f32", native::sin),
    ("sin.approx.ftz.f32", ftz::sin),
    ("cos.approx.f32", native::cos),
    ("cos.approx.ftz.f32", ftz::cos),
    ("tanh.approx.f32", native::tanh),
    ("div.approx.f32", |y| native::divide(dividend(y), y)),
    ("div.approx.ftz.f32", |y| ftz::divide(dividend(y), y)),
    ("div.full.f32", |y| native::divide_full(dividend(y), y)),
    ("div.full.ftz.f32", |y| ftz::divide_full(dividend(y), y)),
];

fn dividend(divisor: f32) -> f32 {
    f32::from_bits(mix(divisor.to_bits()))
}

/// The instruction on bit patterns, with the GPU's NaN.
fn host(instruction: &str) -> impl Fn(u32) -> u32 + use<> {
    let &(_, function) = INSTRUCTIONS.iter().find(|(name, _)| *name == instruction).expect(instruction);
    move |input| match function(f32::from_bits(input)) {
        output if output.is_nan() => 0x7fff_ffff,
        output => output.to_bits(),
    }
}

fn check_simulator(instruction: &str, cases: &[(u32, u32)]) {
    let operands = if instruction.starts_with("div") { "%a, %x" } else { "%x" };
    let module = Module::parse(&format!(
        ".entry apply(.param .u64 pairs) {{
            .reg .b64 %address;
            .reg .b32 %i, %a, %x;
            ld.param.u64 %address, [pairs];
            mov.u32 %i, %ctaid.x;
            mov.u32 %a, %tid.x;
            mad.lo.u32 %i, %i, 32, %a;
            mad.wide.u32 %address, %i, 8, %address;
            ld.global.v2.b32 {{%a, %x}}, [%address];
            {instruction} %x, {operands};
            st.global.b32 [%address], %x;
        }}"
    ))
    .unwrap();
    let mut pairs: Vec<_> = cases.iter().map(|&(input, _)| [mix(input), input]).collect();
    pairs.resize(cases.len().next_multiple_of(32), [0; 2]);
    let mut memory = Memory::new();
    let address = memory.upload(&pairs);
    module.launch("apply", &Launch::linear(pairs.len() as u32, 32), &[address], &mut memory).unwrap();
    for (&(input, expected), [output, _]) in
        cases.iter().zip(memory.download::<[u32; 2]>(address, pairs.len()).unwrap())
    {
        assert!(output == expected, "{instruction} of {input:#010x} is {expected:#010x}, not {output:#010x}");
    }
}

fn recorded(file_name: &str) -> PathBuf {
    Path::new(env!("CARGO_MANIFEST_DIR")).join("../evidence/recordings/h200").join(file_name)
}

fn recordings() -> impl Iterator<Item = Recording> {
    PLANS.iter().map(|plan| Recording::read(&recorded(plan.file_name)).unwrap())
}

fn check_digests(is_wanted: fn(&RangeInclusive<u32>) -> bool) {
    let mut checked = 0;
    for line in fs::read_to_string(recorded("digests.txt")).unwrap().lines().filter(|line| !line.starts_with('#')) {
        let [instruction, first, last, expected] = line.split(' ').collect::<Vec<_>>()[..] else { panic!("{line}") };
        let hexadecimal = |text| u64::from_str_radix(text, 16).expect(line);
        let inputs = hexadecimal(first) as u32..=hexadecimal(last) as u32;
        if is_wanted(&inputs) {
            let is_it =
                |function: &&_| instruction_digests::instruction(function).is_some_and(|name| name == instruction);
            let function = catalogue::all().iter().find(is_it).expect(line);
            assert_eq!(instruction_digests::digest(function, &Host, inputs).unwrap(), hexadecimal(expected), "{line}");
            checked += 1;
        }
    }
    assert!(checked >= INSTRUCTIONS.len());
}

#[test]
fn the_host_reproduces_every_recorded_output() {
    for recording in recordings() {
        let instruction = recording.instruction();
        let function = host(instruction);
        for (input, expected) in recording.cases() {
            let output = function(input);
            assert!(output == expected, "{instruction} of {input:#010x} is {expected:#010x}, not {output:#010x}");
        }
    }
}

#[test]
fn the_host_reproduces_the_digests_of_short_ranges() {
    check_digests(|inputs| *inputs != (0..=u32::MAX));
}

#[test]
#[ignore = "evaluates 19 instructions on 2^32 inputs each"]
fn the_host_reproduces_the_digests_of_all_inputs() {
    check_digests(|inputs| *inputs == (0..=u32::MAX));
}

#[test]
fn the_host_flushes_a_quotient_that_is_normal_only_by_subnormal_rounding() {
    let just_below_twice_normal = f32::from_bits(0x00ff_ffff);
    assert_eq!(native::divide(just_below_twice_normal, 2.0), f32::MIN_POSITIVE);
    assert_eq!(ftz::divide(just_below_twice_normal, 2.0), 0.0);
    assert_eq!(ftz::divide_full(just_below_twice_normal, 2.0), 0.0);
}

#[test]
fn the_simulator_reproduces_the_recordings() {
    for recording in recordings() {
        check_simulator(recording.instruction(), &recording.cases().step_by(SIMULATOR_STRIDE).collect::<Vec<_>>());
    }
}

#[test]
fn the_simulator_agrees_with_the_host_in_every_binade() {
    let ends = (0..512).flat_map(|binade: u32| [0, 1, 2, 0x7f_ffff].map(|fraction| (binade << 23) | fraction));
    let inputs: Vec<_> = ends.chain((0..=u32::MAX).step_by(65_521)).collect();
    for (instruction, _) in INSTRUCTIONS {
        let function = host(instruction);
        check_simulator(instruction, &inputs.iter().map(|&x| (x, function(x))).collect::<Vec<_>>());
    }
}
