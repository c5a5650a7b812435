"""Rows along any axis, beside exact arithmetic."""

from collections.abc import Callable
from fractions import Fraction
from typing import Any

import numpy as np
import pytest
from samples import Array, assert_same

from imf_math import Sum, rows

LIKE_NUMPYS: dict[str, Callable[..., Any]] = {
    "sum": np.sum,
    "mean": np.mean,
    "mean_square": lambda x, **options: np.mean(x * x, **options),
    "variance": np.var,
    "log_sum_exp": lambda x, **options: np.log(np.sum(np.exp(x), **options)),
    "least": np.min,
    "greatest": np.max,
}


def values(dtype: str, *shape: int) -> Array:
    return np.random.default_rng(0).normal(2, 3, shape).astype(dtype)


@pytest.mark.parametrize("axis", [-1, 0, 1, (2, 0), None, ()])
@pytest.mark.parametrize(("dtype", "result"), [("bfloat16", "f4"), ("f4", "f4"), (">f8", "f8"), ("i2", "f8")])
def test_each_function_follows_its_axes(dtype: str, result: str, axis: rows.Axis) -> None:
    x = values(dtype, 5, 70, 3)[::-1]
    wide = x.astype(np.longdouble)

    def check(found: Any, expected: Any) -> None:
        assert (found.dtype, found.shape) == (result, expected.shape)
        tolerance = 32 * np.finfo(result).eps
        np.testing.assert_allclose(found, expected, rtol=tolerance, atol=tolerance / 100)

    for name, function in LIKE_NUMPYS.items():
        for keepdims in False, True:
            check(getattr(rows, name)(x, axis, keepdims=keepdims), function(wide, axis=axis, keepdims=keepdims))
    check(rows.softmax(x, axis), np.exp(wide) / np.exp(wide).sum(axis, keepdims=True))
    check(rows.dot(x, x[0], axis), (wide * wide[0]).sum(axis))
    if not isinstance(axis, tuple):
        assert_same(np.asarray(rows.argmax(x, axis)), np.asarray(wide.argmax(axis)))


@pytest.mark.parametrize("name", LIKE_NUMPYS)
def test_no_order_or_batch_changes_a_result(name: str) -> None:
    x, function = values("float32", 3, 50_257), getattr(rows, name)
    shuffled = np.random.default_rng(1).permuted(x, axis=1)
    assert_same(function(x), np.array([function(row) for row in shuffled]))


def test_sums_and_products_are_exact() -> None:
    x, y = values("float64", 2, 100)
    x, y = np.append(x, [1e200, 1e200]), np.append(y, [1e200, -1e200])
    exact = float(sum(Fraction(a) * Fraction(b) for a, b in zip(x, y, strict=True)))
    assert rows.dot(x, y) == exact == Sum().add_products(x[:101], y[:101]).add_products(x[101], y[101]).value()
    assert rows.sum([1e300, 0.1, -1e300]) == 0.1


def test_empty_rows_and_nans_have_their_results() -> None:
    empty, nans = np.zeros((2, 0)), np.array([[np.nan, 1, 3, 3], [np.nan] * 4])
    assert rows.sum(empty).tolist() == [0, 0] and np.isnan(rows.mean(empty)).all()
    assert rows.softmax(empty).shape == (2, 0) and rows.variance(empty, 0).shape == (0,)
    assert_same(rows.greatest(nans), np.array([3, np.nan]))
    assert rows.argmax(nans[0]) == 2
    with pytest.raises(ValueError, match="no number"):
        rows.argmax(nans)
    with pytest.raises(TypeError, match="not complex128"):
        rows.sum([1j])
    with pytest.raises(np.exceptions.AxisError):
        rows.sum(nans, 2)
