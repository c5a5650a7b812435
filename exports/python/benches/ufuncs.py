"""Times the installed `imf_math` beside NumPy and SciPy on contiguous arrays, and fails if it is slower in the mean."""

import argparse
import statistics
import sys
import timeit
from functools import partial
from operator import attrgetter
from typing import Any

import numpy as np
import scipy.special

import imf_math
from imf_math._plan import ALIASES
from imf_math._ufuncs import PLAN

WORST = 6
DTYPES = {"NumPy": ("float16", "float32", "float64", "complex64", "complex128"), "SciPy": ("float32", "float64")}

# The names of SciPy and NumPy, where they are not imf's.
OTHER_NAMES = {"tgamma": "gamma", "lgamma": "gammaln", "cdfnorm": "ndtr", "cdfnorminv": "ndtri", "nn.sigmoid": "expit"}
OTHER_NAMES |= {"lgamma_r": "gammaln", "mul": "multiply", "div": "divide", "jn": "jv", "yn": "yv"}
OTHER_NAMES |= {"logcdfnorm": "log_ndtr"}
OTHER_NAMES |= {name: alias for alias, name in ALIASES.items()}

# The other functions take arguments between 0.01 and 0.99, which are in every one's domain.
RANGES: dict[str, tuple[float, float]] = {"acosh": (1, 10)} | dict.fromkeys(
    "digamma lgamma lgamma_r tgamma i0 i0e i1 i1e k0 k1 j0 j1 y0 y1".split(), (0.1, 20)
)


def peer(name: str) -> tuple[str, Any] | None:
    """NumPy's ufunc for the same function, or else SciPy's."""
    for library, module in ("NumPy", np), ("SciPy", scipy.special):
        if isinstance(found := getattr(module, OTHER_NAMES.get(name, name), None), np.ufunc):
            return library, found
    return None


def typical(rng: np.random.Generator, name: str, dtype: str, elements: int) -> Any:
    low, high = (2.0, 6.0) if dtype == "int32" else RANGES.get(name, (0.01, 0.99))
    real, imaginary = rng.uniform(low, high, (2, elements))
    return (real + 1j * imaginary if dtype.startswith("complex") else real).astype(dtype)


def ratio(ours: Any, theirs: Any, arguments: list[Any]) -> float:
    """Each side's least time, from turns that alternate."""
    timers = [timeit.Timer(partial(ufunc, *arguments)) for ufunc in (ours, theirs)]
    calls, rounds = max(1, 30_000 // (len(arguments[0]) + 300)), 15 if len(arguments[0]) < 1_000_000 else 2
    turns = [[timer.timeit(calls) for timer in timers] for _ in range(rounds)]
    return min(turn[0] for turn in turns) / min(turn[1] for turn in turns)


def main() -> int:
    parser = argparse.ArgumentParser(description=__doc__)
    parser.add_argument("--elements", type=int, default=16384)
    elements, rng = parser.parse_args().elements, np.random.default_rng(0)
    ratios: dict[tuple[str, str], dict[str, float]] = {}
    for name, loops in PLAN.items():
        for loop in loops:
            dtype, found = loop.inputs[0], peer(name.removeprefix("complex."))
            is_ours = loop.row.group != "numpy" and set(loop.inputs) <= {dtype, "int32"}
            if found and is_ours and dtype in DTYPES[found[0]]:
                ours, arguments = (
                    attrgetter(name)(imf_math),
                    [typical(rng, name, each, elements) for each in loop.inputs],
                )
                times, theirs = ratios.setdefault((found[0], dtype), {}), found[1]
                ours_into, theirs_into = (partial(ufunc, out=ufunc(*arguments)) for ufunc in (ours, theirs))
                times[name.removeprefix("complex.")] = ratio(ours_into, theirs_into, arguments)
                if name in ("fmax", "fmin", "max", "min"):
                    times[f"{name}.reduce"] = ratio(ours.reduce, theirs.reduce, arguments[:1])
    print(f"NumPy {np.__version__}, SciPy {scipy.__version__}, {elements} elements\n")
    print("| imf's time over | dtype | functions | geometric mean | worst |\n|---|---|---|---|---|")
    for (library, dtype), times in sorted(ratios.items()):
        worst = ", ".join(
            f"{times[name]:.2f} ({name})" for name in sorted(times, key=lambda name: -times[name])[:WORST]
        )
        print(f"| {library}'s | {dtype} | {len(times)} | {statistics.geometric_mean(times.values()):.2f} | {worst} |")
    every = [each for times in ratios.values() for each in times.values()]
    print(f"| both | both | {len(every)} | {statistics.geometric_mean(every):.2f} | |")
    print("\n| imf's time over SciPy's | float32 | float64 |\n|---|---|---|")
    for name, double in ratios["SciPy", "float64"].items():
        print(f"| {name} | {ratios['SciPy', 'float32'][name]:.2f} | {double:.2f} |")
    return statistics.geometric_mean(every) > 1


if __name__ == "__main__":
    sys.exit(main())
