"""The build backend, on a project that compiles at once."""

import re
import subprocess
from pathlib import Path

import maturin
import pytest

from imf_backend import tagged


def test_a_wheels_tag_names_the_glibc_that_it_needs(monkeypatch: pytest.MonkeyPatch, tmp_path: Path) -> None:
    monkeypatch.chdir(tmp_path)
    monkeypatch.setenv("CARGO_TARGET_DIR", "target")
    subprocess.run(["cargo", "init", "--quiet", "--vcs", "none", "--name", "tiny"], check=True)
    Path("pyproject.toml").write_text('[build-system]\nrequires = ["maturin"]\nbuild-backend = "maturin"\n')
    wheel = maturin.build_wheel(".", tagged(None))
    versions = re.findall(rb"GLIBC_2\.(\d+)", Path("target/release/tiny").read_bytes())
    tag = re.search(r"-manylinux_2_(\d+)_", wheel)
    assert tag and int(tag[1]) >= max(map(int, versions)), wheel
    assert "-linux_" in maturin.build_wheel(".", tagged({"build-args": "--compatibility off"}))
