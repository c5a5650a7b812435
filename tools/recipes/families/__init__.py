"""One recipe per module; each generates the Rust module of the same name."""
