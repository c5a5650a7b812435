//! The device code assembles, and gives the host's bits on the simulator.

use std::collections::HashMap;
use std::process::Command;
use std::sync::Mutex;

use device_host::cost::nvidia_tool;
use device_host::inputs;
use device_host::runner::{Runner, Simulator};
use imf_lab::conformance;
use imf_lab::kernels::{self, ARCHITECTURES};
use imf_lab::results::{self, Digest};
use ptx_sim::{Launch, Memory, Module};
use rayon::prelude::*;

use crate::check_each;

pub fn simulator(variant: &'static str) -> Simulator {
    static PARSED: Mutex<Option<HashMap<&str, Simulator>>> = Mutex::new(None);
    let ptx = kernels::ptx(variant).unwrap();
    PARSED
        .lock()
        .unwrap()
        .get_or_insert_default()
        .entry(variant)
        .or_insert_with(|| Simulator::new(ptx).unwrap())
        .clone()
}

fn check_bits(variant: &'static str) {
    let (simulator, digests) = (simulator(variant), results::load::<Digest>().unwrap());
    check_each(|function| {
        let arguments = inputs::standard(function, 1000, 3);
        let found = simulator.run(function, &arguments).unwrap();
        function
            .first_difference(&arguments, &function.evaluate(&arguments), &found)
            .or_else(|| results::digest_difference(&digests, function, &simulator).unwrap())
    });
}

#[test]
fn sm_75_gives_the_hosts_bits() {
    check_bits("sm_75");
}

#[test]
fn sm_80_gives_the_hosts_bits() {
    check_bits("sm_80");
}

#[test]
fn sm_90_gives_the_hosts_bits() {
    check_bits("sm_90");
}

#[test]
fn contracted_multiply_adds_change_no_bit() {
    check_bits("sm_90_contracted");
}

#[test]
fn ptxas_accepts_every_architecture_with_no_unresolved_call() {
    ARCHITECTURES.into_par_iter().for_each(|arch| {
        let (ptx, folder) = (kernels::ptx(arch).unwrap(), tempfile::tempdir().unwrap());
        assert!(ptx.contains(&format!(".target {arch}")) && !ptx.contains(".extern .func"), "{arch}");
        std::fs::write(folder.path().join("kernels.ptx"), ptx).unwrap();
        let mut ptxas = Command::new("ptxas");
        nvidia_tool(ptxas.current_dir(&folder).args(["-arch", arch, "--warning-as-error", "kernels.ptx"])).unwrap();
    });
}

#[test]
fn threads_know_their_coordinates_and_can_trap() {
    let module = Module::parse(kernels::ptx("sm_90").unwrap()).unwrap();
    let launch = Launch { grid: [2, 3, 4], block: [5, 6, 7], ..Launch::linear(1, 1) };
    let (threads, mut memory) = (24 * 210, Memory::new());
    let output = memory.upload(&vec![0u32; 13 * threads]);
    module.launch("thread_coordinates", &launch, &[output], &mut memory).unwrap();
    for (index, row) in (0..).zip(memory.download::<u32>(output, 13 * threads).unwrap().chunks(13)) {
        let (thread, block) = (index % 210, index / 210);
        let place = [thread % 5, thread / 5 % 6, thread / 30, block % 2, block / 2 % 3, block / 6];
        assert_eq!(row, [&place[..], &[5, 6, 7, 2, 3, 4, 32]].concat());
    }
    let trap = module.launch("thread_coordinates", &launch, &[0], &mut memory).unwrap_err();
    assert!(trap.to_string().contains("trap"), "{trap}");
}

#[test]
fn threads_work_together_with_the_hosts_bits_and_no_race() {
    for variant in ["sm_75", "sm_90_contracted"] {
        conformance::threads(simulator(variant).module()).passed().unwrap();
    }
}

#[test]
fn the_samples_give_the_hosts_bits() {
    for variant in ["sm_75", "sm_90_contracted"] {
        conformance::samples(simulator(variant).module()).passed().unwrap();
    }
}
