"""Inputs and comparisons that the tests share."""

import re
import runpy
from operator import attrgetter
from pathlib import Path
from typing import Any

import numpy as np
from numpy.typing import NDArray

import imf_math
from imf_math._plan import Loop

Array = NDArray[Any]
EDGES = [0.0, -0.0, 1.0, -1.0, 0.5, 2.0, -2.5, np.inf, -np.inf, np.nan, 1e-40, 1e-310, 1e30, -100.5]


def ufunc(name: str) -> Any:
    return attrgetter(name)(imf_math)


def sample(dtype: str, count: int, rng: np.random.Generator) -> Array:
    """Edges and ordinary values, in a random order."""
    if dtype == "bool" or "int" in dtype:
        return rng.integers(0 if dtype[0] in "bu" else -9, 2 if dtype == "bool" else 9, count).astype(dtype)
    if dtype.startswith("complex"):
        return rng.normal(0, 2, (count, 2)).view(np.complex128).ravel().astype(dtype)
    values = np.concatenate([EDGES, rng.normal(0, 1, count) * rng.choice([0.3, 1, 5], count)])[:count]
    with np.errstate(all="ignore"):
        return rng.permutation(values).astype(dtype)


def arguments(loop: Loop, count: int) -> list[Array]:
    rng = np.random.default_rng(1)
    return [sample(dtype, count, rng) for dtype in loop.inputs]


def results(name: str, inputs: list[Array]) -> tuple[Array, ...]:
    found = ufunc(name)(*inputs)
    return found if isinstance(found, tuple) else (found,)


def assert_same(found: Array, expected: Array, what: object = "") -> None:
    """The same dtype and bits, but any NaN stands for another."""
    assert (found.dtype, found.shape) == (expected.dtype, expected.shape), what
    with np.errstate(invalid="ignore"):
        is_number = (found == found) | (expected == expected)
    assert found[is_number].tobytes() == expected[is_number].tobytes(), what


def manual() -> dict[str, str]:
    """The samples of docs/python.md, by the file that the first line of each names."""
    text = (Path(__file__).parents[3] / "docs/python.md").read_text()
    return {name: code for code, name in re.findall(r"(?s)```python\n(# (\w+\.py)\n.*?)```", text)}


def run_sample(name: str, folder: Path) -> None:
    (folder / name).write_text(manual()[name])
    runpy.run_path(str(folder / name), run_name="__main__")


# These need a large client, so `./dev triton` runs them.
CLIENTS_SAMPLES = ("kernel.py", "tensors.py")
