//! The checks at most double the memory of a launch, apart from a megabyte for shared memory and small histories.
//!
//! It counts every allocation, so it is the only test of its program.

#[path = "../examples/throughput/shapes.rs"]
mod shapes;

use ptx_sim::Module;

#[test]
fn checks_take_little_memory() {
    let module = Module::parse(shapes::PTX).unwrap();
    for shape @ &shapes::Shape { kernel, .. } in &shapes::SHAPES {
        let (plain, plain_bytes) =
            shape.measure(|launch, words, memory| module.launch_unchecked(kernel, launch, words, memory));
        let (checked, bytes) = shape.measure(|launch, words, memory| module.launch(kernel, launch, words, memory));
        assert_eq!(checked.unwrap(), plain.unwrap(), "{kernel}");
        assert!(bytes <= 2 * plain_bytes + (1 << 20), "{kernel}: {bytes} bytes, and {plain_bytes} unchecked");
    }
}
