# shellcheck shell=bash
# Every check, in the order that fails soonest. `dev` sources this after its set-up.

step() {
    printf '\n== %s (%d s)\n' "$1" "$SECONDS"
}

if [[ -n ${IMF_TEST_ONLY:-} ]]; then
    fail "IMF_TEST_ONLY is set, and would leave functions unchecked: unset it, or use ./dev exec cargo test"
fi

step "tools and targets"
need_package shellcheck command -v shellcheck
need_package clang command -v clang++
need_libclang
need_package gappa command -v gappa
need_package sollya command -v sollya
need_package qemu-user command -v qemu-aarch64
need_package gcc-aarch64-linux-gnu command -v aarch64-linux-gnu-gcc
need_package libc6-dev-arm64-cross test -e /usr/aarch64-linux-gnu/lib/crt1.o
need_target aarch64-unknown-linux-gnu std,panic_unwind
need_target thumbv8m.main-none-eabihf core
need_target wasm32-unknown-unknown core
need_target amdgcn-amd-amdhsa core -Ctarget-cpu=gfx900

step "formatting and scripts"
cargo fmt --all --check
cargo fmt --manifest-path benches/core-math/Cargo.toml --check
rustfmt --edition 2024 --check device-nvptx/cuda-oxide/src/lib.rs examples/cuda-oxide/src/main.rs tests/targets/cuda_oxide/roots.rs
shellcheck --external-sources dev .ci/run tools/scripts/*.sh
python=(tools exports/judge exports/python tests/exports)
ruff check "${python[@]}"
ruff format --check "${python[@]}"
mypy --strict --config-file tools/recipes/pyproject.toml tools/recipes tools/proofs

# lint_target TARGET ARGUMENTS...: a folder of its own keeps these flags from making the tests build again.
lint_target() {
    RUSTFLAGS="--sysroot=$PTX_BUILD_SYSROOT ${target_flags:-}" \
        cargo clippy --quiet --target-dir target/lint --target "$@" -- -D warnings
}

# shellcheck disable=SC2154 # need_mpfr sets it
workspace=(--workspace "${mpfr[@]}")

step "clippy"
cargo clippy --quiet "${workspace[@]}" --all-targets -- -D warnings
cargo clippy --quiet -p device-host --no-default-features "${mpfr[@]}" -- -D warnings
cargo clippy --quiet -p imf-math --release --tests -- -D warnings
cargo clippy --quiet -p imf-math --features portable -- -D warnings
cargo clippy --quiet -p imf-math --features cuda-oxide -- -D warnings
cargo clippy --quiet --locked --manifest-path benches/core-math/Cargo.toml --target-dir target/peers -- -D warnings
lint_target aarch64-unknown-linux-gnu -p imf-math
lint_target thumbv8m.main-none-eabihf -p imf-math
RUSTC_BOOTSTRAP=1 target_flags=-Ctarget-cpu=gfx942 lint_target amdgcn-amd-amdhsa -p imf-math
RUSTC_BOOTSTRAP=1 target_flags=-Ctarget-cpu=sm_90 lint_target nvptx64-nvidia-cuda -p imf-math -p device-nvptx -p '*-kernels' \
    -p imf-device
RUSTC_BOOTSTRAP=1 target_flags=-Ctarget-cpu=sm_90 lint_target nvptx64-nvidia-cuda -p device-nvptx --features timing
RUSTC_BOOTSTRAP=1 target_flags=-Ctarget-cpu=sm_90 lint_target nvptx64-nvidia-cuda -p imf-math -p imf-spirv

step "rustdoc"
RUSTDOCFLAGS="-D warnings" cargo doc --quiet "${workspace[@]}" --no-deps --lib --features imf-math/approx

step "generated files"
python -m unittest --quiet recipes.test_minimax
python -m recipes --check

step "proofs"
python -m proofs
python -m unittest --quiet proofs.test_proofs

step "tests"
cargo build --quiet "${workspace[@]}" --lib --bins --examples --tests
cargo test --quiet "${workspace[@]}"
target/debug/examples/fit_sfu --check
target/debug/imf-lab tables --check

step "the Python package"
tools/scripts/check-python.sh

step "examples"
for example in black-scholes complex intervals monte-carlo rms-norm softmax; do
    "target/debug/$example"
done
target/debug/examples/first_run expf fp16::hadd2

# shellcheck disable=SC2154 # `dev` sets it
if [[ -n $full ]]; then
    step "the slow tests"
    need_triton
    need_clients
    need_package rocm-device-libs test -e /usr/lib/x86_64-linux-gnu/amdgcn/bitcode/ocml.bc
    cargo test --quiet "${workspace[@]}" --tests -- --ignored --skip digests_of_all_inputs \
        --skip spirv::icpx --skip spirv::comparison
    tools/scripts/check-frameworks.sh
    cargo test --quiet --release -p imf-math --lib -- --ignored
    cargo test --quiet --release -p device-host "${mpfr[@]}" --test recordings -- --ignored

    step "what ./dev dist builds"
    ./dev dist
    tools/scripts/check-dist.sh

    step "the ways to install"
    tools/scripts/check-install.sh
fi

step "passed"
