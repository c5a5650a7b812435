"""Machine-checked error bounds of `f64` functions, generated from the code that ships. See docs/proofs.md."""
