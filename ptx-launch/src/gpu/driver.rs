//! What depends on the release of NVIDIA's driver. Any from CUDA 12.0 on will do.

use std::fmt;

use cudarc::driver::sys::{self, CUevent, CUresult};
use cudarc::driver::{CudaEvent, DriverError};

use crate::Error;

pub(super) fn is_present() -> bool {
    // SAFETY: this only tries to load NVIDIA's driver library.
    unsafe { sys::is_culib_present() }
}

/// The newest CUDA that a driver supports.
#[derive(Clone, Copy, Debug)]
pub(super) struct Release {
    major: i32,
    minor: i32,
}

impl Release {
    /// Asks this machine's driver. Call it before cudarc, which panics at a missing library or function.
    pub(super) fn installed() -> Result<Self, Error> {
        if !is_present() {
            return Err(Error::NoDriver);
        }
        let mut number = 0;
        // SAFETY: every driver has this function, which writes one number and needs no set-up.
        let answer = unsafe { sys::cuDriverGetVersion(&mut number) }.result();
        answer.map_err(|cause| Error::NoGpu(cause.to_string()))?;
        let release = Self { major: number / 1000, minor: number % 1000 / 10 };
        if release.major >= 12 { Ok(release) } else { Err(Error::OldDriver(release.to_string())) }
    }

    /// The newest version of PTX that it reads. CUDA 12.6 brought no new one.
    fn ptx_version(self) -> (i32, i32) {
        (self.major - 4, self.minor - i32::from(self.major == 12 && self.minor >= 6))
    }

    /// The module, with a `.version` that the driver reads.
    ///
    /// NVRTC writes its toolkit's version whatever the code uses, and a driver refuses any beyond its own. It checks
    /// each instruction against the label, so a module that does need the newer version is still refused. A cubin would
    /// load only within a major release of CUDA, and would give the two sides of a timing different assemblers.
    pub(super) fn relabel(self, ptx: &str) -> String {
        let (major, minor) = self.ptx_version();
        let is_newer = |line: &str| {
            let (its_major, its_minor) = line.strip_prefix(".version")?.trim().split_once('.')?;
            Some((its_major.parse().ok()?, its_minor.parse().ok()?) > (major, minor))
        };
        let label = format!(".version {major}.{minor}\n");
        ptx.split_inclusive('\n').map(|line| if is_newer(line) == Some(true) { &label } else { line }).collect()
    }
}

impl fmt::Display for Release {
    fn fmt(&self, formatter: &mut fmt::Formatter<'_>) -> fmt::Result {
        write!(formatter, "CUDA {}.{}", self.major, self.minor)
    }
}

/// The time between two events of a stream. cudarc would call `cuEventElapsedTime_v2`, which came with CUDA 12.8.
pub(super) fn milliseconds(start: &CudaEvent, end: &CudaEvent) -> Result<f32, DriverError> {
    end.synchronize()?;
    let mut milliseconds = 0.0;
    // SAFETY: the library is loaded, this is the function's type, and both events are alive.
    unsafe {
        let elapsed: unsafe extern "C" fn(*mut f32, CUevent, CUevent) -> CUresult =
            *sys::culib().get(b"cuEventElapsedTime").map_err(|_| DriverError(CUresult::CUDA_ERROR_NOT_FOUND))?;
        elapsed(&mut milliseconds, start.cu_event(), end.cu_event()).result()?;
    }
    Ok(milliseconds)
}

#[cfg(test)]
mod tests {
    use super::Release;

    /// The pairs are from the release notes of the PTX ISA.
    #[test]
    fn a_label_is_lowered_to_the_drivers_version_and_never_raised() {
        let module = |version| format!("// .version 9.9\n.version {version}\n.target sm_90\n");
        let releases = [(12, 0, "8.0"), (12, 5, "8.5"), (12, 6, "8.5"), (12, 8, "8.7"), (12, 9, "8.8"), (13, 0, "9.0")];
        for (major, minor, version) in releases.into_iter().chain([(13, 2, "9.2"), (14, 0, "9.2")]) {
            assert_eq!(Release { major, minor }.relabel(&module("9.2")), module(version));
            assert_eq!(Release { major, minor }.relabel(&module("7.8")), module("7.8"));
        }
    }
}
