"""The build backend: maturin's wheel, and in it the stubs and the bitcode libraries, which `imf-dist` helps to make."""

import base64
import hashlib
import os
import re
import runpy
import shutil
import subprocess
import sys
import tempfile
import zipfile
from collections import defaultdict
from pathlib import Path, PurePosixPath
from typing import Any

import maturin
from maturin import build_sdist as build_sdist
from maturin import get_requires_for_build_sdist as get_requires_for_build_sdist
from maturin import get_requires_for_build_wheel as get_requires_for_build_wheel

PACKAGE = Path(__file__).resolve().parents[1] / "imf_math"
ROOT = PACKAGE.parents[2]
BITCODE = "libdevice.10.bc"
LIBRARIES = (BITCODE, f"cr/{BITCODE}")


def build_wheel(wheel_directory: str, config_settings: Any = None, metadata_directory: str | None = None) -> str:
    name: str = maturin.build_wheel(wheel_directory, tagged(config_settings), metadata_directory)
    rows = subprocess.run(_imf_dist("rows"), check=True, stdout=subprocess.PIPE, text=True).stdout
    _add_to_wheel(Path(wheel_directory, name), stubs(rows) | _bitcode())
    return name


def tagged(config_settings: Any) -> dict[str, Any]:
    """Under pip, maturin tags a wheel for any Linux. A bare `--compatibility` has it name the glibc that is needed."""
    arguments = maturin.get_maturin_pep517_args(config_settings)
    is_chosen = any(argument.startswith(("--compatibility", "--manylinux")) for argument in arguments)
    return {
        **(config_settings or {}),
        "maturin.build-args": ([] if is_chosen else ["--compatibility"]) + arguments,
    }


def stubs(rows: str) -> dict[str, bytes]:
    """Each module's stub, by its path in the package."""
    # The package itself cannot be imported before it is built.
    planner = runpy.run_path(str(PACKAGE / "_plan.py"))
    imports: dict[PurePosixPath, set[str]] = defaultdict(set)
    names: dict[PurePosixPath, list[str]] = defaultdict(list)
    for name in [*planner["plan"](rows), *planner["ALIASES"]]:
        path = PurePosixPath(*name.split("."))
        names[path.parent].append(f"{path.name}: numpy.ufunc\n")
        for module in path.parents[:-1]:
            imports[module.parent].add(f"from . import {module.name} as {module.name}\n")

    def stub(module: PurePosixPath) -> bytes:
        # What a module exports besides its ufuncs, it imports under the same name.
        source = PACKAGE / module / "__init__.py"
        exports = re.findall(r"(?m)^from \S+ import \w+ as \w+\n", source.read_text() if source.exists() else "")
        version = "" if module.name else "__version__: str\n"
        lines = ["import numpy\n\n", *sorted({*imports[module], *exports}), version, *sorted(names[module])]
        return "".join(lines).encode()

    return {str(module / "__init__.pyi"): stub(module) for module in {*names, *imports}}


def _imf_dist(*arguments: str) -> list[str]:
    return ["cargo", "run", "--quiet", "--manifest-path", str(ROOT / "exports/dist/Cargo.toml"), "--", *arguments]


def libraries(folder: str | Path) -> dict[str, bytes]:
    """What `bitcode.sh` has left in a folder, by its path there and in the package."""
    return {path: Path(folder, path).read_bytes() for path in LIBRARIES}


def _bitcode() -> dict[str, bytes]:
    """The libraries; or, where their tools cannot be had, the reason, which `libdevice_path` then gives."""
    if built := os.environ.get("IMF_BITCODE_FOLDER"):
        return libraries(built)
    if not shutil.which("bash"):
        reason = "bash was not found\n"
    else:
        with tempfile.TemporaryDirectory() as folder:
            command = ["bash", str(ROOT / "tools/scripts/bitcode.sh"), folder]
            run = subprocess.run(command, stderr=subprocess.PIPE, text=True, check=False)
            if run.returncode == 0:
                return libraries(folder)
        reason = run.stderr
    print(f"warning: the wheel will lack {BITCODE}:\n{reason}", file=sys.stderr)
    return {str(Path(BITCODE).with_suffix(".log")): reason.encode()}


def _add_to_wheel(wheel: Path, files: dict[str, bytes]) -> None:
    with zipfile.ZipFile(wheel) as archive:
        old = [(entry, archive.read(entry)) for entry in archive.infolist()]
    new, record = {f"{PACKAGE.name}/{path}": data for path, data in sorted(files.items())}, ""
    with zipfile.ZipFile(wheel, "w") as archive:
        for path, data in new.items():
            entry = zipfile.ZipInfo(path)
            entry.external_attr = 0o100644 << 16
            archive.writestr(entry, data, zipfile.ZIP_DEFLATED)
            digest = base64.urlsafe_b64encode(hashlib.sha256(data).digest()).rstrip(b"=").decode()
            record += f"{path},sha256={digest},{len(data)}\n"
        for entry, data in old:
            archive.writestr(entry, record.encode() + data if entry.filename.endswith(".dist-info/RECORD") else data)
