//! Once the library is loaded, a search for NVIDIA's finds it by this name. Its file must not have that name: Cargo puts
//! the folder on the library path of everything that it runs.

fn main() {
    println!("cargo::rustc-link-arg=-Wl,-soname,libcuda.so");
}
