"""Arithmetic along an axis, with results that no order, layout or batch changes, and the bits of `imf::thread::Row`.

`axis` is by default the last; several, or `None` for all, make one row. Floats of up to 32 bits give `float32`, and
other real numbers `float64`.
"""

import math
from typing import Any, TypeAlias

import numpy as np
from numpy.lib.array_utils import normalize_axis_tuple
from numpy.typing import ArrayLike

from . import _native
from ._environment import in_default_environment
from ._tensors import Result, as_array, like, raw

__all__ = ["argmax", "dot", "greatest", "least", "log_sum_exp", "mean", "mean_square", "softmax", "sum", "variance"]

Axis: TypeAlias = int | tuple[int, ...] | None


def sum(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The exact sum, rounded once."""
    return _along("sum", (x,), axis, keepdims)


def dot(x: ArrayLike, y: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The exact sum of the exact products, rounded once. The arrays broadcast."""
    return _along("dot", (x, y), axis, keepdims)


def mean(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The mean, however the values cancel or their sum overflows. That of nothing is NaN."""
    return _along("mean", (x,), axis, keepdims)


def mean_square(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The mean of the squares."""
    return _along("mean_square", (x,), axis, keepdims)


def variance(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The mean of the squared distances from the mean, as NumPy's `var` with `ddof=0`."""
    return _along("variance", (x,), axis, keepdims)


def log_sum_exp(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The logarithm of the sum of the exponentials. Nothing overflows."""
    return _along("log_sum_exp", (x,), axis, keepdims)


def softmax(x: ArrayLike, axis: Axis = -1) -> Result:
    """Each value's exponential over the sum of its row's."""
    return _along("softmax", (x,), axis, False)


def least(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The least number. -0 is below +0, and NaNs are passed over; it is NaN if there is no number."""
    return _along("least", (x,), axis, keepdims)


def greatest(x: ArrayLike, axis: Axis = -1, *, keepdims: bool = False) -> Result:
    """The greatest number. +0 is above -0, and NaNs are passed over; it is NaN if there is no number."""
    return _along("greatest", (x,), axis, keepdims)


def argmax(x: ArrayLike, axis: int | None = -1, *, keepdims: bool = False) -> Result:
    """The least index of the `greatest`. A row without a number raises `ValueError`, as in NumPy's `nanargmax`."""
    return _along("argmax", (x,), axis, keepdims)


@in_default_environment
def _along(name: str, operands: tuple[Any, ...], axis: Axis, keepdims: bool) -> Result:
    arrays = np.broadcast_arrays(*map(as_array, operands))
    for array in arrays:
        if not np.can_cast(array.dtype, np.float64):
            raise TypeError(f"{name} takes real numbers of up to 64 bits, not {array.dtype}")
    is_single = all("float" in array.dtype.name and array.itemsize <= 4 for array in arrays)
    dtype, dimensions = "float32" if is_single else "float64", arrays[0].ndim
    axes = normalize_axis_tuple(tuple(range(dimensions)) if axis is None else axis, dimensions)
    last = tuple(range(dimensions - len(axes), dimensions))
    moved = [np.asarray(np.moveaxis(array, axes, last), dtype, order="C") for array in arrays]
    rows = moved[0].shape[: dimensions - len(axes)]
    result = np.empty(moved[0].shape if name == "softmax" else rows, np.int64 if name == "argmax" else dtype)
    _native.along_rows(name, dtype, math.prod(rows), (raw(moved[0]), raw(moved[-1]), raw(result)))
    if name == "argmax" and (result < 0).any():
        raise ValueError("argmax met a row that has no number")
    if name == "softmax":
        result = np.moveaxis(result, last, axes)
    return like(operands, (np.expand_dims(result, axes) if keepdims else result)[()])
