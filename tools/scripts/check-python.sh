#!/usr/bin/env bash
# Checks the Python package's types and runs its tests, on what Cargo's tests have built. `./dev test` runs this.
set -euo pipefail
cd "$(dirname "$0")/../.."
staged=$PWD/target/tmp/exports
python exports/python/backend/stage.py target/debug "$staged"

# The sources first, and then their users against the generated stubs.
mypy exports/python/{imf_math,backend} tests/exports
MYPYPATH=$staged:exports/python/backend mypy --cache-dir .mypy_cache/staged exports/python/{tests,clients,benches}
PYTHONPATH=$staged:exports/python/backend PATH=$PWD/target/debug:$PATH pytest --quiet exports/python/tests "$@"
