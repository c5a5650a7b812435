#!/usr/bin/env bash
# Follows the manual's pages for C, Python and OpenCL from an empty folder, with what `./dev dist` has built, and runs the benchmark.
# `./dev exec tools/scripts/check-dist.sh [SOURCE]` installs SOURCE instead of the wheel: a checkout, or a git+ URL.
set -euo pipefail
checkout=$(cd "$(dirname "$0")/../.." && pwd)
package=${1:-$(echo "$checkout"/dist/*.whl)}
[[ -e $package ]] && package=$(realpath "$package")
work=$(mktemp -d)
trap 'rm -rf "$work"' EXIT
cd "$work"
ln -s "$checkout/dist" dist
python3 -m venv environment
PATH=$work/environment/bin:$PATH
pip install --quiet "$package" "$checkout/exports/judge" scipy cuda-pathfinder pyopencl --requirement "$checkout/tools/scripts/requirements-triton.txt"

# A sample's first line names its file.
awk '/^```/ { file = ""; if (/^```(c|cpp|python|sh)$/) { getline; if ($2 ~ /^[a-z_]+\.[a-z]+$/) file = $2 } }
    file { print >file }' "$checkout"/docs/{other-languages,python,sycl}.md
bash -e host.sh
bash -e device.sh
sed 's|dist/libdevice|dist/cr/libdevice|' device.sh | bash -e
c++ "$checkout/tests/exports/namespace.cpp" -I dist -isystem "$CUDA_HOME/include" dist/libimf.a -o namespace
./namespace
pip install --quiet cuda-core cuda-bindings --constraint "$checkout/tools/scripts/requirements-clients.txt"
python link.py
nvdisasm linked.cubin >linked.sass
if grep -w CALL linked.sass; then echo "imf::exp was not inlined" >&2 && exit 1; fi
for sample in arrays errors whole simulated kernel; do python "$sample.py"; done
OCL_ICD_VENDORS=$IMF_POCL/etc/OpenCL/vendors python opencl.py </dev/null
python -c 'import imf_math; print(imf_math.libdevice_path(), imf_math.libdevice_path("cr"))'
python "$checkout/exports/python/benches/ufuncs.py"
