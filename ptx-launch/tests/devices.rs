//! The launcher on the simulator, and on a GPU through `mock-cuda`. No real driver takes part.

use std::thread;

use mock_cuda::Machine;
use ptx_launch::{Arguments, Buffer, Device, Error, Gpu, Launch, Module, Struct, Work};

const PTX: &str = include_str!("kernels.ptx");

/// Makes a test of each function for each kind of device.
macro_rules! on_both {
    ($($test:ident),+) => {
        mod simulator {
            $(#[test]
            fn $test() {
                super::$test(&super::Device::simulator());
            })+
        }

        mod gpu {
            $(#[test]
            fn $test() {
                if super::Machine::DRIVER_580.enter() {
                    super::$test(&super::Gpu::open().unwrap().into());
                }
            })+
        }
    };
}

on_both!(
    launches_share_their_buffers,
    a_shape_has_three_dimensions,
    dynamic_shared_memory_may_pass_48_kib,
    a_bad_launch_is_named_and_does_not_run,
    the_first_difference_is_named,
    a_buffer_may_be_empty_but_not_endless,
    any_thread_may_use_what_another_made
);

fn run(module: &Module, kernel: &str, launch: Launch, arguments: impl Arguments) -> Result<Work, Error> {
    // SAFETY: the simulator runs it in the end, on either device.
    unsafe { module.launch(kernel, &launch, arguments) }
}

fn threads(count: u32) -> Launch {
    Launch::linear(count, count)
}

#[track_caller]
fn assert_fails<T>(outcome: Result<T, Error>, cause: &str) {
    let message = outcome.err().expect("it must fail").to_string();
    assert!(message.contains(cause), "{message}");
}

fn launches_share_their_buffers(device: &Device) {
    let (module, other) = (device.load(PTX).unwrap(), device.load(&format!("{PTX}\0")).unwrap());
    let mut values = device.upload(&[1f32, 2.0, 3.0]).unwrap();
    run(&module, "affine", threads(32), (&values, 2u8, 0.5f32, 3u16)).unwrap();
    run(&other, "affine", threads(32), (&values, 10u8, -1f32, 2u16)).unwrap();
    assert_eq!(values.download().unwrap(), [24.0, 44.0, 6.5]);

    let last = values.address() + 8;
    values.write(&[4.0, 5.0, 6.0]).unwrap();
    run(&module, "affine", threads(1), &[last, 3, 1f32.to_bits().into(), 1][..]).unwrap();
    assert_eq!(values.download().unwrap(), [4.0, 5.0, 19.0]);
    assert_fails(values.write(&[0.0]), "the buffer has 3 elements, and the host's slice 1");
}

fn a_shape_has_three_dimensions(device: &Device) {
    let (module, words) = (device.load(PTX).unwrap(), device.zeros::<u32>(7).unwrap());
    let work = run(&module, "shape", Launch { grid: [2, 3, 4], block: [5, 6, 7], ..threads(1) }, (&words,)).unwrap();
    assert_eq!(words.download().unwrap(), [2, 3, 4, 5, 6, 7, 5040]);
    match work {
        Work::Seconds(seconds) => assert!(device.gpu().is_some() && seconds > 0.0),
        Work::Simulated(report) => assert!(device.gpu().is_none() && report.warps == 24 * 7),
    }
}

fn dynamic_shared_memory_may_pass_48_kib(device: &Device) {
    let (module, from) = (device.load(PTX).unwrap(), device.upload(&[1u32, 2, 3, 4]).unwrap());
    let reverse = |shared_bytes: u32| {
        let (launch, to) = (Launch { shared_bytes, ..threads(4) }, device.zeros::<u32>(4)?);
        run(&module, "reverse", launch, (Struct((shared_bytes - 16, &from, &to)),))?;
        to.download()
    };
    assert_eq!(reverse(16).unwrap(), [4, 3, 2, 1]);
    assert_eq!(reverse(100 << 10).unwrap(), [4, 3, 2, 1]);
    assert_fails(reverse(1 << 20), "bytes of shared memory");
}

fn a_bad_launch_is_named_and_does_not_run(device: &Device) {
    let (module, values) = (device.load(PTX).unwrap(), device.upload(&[1f32]).unwrap());
    let (one, good) = (threads(1), (&values, 2u8, 0f32, 1u16));
    assert_fails(run(&module, "shap", one, good), "no kernel `shap`; it has `shape`, `affine`, `reverse`");
    assert_fails(run(&module, "affine", one, (&values, 2u8)), "2 parameters were given, but `affine` takes 4");
    assert_fails(run(&module, "affine", one, ()), "0 parameters were given");
    assert_fails(run(&module, "affine", one, (&values, 2u8, 0f64, 1u16)), "argument 2 is `f64`, of 8 bytes");
    assert_fails(run(&module, "affine", one, (&values, 2u8, 0u32, 1u16)), "`affine` takes a float of 4 there");
    assert_fails(run(&module, "affine", threads(1025), good), "threads in a block: the limit is 1024");
    assert_fails(run(&module, "affine", Launch::linear(0, 32), good), "the grid has no blocks");
    assert_fails(run(&module, "reverse", threads(5), ([0u64; 3],)), "the `.maxntid` of `reverse` allows 4");
    let foreign = Device::simulator().upload(&[1f32]).unwrap();
    assert_fails(run(&module, "affine", one, (&foreign, 2u8, 0f32, 1u16)), "a buffer of another device");
    assert_fails(run(&module, "reverse", one, (Struct((0u32, &values, &foreign)),)), "a buffer of another device");
    assert_eq!(values.download().unwrap(), [1.0]);
    assert_fails(device.load("\n.entry k(.u32 x) {}"), "line 2: expected `.param`");
}

fn the_first_difference_is_named(device: &Device) {
    let nan = f32::from_bits(0x7fc0_0000);
    let values = device.upload(&[1.0, -0.0, nan, 4.0]).unwrap();
    values.check(&[1.0, -0.0, nan, 4.0]).unwrap();
    let message = format!("element 1 is -0.0 on {device}, and 0.0 on the host; 2 of 4 differ");
    assert_eq!(values.check(&[1.0, 0.0, nan, 5.0]).unwrap_err().to_string(), message);
    assert_fails(values.check(&[1.0, -0.0, -nan, 4.0]), "and NaN (bytes [00, 00, c0, ff]) on the host; 1 of 4");
    assert_fails(values.check_by(&[1.0, 0.0, 0.0, 3.0], |found, host| !(found > host)), "element 3 is 4.0");
    assert_fails(values.check(&[1.0]), "the buffer has 4 elements, and the host's slice 1");
}

fn a_buffer_may_be_empty_but_not_endless(device: &Device) {
    let module = device.load(PTX).unwrap();
    for mut empty in [device.upload::<f32>(&[]).unwrap(), device.zeros(0).unwrap()] {
        empty.write(&[]).unwrap();
        run(&module, "affine", threads(32), (&empty, 1u8, 0f32, 0u16)).unwrap();
        assert_eq!(empty.download().unwrap(), []);
    }
    assert_fails(device.zeros::<u64>(usize::MAX / 4), "is too large");
}

fn any_thread_may_use_what_another_made(device: &Device) {
    let (module, values) = (device.load(PTX).unwrap(), device.upload(&[1f32]).unwrap());
    let double = |module: &Module, values: &Buffer<f32>| {
        run(module, "affine", threads(1), (values, 2u8, 0f32, 1u16)).and_then(|_| values.download())
    };
    let spare = device.zeros::<u8>(1).unwrap();
    thread::spawn(move || drop(spare)).join().unwrap();
    thread::scope(|scope| {
        scope.spawn(|| assert_eq!(double(&module, &values).unwrap(), [2.0]));
        scope.spawn(|| {
            let fork = module.fork();
            assert_eq!(double(&fork, &fork.device().upload(&[5.0]).unwrap()).unwrap(), [10.0]);
        });
    });
}

#[test]
fn the_simulator_finds_a_race_unless_told_not_to_look() {
    let device = Device::simulator();
    let (module, values) = (device.load(PTX).unwrap(), device.upload(&[1f32]).unwrap());
    // The kernel does not look at the block's index.
    let (two_blocks, arguments) = (Launch::linear(2, 1), (&values, 2u8, 0f32, 1u16));
    // SAFETY: this is the simulator.
    unsafe { module.launch_unchecked("affine", &two_blocks, arguments) }.unwrap();
    assert_eq!(values.download().unwrap(), [4.0]);
    assert_fails(run(&module, "affine", two_blocks, arguments), "affine: line 11: data race");
    assert_fails(run(&module.fork(), "affine", threads(1), arguments), "a buffer of another device");
}

#[test]
fn the_simulator_finds_the_use_of_a_dropped_buffer() {
    let device = Device::simulator();
    let dangling = device.zeros::<u32>(7).unwrap().address();
    let _successor = device.zeros::<u32>(7).unwrap();
    assert_fails(run(&device.load(PTX).unwrap(), "shape", threads(1), (dangling,)), "offset 0 of buffer 0 (0 bytes)");
}

#[test]
fn a_gpus_failures_are_named() {
    if (Machine { memory: 1000, ..Machine::DRIVER_580 }).enter() {
        let device = Device::from(Gpu::open().unwrap());
        let (module, short) = (device.load(PTX).unwrap(), device.zeros::<u32>(6).unwrap());
        assert_fails(device.zeros::<u32>(251), "cannot allocate 1004 bytes: DriverError(CUDA_ERROR_OUT_OF_MEMORY");
        assert_fails(device.load(&PTX.replace("sm_80", "sm_100")), "the GPU is sm_90, and the kernel needs sm_100");
        assert_fails(device.load(&PTX.replace("bar.sync", "\0")), "null character");
        // Only the driver reads the instructions, so they need not be ones that the simulator has.
        assert_fails(device.load(&PTX.replace("bar.sync", "unheard.of")), "the driver, for CUDA 13.0, refused the PTX");
        assert_fails(run(&module, "shape", threads(1), (&short,)), "shape failed on mock GPU");
    }
}

fn check_choice(machine: Machine, expected: Result<&str, &str>) {
    if machine.enter() {
        match expected {
            Ok(name) => assert_eq!(Device::for_ptx(PTX).unwrap().to_string(), name),
            Err(cause) => assert_fails(Device::for_ptx(PTX), cause),
        }
    }
}

#[test]
fn a_gpu_that_can_run_the_ptx_is_chosen() {
    check_choice(Machine { cuda: 12000, arch: 80, ..Machine::DRIVER_580 }, Ok("mock GPU"));
}

#[test]
fn the_simulator_stands_in_for_an_older_gpu() {
    check_choice(Machine { arch: 75, ..Machine::DRIVER_580 }, Ok("the simulator"));
}

#[test]
fn the_simulator_stands_in_where_the_driver_has_no_gpu() {
    check_choice(Machine { arch: 0, ..Machine::DRIVER_580 }, Ok("the simulator"));
}

#[test]
fn a_driver_before_cuda_12_is_an_error() {
    check_choice(Machine { cuda: 11080, ..Machine::DRIVER_580 }, Err("is for CUDA 11.8, but it must be for CUDA 12"));
}
