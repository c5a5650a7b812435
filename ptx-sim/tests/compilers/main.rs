//! The simulator against NVIDIA's compilers and the host's. They must be on the path, as under `./dev exec`.

mod differential;
mod nvrtc;
mod targets;
