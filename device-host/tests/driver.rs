//! The GPU runner against `mock-cuda`, with kernels from NVRTC. No real driver takes part.

use std::thread;

use device_host::runner::{Gpu, GpuModule, Runner};
use device_host::{catalogue, inputs, libdevice};
use mock_cuda::Machine;

fn load(names: &[&str]) -> GpuModule {
    let functions: Vec<_> = names.iter().map(|name| catalogue::find(name).unwrap()).collect();
    Gpu::open().unwrap().load(&libdevice::compile(&functions, 90, true).unwrap()).unwrap()
}

/// Runs and times NVRTC's kernels, on a thread that has never met the driver.
fn check_kernels(machine: Machine) {
    if !machine.enter() {
        return;
    }
    let names = ["fmaf", "vadd2", "fp16::hadd2<bf16>"];
    let module = load(&names);
    let check = move || {
        for function in names.map(|name| catalogue::find(name).unwrap()) {
            let arguments = inputs::typical(function, 200);
            assert_eq!(module.run(function, &arguments).unwrap(), function.evaluate(&arguments));
            assert_eq!(module.run(function, &[]).unwrap(), [0u64; 0]);
            let seconds = |rounds| module.time(&function.kernel(), &arguments, [200, 200], rounds).unwrap();
            assert!(seconds(8) > seconds(0));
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
#[ignore = "compiles all of CUDA's functions twice"]
fn none_of_cudas_functions_needs_newer_ptx() {
    if (Machine { cuda: 12000, ..Machine::DRIVER_580 }).enter() {
        let (gpu, functions) = (Gpu::open().unwrap(), catalogue::all().iter().collect::<Vec<_>>());
        for arch in [75, 90] {
            gpu.load(&libdevice::compile(&functions, arch, false).unwrap()).unwrap();
        }
    }
}

#[test]
fn a_module_that_needs_newer_ptx_is_refused() {
    if (Machine { cuda: 12000, ..Machine::DRIVER_580 }).enter() {
        let gpu = Gpu::open().unwrap();
        let ptx = libdevice::compile(&[], 90, false).unwrap();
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
        let module = load(&["sincosf", "fmaf"]);
        let time = |kernel, words, size| module.time(kernel, &vec![0; words], size, 0);
        assert!(time("kernel_fmaf", 12, [4, 4]).is_ok() && time("kernel_identity", 4, [4, 4]).is_ok());
        for (kernel, words, size, cause) in [
            ("kernel_fmaf", 11, [4, 4], "4 rows of 3 words of arguments, and was given 11"),
            ("kernel_sincosf", 4, [4, 7], "4 rows of 2 words of results, and was given 7"),
            ("kernel_identity", 0, [1, 1], "words of arguments"),
            ("kernel_fmaf", 3, [usize::MAX / 3 + 1, 1], "words of arguments"),
            ("kernel_fmaf", 3, [0, 1], "no rows"),
            ("thread_coordinates", 4, [4, 4], "no kernel of the catalogue"),
        ] {
            let error = time(kernel, words, size).unwrap_err().to_string();
            assert!(error.contains(cause), "{error}");
        }
    }
}

fn check_refusal(machine: Machine, cause: &str) {
    if machine.enter() {
        let error = Gpu::open().err().unwrap().to_string();
        assert!(error.contains(cause), "{error}");
    }
}

#[test]
fn a_driver_before_cuda_12_is_refused() {
    check_refusal(Machine { cuda: 11080, ..Machine::DRIVER_580 }, "is for CUDA 11.8, and imf needs CUDA 12");
}

#[test]
fn an_old_gpu_is_refused() {
    check_refusal(Machine { arch: 70, ..Machine::DRIVER_580 }, "is sm_70, and imf needs sm_75");
}

#[test]
fn a_driver_without_a_gpu_says_so() {
    check_refusal(Machine { arch: 0, ..Machine::DRIVER_580 }, "CUDA_ERROR_NO_DEVICE");
}
