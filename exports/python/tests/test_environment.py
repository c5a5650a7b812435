"""Another library may leave the thread rounding otherwise, or flushing subnormals."""

import ctypes
from collections.abc import Callable, Iterator
from contextlib import contextmanager
from typing import Any

import numpy as np
import pytest
from samples import arguments, assert_same, results

import imf_math
from imf_math._ufuncs import PLAN

LIBM = ctypes.CDLL("libm.so.6")

# Bits of x86-64's MXCSR, which is the last word of glibc's `fenv_t`.
ENVIRONMENTS = {"down": 1 << 13, "up": 2 << 13, "toward zero": 3 << 13, "flushing": 1 << 15 | 1 << 6}
FLAGS = 0x3F
each_environment = pytest.mark.parametrize("environment", ENVIRONMENTS)


def current() -> Any:
    state = (ctypes.c_uint32 * 8)()
    assert LIBM.fegetenv(state) == 0
    return state


@contextmanager
def under(environment: str) -> Iterator[None]:
    usual, unusual = current(), current()
    unusual[7] |= ENVIRONMENTS[environment]
    assert LIBM.fesetenv(unusual) == 0
    try:
        yield
        assert current()[7] | FLAGS == unusual[7] | FLAGS
    finally:
        LIBM.fesetenv(usual)


@each_environment
def test_the_check_names_the_cause(environment: str) -> None:
    imf_math.check_environment()
    with under(environment), pytest.raises(FloatingPointError, match="flushes" if environment[0] == "f" else "nearest"):
        imf_math.check_environment()


def test_every_loop_gives_the_usual_bits() -> None:
    calls = [(name, arguments(loop, 30)) for name, loops in PLAN.items() for loop in loops if loop.row.group != "numpy"]
    usual = [results(*call) for call in calls]
    for environment in ENVIRONMENTS:
        with under(environment):
            found = [results(*call) for call in calls]
        for (name, _), ys, wanted in zip(calls, found, usual, strict=True):
            assert [y.tobytes() for y in ys] == [y.tobytes() for y in wanted], (name, environment)


@each_environment
def test_numpys_casts_around_a_loop_give_the_usual_bits(environment: str) -> None:
    tiny, large, wide = np.array([1e-40, 3e-41, 0], "f4"), np.array([2**53 + 1, 2**53 + 3]), np.array([1e-45, 0.1, 0.7])

    def at() -> Any:
        x = np.zeros(3)
        imf_math.hypot.at(x, [0, 1, 2], tiny)
        return x

    calls: list[Callable[[], Any]] = [
        lambda: np.array([imf_math.fmax(tiny, scalar) for scalar in (2e-40, 0.1, 0.7)]),
        lambda: imf_math.fmax(tiny, wide),
        lambda: imf_math.fabs(large),
        lambda: imf_math.fabs(wide, out=np.empty(3, np.float32)),
        lambda: imf_math.hypot.outer(tiny, wide),
        lambda: imf_math.hypot.reduce(tiny, dtype=np.float64),
        lambda: imf_math.hypot.accumulate(tiny, dtype=np.float64),
        lambda: imf_math.hypot.reduceat(tiny, [0, 2], dtype=np.float64),
        lambda: imf_math.ulp_error("sqrt", tiny, imf_math.sqrt(tiny)),
        at,
        lambda: imf_math.Sum().add(tiny).add_products(wide, 0.3).value(),
        lambda: imf_math.rows.softmax(wide),
        lambda: imf_math.rows.mean(tiny),
        lambda: imf_math.rows.sum(large),
        lambda: imf_math.block.dequantize(imf_math.block.quantize(tiny, "nvfp4")),
        lambda: imf_math.random.Generator(1).uniform(0.1, 0.7, 9, np.float32),
        lambda: imf_math.random.Generator(1).standard_gamma(0.1, 9, np.float32),
        lambda: imf_math.simulator.evaluate_cuda("x * 0.7 + y", wide, tiny),
    ]
    with under(environment):
        found = [call() for call in calls]
    for index, (y, call) in enumerate(zip(found, calls, strict=True)):
        assert_same(np.asarray(y), np.asarray(call()), index)


@each_environment
def test_an_error_restores_the_environment_too(environment: str) -> None:
    with under(environment), pytest.raises(OverflowError):
        imf_math.jn(np.array([2**40]), 1.0)
