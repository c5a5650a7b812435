//! Links the catalogue's C functions into libraries, which `imf-dist` packs as `libimf.a` and `libimf.so`.

mod rows;

use std::ffi::c_int;

use imf::dispatch::{EnvironmentError, check_environment};
use imf_forms as _;

/// `imf.h` names these values.
#[unsafe(no_mangle)]
extern "C" fn imf_check_environment() -> c_int {
    match check_environment() {
        Ok(()) => 0,
        Err(EnvironmentError::FlushesSubnormals) => 1,
        Err(_) => 2,
    }
}
