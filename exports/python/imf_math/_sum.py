"""The exact sum of terms that come in any order, and in any number of parts."""

from typing import Any, Self

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from . import _native
from ._environment import in_default_environment
from ._tensors import as_array, raw


class Sum:
    """`imf::Sum`: no order of adding or merging changes it, since it is exact until `value` rounds it.

    `state` has the bytes that Rust's has, so a kernel can merge into it. A sum can be copied and pickled.
    """

    def __init__(self, dtype: DTypeLike = np.float64) -> None:
        self.dtype: np.dtype[Any] = np.dtype(np.dtype(dtype).name)
        self.state: NDArray[np.uint64] = np.zeros(_native.sum_size(self.dtype.name) // 8, np.uint64)

    @in_default_environment
    def add(self, terms: ArrayLike) -> Self:
        """Adds every element. A Python number is rounded to the sum's dtype; an array must fit it."""
        self._update(terms=self._fitted(terms))
        return self

    @in_default_environment
    def add_products(self, x: ArrayLike, y: ArrayLike) -> Self:
        """Adds the exact product of each two elements. The arrays broadcast."""
        left, right = np.broadcast_arrays(self._fitted(x), self._fitted(y))
        self._update(x=left, y=right)
        return self

    @in_default_environment
    def merge(self, other: "Sum") -> Self:
        """Adds every term of another sum."""
        if not isinstance(other, Sum) or other.dtype != self.dtype:
            raise TypeError(f"only a Sum of {self.dtype} merges with this one, not {other!r}")
        self._update(others=other.state.copy())
        return self

    @in_default_environment
    def value(self) -> np.floating[Any]:
        """The exact sum, rounded to nearest. Any NaN, or both infinities, give NaN."""
        value = np.empty(1, self.dtype)
        self._update(value=value)
        result: np.floating[Any] = value[0]
        return result

    def __copy__(self) -> "Sum":
        return Sum(self.dtype).merge(self)

    def __repr__(self) -> str:
        return f"<Sum of {self.dtype}: {self.value()!s}>"

    def _fitted(self, terms: ArrayLike) -> NDArray[Any]:
        array = np.asarray(terms, self.dtype) if type(terms) in (int, float) else as_array(terms)
        if not np.can_cast(array.dtype, self.dtype):
            raise TypeError(f"a Sum of {self.dtype} would round terms of {array.dtype}: convert them first")
        return array.astype(self.dtype, copy=False)

    def _update(self, **arrays: NDArray[Any]) -> None:
        given = (raw(arrays.get(name, np.empty(0))) for name in ("terms", "x", "y", "others", "value"))
        _native.sum_update(self.dtype.name, [self.state.view(np.uint8), *given])
