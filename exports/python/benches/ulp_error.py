"""`ulp_error.py [ELEMENTS]` prints the processor time that `ulp_error` takes for an element, summed over the cores."""

import sys
import time
from typing import Any

import numpy as np

import imf_math

# What is judged, and the ufunc that gives the results. The arguments are normally distributed.
CASES: dict[str, Any] = {
    "exp": imf_math.exp,
    "sin": imf_math.sin,
    "tanh": imf_math.tanh,
    "erfc": imf_math.erfc,
    "lgamma": imf_math.lgamma,
    "digamma": imf_math.digamma,
    "gelu": imf_math.nn.gelu,
    "x*erfc(-x/sqrt(2))/2": imf_math.nn.gelu,
    "atan2": imf_math.atan2,
    "x/(1+exp(-x))*y": lambda x, y: imf_math.nn.silu(x) * y,
}


def microseconds(function: str, dtype: str, count: int, screen: bool) -> float:
    ufunc = CASES[function]
    arguments = np.random.default_rng(0).normal(0, 2, (getattr(ufunc, "nin", 2), count)).astype(dtype)
    results, start = ufunc(*arguments), time.process_time()
    imf_math.ulp_error(function, *arguments, results, screen=screen)
    return (time.process_time() - start) / count * 1e6


def main(count: int) -> None:
    imf_math.ulp_error("exp", 0.0, 1.0)
    print(f"µs for each of {count} elements\n{'':24}float16  float32  float64  float64, screen=False")
    for function in CASES:
        times = [microseconds(function, dtype, count, True) for dtype in ("float16", "float32", "float64")]
        times.append(microseconds(function, "float64", min(count, 10_000), False))
        print(f"{function:22}" + "".join(f"{each:9.2f}" for each in times))


if __name__ == "__main__":
    main(int(sys.argv[1]) if sys.argv[1:] else 100_000)
