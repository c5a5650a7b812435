//! Prints each function's name and digest.

fn main() {
    imf_probes::digests(&mut |name, digest| println!("{name} {digest:016x}"));
}
