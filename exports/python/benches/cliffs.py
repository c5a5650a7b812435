"""Searches the installed `imf_math` for cliffs: classes of input on which a loop is much slower than on typical ones.

Each float argument in turn takes each class, while the others stay typical. With no name, it tries every ufunc.
"""

import argparse
import timeit
from collections.abc import Iterator
from functools import partial
from itertools import pairwise
from operator import attrgetter
from typing import Any, NamedTuple

import numpy as np
from ufuncs import peer, typical

import imf_math
from imf_math._plan import Loop
from imf_math._ufuncs import PLAN

ELEMENTS = 16384
FLOATS = ("float32", "float64", "complex64", "complex128")
DECADES = (1e-30, 1e-8, 1e-3, 0.1, 1, 10, 100, 1e3, 1e5, 1e9, 1e18)
ORDERS = (2, 32, 256, 1024, 4096, 32768, 1_000_000)

# A class is a cliff if it takes more than this many times the typical time.
STEEPEST = 8
# Times that differ by less than this factor are alike.
NOISE = 1.2


class Timing(NamedTuple):
    """Nanoseconds for each element."""

    loop: str
    inputs: str
    ours: float
    usual: float
    theirs: float


def classes(rng: np.random.Generator, dtype: str) -> Iterator[tuple[str, Any]]:
    """Each class's name and values. Both parts of a complex number are of the class."""
    limits = np.finfo(dtype)

    def values(real: Any, imaginary: Any) -> Any:
        parts = np.stack([real, imaginary], axis=-1).astype(limits.dtype)
        return parts.view(dtype)[:, 0] if dtype.startswith("complex") else parts[:, 0].copy()

    ends = (float(limits.smallest_subnormal), float(limits.smallest_normal), *DECADES, float(limits.max) / 2)
    for low, high in pairwise(ends):
        magnitudes = np.exp(rng.uniform(np.log(low), np.log(high), (2, ELEMENTS)))
        yield f"{low:.0e} to {high:.0e}", values(*magnitudes)
        yield f"{-high:.0e} to {-low:.0e}", values(*-magnitudes)
    yield "whole numbers", values(*rng.integers(-20, 21, (2, ELEMENTS)))
    for special in 0.0, np.inf, -np.inf, np.nan:
        yield str(special), values(*np.full((2, ELEMENTS), special))


def cases(rng: np.random.Generator, name: str, loop: Loop, usual: list[Any]) -> Iterator[tuple[str, list[Any]]]:
    for position, dtype in enumerate(loop.inputs):
        for label, values in classes(rng, dtype) if dtype in FLOATS else ():
            yield f"argument {position + 1}: {label}", [*usual[:position], values, *usual[position + 1 :]]
    for order in ORDERS if name in ("jn", "yn") else ():
        for low, high in (0.5, 0.95), (0.95, 1.05), (1.05, 4):
            near = (order * rng.uniform(low, high, ELEMENTS // 64)).astype(loop.inputs[1])
            yield f"order {order}, at {low} to {high} times that", [np.full(near.shape, order, np.int32), near]


def nanoseconds(ufunc: Any, arguments: list[Any]) -> float:
    timer = timeit.Timer(partial(ufunc, *arguments, out=ufunc(*arguments)))
    return min(timer.repeat(3, 1)) * 1e9 / len(arguments[0])


def search(rng: np.random.Generator, name: str, loop: Loop) -> Iterator[Timing]:
    ours, found = attrgetter(name)(imf_math), peer(name.removeprefix("complex."))
    usual = [typical(rng, name, dtype, ELEMENTS) for dtype in loop.inputs]
    usual_time = nanoseconds(ours, usual)
    for label, arguments in cases(rng, name, loop, usual):
        theirs = nanoseconds(found[1], arguments) if found else np.inf
        yield Timing(loop.row.name, label, nanoseconds(ours, arguments), usual_time, theirs)


def show(title: str, timings: list[Timing], loops: int) -> None:
    """The slowest of these classes for each loop."""
    worst = {timing.loop: timing for timing in sorted(timings, key=attrgetter("ours"))}
    print(f"\n{title}: {len(worst)} of {loops} loops.\n")
    print("| loop | inputs | ns | typical | NumPy or SciPy |\n|---|---|---|---|---|")
    for loop, inputs, *times in sorted(worst.values(), key=attrgetter("ours"), reverse=True):
        print(f"| {loop} | {inputs} |", *(f"{time:.1f} |" if time < np.inf else "- |" for time in times))


def main() -> None:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("names", nargs="*", metavar="UFUNC")
    names = parser.parse_args().names or list(PLAN)
    if unknown := [name for name in names if name not in PLAN]:
        parser.error(f"no such ufunc: {', '.join(unknown)}")
    rng = np.random.default_rng(0)
    loops = {
        loop.row.name: (name, loop)
        for name in names
        for loop in PLAN[name]
        if loop.row.group != "numpy" and set(FLOATS) & set(loop.inputs) and set(loop.inputs) <= {*FLOATS, "int32"}
    }
    with np.errstate(all="ignore"):
        timings = [timing for name, loop in loops.values() for timing in search(rng, name, loop)]
    steep = [timing for timing in timings if timing.ours > STEEPEST * timing.usual]
    show(f"Over {STEEPEST} times the typical time", steep, len(loops))
    compared = len({timing.loop for timing in timings if timing.theirs < np.inf})
    show(
        f"Over {NOISE} times NumPy's or SciPy's",
        [timing for timing in timings if timing.ours > NOISE * timing.theirs],
        compared,
    )


if __name__ == "__main__":
    main()
