//! A library cannot choose its own profile, so this says how to.

fn main() {
    println!("cargo::rerun-if-changed=build.rs");
    if std::env::var("OPT_LEVEL").is_ok_and(|level| level == "0") {
        println!(
            "cargo::warning=unoptimised, the simulator is tens of times slower: add `[profile.dev.package.ptx-sim]` with \
             `opt-level = 3` to your workspace's Cargo.toml"
        );
    }
}
