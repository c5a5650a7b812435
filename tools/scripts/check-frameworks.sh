#!/usr/bin/env bash
# Tests the Python package with Triton, PyTorch and JAX, on what Cargo's tests have built. `./dev triton` runs this.
set -euo pipefail
cd "$(dirname "$0")/../.."
# shellcheck source=tools/scripts/setup.sh
source tools/scripts/setup.sh

# PyPI's PyTorch brings gigabytes of CUDA, and a Triton of its own.
pytorch='pytorch-cpu=2.13.0'
requirements=(tools/scripts/requirements-{tensors,triton}.txt)
clients=$tools/clients-$(cat - "${requirements[@]}" <<<"$pytorch" | cksum | cut -d' ' -f1)
if [[ ! -e $clients/installed ]]; then
    installing "PyTorch, JAX and Triton in $tools"
    command -v micromamba >/dev/null || fail "install micromamba, which fetches PyTorch"
    micromamba create --quiet --yes --prefix "$clients" --channel conda-forge python=3.12 pip "$pytorch" >&2
    "$clients/bin/pip" install --quiet --no-compile "${requirements[@]/#/--requirement=}" >&2
    touch "$clients/installed"
fi

staged=$PWD/target/tmp/exports
python exports/python/backend/stage.py "${1:-target/debug}" "$staged"
PYTHONPATH=$staged:exports/python/tests "$clients/bin/python" -m pytest --quiet exports/python/clients
