//! The GPU runner against `mock-cuda`, with kernels from NVRTC. No real driver takes part.

use std::num::NonZeroU32;
use std::thread;

use device_host::runner::{Kernels, Runner, open_gpu};
use device_host::{catalogue, cost, inputs, libdevice};
use mock_cuda::Machine;
use ptx_launch::Device;

/// The kernels that call these functions once, and those that loop.
fn load(names: &[&str]) -> [Kernels; 2] {
    let functions: Vec<_> = names.iter().map(|name| catalogue::find(name).unwrap()).collect();
    [libdevice::compile, cost::compile_cuda_loops]
        .map(|compile| Kernels::load(open_gpu().unwrap(), &compile(&functions, 90).unwrap()).unwrap())
}

/// Runs and times NVRTC's kernels, on a thread that has never met the driver.
fn check_kernels(machine: Machine) {
    if !machine.enter() {
        return;
    }
    let names = ["fmaf", "vadd2", "fp16::hadd2<bf16>"];
    let [module, loops] = load(&names);
    let check = move || {
        for function in names.map(|name| catalogue::find(name).unwrap()) {
            let arguments = inputs::typical(function, 200);
            assert_eq!(module.run(function, &arguments).unwrap(), function.evaluate(&arguments));
            assert_eq!(module.run(function, &[]).unwrap(), [0u64; 0]);
            let block = inputs::typical(function, 128);
            let seconds = |rounds| loops.time(function, &block, NonZeroU32::new(rounds).unwrap()).unwrap();
            assert!(seconds(8) > seconds(1));
        }
    };
    thread::spawn(check).join().unwrap();
}

#[test]
fn driver_580_runs_the_newer_toolkits_kernels() {
    check_kernels(Machine::DRIVER_580);
}

#[test]
fn the_first_driver_for_cuda_12_runs_them() {
    check_kernels(Machine { cuda: 12000, ..Machine::DRIVER_580 });
}

#[test]
#[ignore = "compiles all of CUDA's functions three times"]
fn none_of_cudas_functions_needs_newer_ptx() {
    if (Machine { cuda: 12000, ..Machine::DRIVER_580 }).enter() {
        let (gpu, functions) = (Device::from(open_gpu().unwrap()), catalogue::all().iter().collect::<Vec<_>>());
        for arch in [75, 90] {
            gpu.load(&libdevice::compile(&functions, arch).unwrap()).unwrap();
        }
        gpu.load(&cost::compile_cuda_loops(&functions, 90).unwrap()).unwrap();
    }
}

#[test]
fn a_module_that_needs_newer_ptx_is_refused() {
    if (Machine { cuda: 12000, ..Machine::DRIVER_580 }).enter() {
        let gpu = Device::from(open_gpu().unwrap());
        let ptx = libdevice::compile(&[], 90).unwrap();
        assert!(gpu.load(&ptx).is_ok());
        // This register came with PTX 8.1.
        let newer = ptx.replacen("%ntid.x", "%aggr_smem_size", 1);
        let error = format!("{:#}", gpu.load(&newer).err().unwrap());
        assert!(error.contains("for CUDA 12.0, refused the PTX") && error.contains("INVALID_PTX"), "{error}");
    }
}

#[test]
fn a_timing_checks_its_sizes() {
    if Machine::DRIVER_580.enter() {
        let [_, loops] = load(&["fmaf"]);
        let time = |name, words| loops.time(catalogue::find(name).unwrap(), &vec![0; words], NonZeroU32::MIN);
        assert!(time("fmaf", 768).is_ok());
        for (name, words, cause) in [
            ("fmaf", 767, "blocks of 384 words, and was given 767"),
            ("fmaf", 128, "blocks of 384 words"),
            ("fmaf", 0, "was given 0"),
            ("nanf", 128, "blocks of 0 words"),
            ("expf", 128, "loop_kernel_expf"),
        ] {
            let error = time(name, words).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}

fn check_refusal(machine: Machine, cause: &str) {
    if machine.enter() {
        let error = open_gpu().err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_driver_before_cuda_12_is_refused() {
    check_refusal(Machine { cuda: 11080, ..Machine::DRIVER_580 }, "is for CUDA 11.8, but it must be for CUDA 12");
}

#[test]
fn an_old_gpu_is_refused() {
    check_refusal(Machine { arch: 70, ..Machine::DRIVER_580 }, "is sm_70, and imf needs sm_75");
}

#[test]
fn a_driver_without_a_gpu_says_so() {
    check_refusal(Machine { arch: 0, ..Machine::DRIVER_580 }, "CUDA_ERROR_NO_DEVICE");
}
