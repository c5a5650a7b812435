//! A stand-in for NVIDIA's driver library, for tests on Linux. Kernels run on `ptx-sim`.
//!
//! It follows the documentation of the driver API, and was never compared with a real driver. It has only functions that
//! CUDA 12.0 had, refuses PTX that is newer than its release or its GPU, and wants a current context on each thread. Its
//! clock ticks one picosecond for each PTX instruction, so its times are no measurement.

mod api;
mod device;

use std::env;
use std::path::PathBuf;
use std::process::Command;

/// The machine to imitate.
#[derive(Clone, Copy)]
pub struct Machine {
    /// The driver's release of CUDA, as `cuDriverGetVersion` gives it: 13000 for driver 580.
    pub cuda: u32,
    /// The GPU's compute capability: 90 for sm_90, or 0 for no GPU.
    pub arch: u32,
    /// The most bytes in one allocation.
    pub memory: u32,
}

/// Carries the three numbers of a [`Machine`] to the library.
const VARIABLE: &str = "MOCK_CUDA";

impl Machine {
    /// An H100 with driver 580.
    pub const DRIVER_580: Self = Self { cuda: 13000, arch: 90, memory: u32::MAX };

    /// Has the command find this machine.
    pub fn under(self, command: &mut Command) -> &mut Command {
        command.env("LD_PRELOAD", library()).env(VARIABLE, format!("{} {} {}", self.cuda, self.arch, self.memory))
    }

    /// Runs the calling test again in a process that finds this machine, and returns whether this is that process.
    ///
    /// # Panics
    ///
    /// If the test fails there.
    pub fn enter(self) -> bool {
        if env::var_os(VARIABLE).is_some() {
            return true;
        }
        let mut test = Command::new(env::current_exe().unwrap());
        test.args(["--exact", "--include-ignored", std::thread::current().name().unwrap()]);
        let output = self.under(&mut test).output().unwrap();
        let log = String::from_utf8_lossy(&output.stdout);
        assert!(output.status.success() && log.contains(" 1 passed"), "{}\n{log}", output.status);
        false
    }

    fn current() -> Self {
        let setting = env::var(VARIABLE).expect("`Machine::under` sets it");
        let numbers: Vec<u32> = setting.split(' ').map(|number| number.parse().unwrap()).collect();
        Self { cuda: numbers[0], arch: numbers[1], memory: numbers[2] }
    }
}

/// Cargo builds it beside the tests that depend on this crate.
fn library() -> PathBuf {
    let library = env::current_exe().unwrap().with_file_name("libmock_cuda.so");
    assert!(library.is_file(), "{} was not built", library.display());
    library
}
