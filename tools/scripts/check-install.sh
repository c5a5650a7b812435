#!/usr/bin/env bash
# Tries the ways in which people get the project, from an empty folder. Takes minutes: `./dev exec tools/scripts/check-install.sh`.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"

cargo package --quiet --manifest-path "$checkout/Cargo.toml" --target-dir packaging \
    -p imf-cuda-oxide-markers -p imf-sfu-tables -p imf-math -p ptx-build -p ptx-sim -p ptx-launch -p imf-catalogue \
    -p imf-scalars -p imf-forms -p device-host
for crate in imf-cuda-oxide-markers imf-sfu-tables imf-math ptx-build ptx-sim ptx-launch; do
    mkdir -p "unpacked/$crate"
    tar --extract --strip-components=1 --directory "unpacked/$crate" --file packaging/package/"$crate"-*.crate
done
# A packaged crate looks for the others in the registry.
mkdir -p packaged/.cargo
for crate in imf-cuda-oxide-markers imf-sfu-tables ptx-sim; do
    echo "patch.crates-io.$crate.path = \"$work/unpacked/$crate\"" >>packaged/.cargo/config.toml
done

# guide FOLDER SED-SCRIPT: runs the kernel guide's project, with its dependencies rewritten.
guide() {
    mkdir -p "$1"/{src,kernels/src}
    sed -E "$2" "$checkout/docs/kernels.md" |
        awk -v folder="$1" '/^```/ { file = ""; if (/toml|ignore/) { getline; file = folder "/" $2 } } file { print >file }'
    (cd "$1" && cargo run --quiet)
}
guide packaged "s|/imf/imf\"|/imf/imf-math\"|; s|\"[./]*/imf/|\"$work/unpacked/|"
guide cloned "s|path = \"[./]*/imf/[a-z-]*\"|git = \"file://$checkout\"|"

cargo new --quiet --vcs none small
cargo add --quiet --manifest-path small/Cargo.toml --git "file://$checkout" imf-math
echo 'fn main() { let mut x = [imf::sin(1.0); 99]; imf::slice::in_place::erf(&mut x); println!("{}", x[0]) }' >small/src/main.rs
SECONDS=0
cargo run --quiet --release --manifest-path small/Cargo.toml
echo "a small program's release build took $SECONDS s"

env -u IMF_PTX_ONLY cargo install --quiet --locked --root installed --git "file://$checkout" imf-lab
installed/bin/imf-lab accuracy --on host,sim expf
