//! Prints the simulator's speed, and what its checks cost: `cargo run --release -p ptx-sim --example throughput`.

mod shapes;

use std::time::Instant;

use ptx_sim::{Error, Module};
use shapes::{PTX, SHAPES};

/// The result, and the seconds that it took.
fn timed<T>(work: impl FnOnce() -> T) -> (T, f64) {
    let start = Instant::now();
    (work(), start.elapsed().as_secs_f64())
}

fn main() -> Result<(), Error> {
    let text: String = (0..1000).map(|copy| PTX.replace(".entry ", &format!(".entry copy{copy}_"))).collect();
    println!("parsing: {:.0} MB a second", text.len() as f64 / timed(|| Module::parse(&text)).1 / 1e6);

    let module = Module::parse(PTX)?;
    println!("million thread-instructions a second unchecked, and the factors that the checks add:");
    for shape @ &shapes::Shape { kernel, .. } in &SHAPES {
        let ((report, plain_seconds), plain_bytes) =
            shape.measure(|launch, words, memory| timed(|| module.launch_unchecked(kernel, launch, words, memory)));
        let ((checked, seconds), bytes) =
            shape.measure(|launch, words, memory| timed(|| module.launch(kernel, launch, words, memory)));
        println!(
            "{:25} {:4.0}   time {:.2}   memory {:.2} ({:.1} MB)",
            format!("{kernel}{}", if shape.outputs == 0 { " in place" } else { "" }),
            checked.and(report)?.instructions as f64 / plain_seconds / 1e6,
            seconds / plain_seconds,
            bytes as f64 / plain_bytes as f64,
            bytes as f64 / 1e6,
        );
    }
    Ok(())
}
