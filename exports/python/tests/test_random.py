"""The generator gives Rust's numbers, by NumPy's methods."""

import pickle
from typing import Any

import numpy as np
import pytest
from samples import Array, assert_same

import imf_math
from imf_math.random import Generator

COUNT = 20_000
# Each method's arguments, and the mean and the variance that they give.
MOMENTS = {
    "random": ((), 1 / 2, 1 / 12),
    "uniform": ((-1, 5), 2, 3),
    "standard_normal": ((), 0, 1),
    "normal": ((3, 2), 3, 4),
    "standard_exponential": ((), 1, 1),
    "exponential": ((3,), 3, 9),
    "gumbel": ((1, 2), 1 + 2 * np.euler_gamma, 4 * np.pi**2 / 6),
    "standard_gamma": ((0.5,), 0.5, 0.5),
    "gamma": ((4, 2), 8, 16),
    "poisson": ((40.5,), 40.5, 40.5),
    "integers": ((-3, 7), 1.5, 99 / 12),
}


def words(generator: Generator, dtype: str, count: int) -> Array:
    return np.asarray(generator.integers(0, np.iinfo(dtype).max, count, dtype, endpoint=True))


def test_the_words_are_philoxs() -> None:
    assert words(Generator(0), "uint32", 4).tolist() == [0x6627E8D5, 0xE169C58D, 0xBC57AC4C, 0x9B00DBD8]
    assert_same(words(Generator(5), "uint64", 50).view(np.uint32), words(Generator(5), "uint32", 100))


@pytest.mark.parametrize(("dtype", "word"), [("float32", "uint32"), ("float64", "uint64")])
def test_a_variate_is_the_quantile_of_its_word(dtype: str, word: str) -> None:
    for method, name in ("random", "uniform"), *((name, name) for name in ("normal", "exponential", "gumbel")):
        found = getattr(Generator(7), method)(size=100, dtype=dtype)
        assert_same(found, getattr(imf_math.random, name)(words(Generator(7), word, 100)))


@pytest.mark.parametrize("method", MOMENTS)
def test_each_method_has_its_moments_and_can_be_drawn_in_parts(method: str) -> None:
    arguments, mean, variance = MOMENTS[method]
    whole, part = Generator(1), Generator(1, first=777)
    for dtype in [{}] if method == "poisson" else [{}, {"dtype": "int32" if method == "integers" else "float32"}]:
        x = getattr(whole, method)(*arguments, size=(2, COUNT // 2), **dtype).ravel()
        assert x.dtype == dtype.get("dtype", "int64" if method in ("poisson", "integers") else "float64")
        assert abs(x.mean() - mean) < 4 * (variance / COUNT) ** 0.5 and x.var() == pytest.approx(variance, rel=0.1)
        assert_same(getattr(part, method)(*arguments, size=99, **dtype), x[777:876])
    assert getattr(Generator(1), method)(*arguments) == getattr(Generator(1), method)(*arguments, size=1)[0]


def test_each_draw_takes_the_next_stream() -> None:
    generator = Generator(2**64 - 1)
    first, saved = generator.random(COUNT), pickle.dumps(generator)
    second = generator.random(COUNT)
    assert abs(np.corrcoef(first, second)[0, 1]) < 4 / COUNT**0.5
    assert_same(pickle.loads(saved).random(COUNT), second)
    generator.stream = 0
    assert_same(generator.random(COUNT), first)


def test_locations_and_scales_broadcast() -> None:
    loc, scale = np.array([[0.1], [5]]), [1, 0, 0.3]
    assert_same(Generator(3).normal(loc, scale), loc + scale * Generator(3).standard_normal((2, 3)))


@pytest.mark.parametrize(
    "dtype", ["float16", "bfloat16", "float8_e4m3fn", "float8_e5m2", "float6_e2m3fn", "float6_e3m2fn", "float4_e2m1fn"]
)
def test_stochastic_rounding_follows_the_words(dtype: str) -> None:
    low = np.ones(1, dtype)
    high = (low.view(f"u{low.itemsize}") + 1).view(dtype)
    x = np.full((10, 20), 0.75 + 0.25 * float(high[0]), np.float32)
    expected = np.where(words(Generator(4), "uint32", 200).reshape(x.shape) >= 3 << 30, high, low)
    assert_same(Generator(4).round_stochastically(x, dtype), expected)


def test_mistakes_are_named() -> None:
    generator: Any = Generator(0)
    cases: list[tuple[Any, str]] = [
        (lambda: Generator(-1), r"from 0 to 2\^64"),
        (lambda: generator.random(3, np.float16), "float32 or float64, not float16"),
        (lambda: generator.normal(0, -1), "must not be negative"),
        (lambda: generator.normal([1, 2], size=3), "broadcast"),
        (lambda: generator.uniform(2, 1), "below its low"),
        (lambda: generator.gamma(0), "shape must be positive"),
        (lambda: generator.gamma([1, 2]), "one number"),
        (lambda: generator.poisson(np.nan), "mean must be between"),
        (lambda: generator.integers(0), "are none"),
        (lambda: generator.integers(2**31 + 1, dtype=np.int32), "not all in int32"),
        (lambda: generator.integers(5, dtype=np.int8), "32 or 64 bits"),
        (lambda: generator.round_stochastically([0.1], np.float16), "round float64 twice"),
        (lambda: generator.round_stochastically(np.float32(1), np.float32), "16 bits or fewer"),
    ]
    for call, cause in cases:
        with pytest.raises((TypeError, ValueError), match=cause):
            call()
