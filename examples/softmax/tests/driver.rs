//! The launcher against `mock-cuda`. No real driver takes part.

use std::process::Command;

use mock_cuda::Machine;

#[test]
fn the_example_runs_on_the_gpu_or_says_why_not() {
    let h100 = Machine::DRIVER_580;
    for (machine, passes, message) in [
        (h100, true, "softmax on mock GPU: all"),
        (Machine { cuda: 12000, ..h100 }, true, "softmax on mock GPU: all"),
        (Machine { arch: 75, ..h100 }, true, "using the simulator: the GPU is sm_75, and the kernel needs sm_80"),
        (Machine { arch: 0, ..h100 }, true, "using the simulator: the NVIDIA driver found no usable GPU"),
        (Machine { cuda: 11080, ..h100 }, false, "it must be for CUDA 12 or later"),
    ] {
        let output = machine.under(&mut Command::new(env!("CARGO_BIN_EXE_softmax"))).output().unwrap();
        let log = String::from_utf8([output.stdout, output.stderr].concat()).unwrap();
        assert!(output.status.success() == passes && log.contains(message), "{log}");
    }
}
