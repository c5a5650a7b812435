"""Random arrays that a kernel can repeat, element by element."""

import operator
from collections.abc import Callable, Sequence
from dataclasses import KW_ONLY, dataclass, field
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import ArrayLike, DTypeLike, NDArray

from .. import _native
from .._environment import in_default_environment
from .._tensors import Result, as_array, like, raw

Size: TypeAlias = int | Sequence[int] | None


@dataclass
class Generator:
    """Philox4x32-10, with the methods of NumPy's `Generator`. Generators with different seeds are independent.

    Each draw takes the next stream, from 0. Its element i, in C's order, has the bits of Rust's
    `Generator::new(seed, stream).sample(distribution, first + i)`. So workers that differ only in `first` draw the
    parts of the same arrays. A location or a scale is applied in the result's dtype, and each operation is rounded.
    """

    seed: int
    _: KW_ONLY
    first: int = 0
    stream: int = field(default=0, init=False)
    """That of the next draw. Set it to repeat one, or to skip some."""

    def __post_init__(self) -> None:
        self._source()

    def random(self, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        """Uniform between 0 and 1, and never either."""
        return self._variates("uniform", size, dtype)

    def standard_normal(self, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        return self._variates("normal", size, dtype)

    def standard_exponential(self, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        return self._variates("exponential", size, dtype)

    def standard_gamma(self, shape: float, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        return self._variates("gamma", size, dtype, shape)

    @in_default_environment
    def uniform(
        self, low: ArrayLike = 0.0, high: ArrayLike = 1.0, size: Size = None, dtype: DTypeLike = np.float64
    ) -> Result:
        """`low + (high - low) * random()`, which may round to either end."""
        start, end = as_array(low).astype(dtype), as_array(high).astype(dtype)
        if not (start <= end).all():
            raise ValueError("uniform's high must not be below its low, and neither NaN")
        return like((low, high), self._scaled("uniform", start, end - start, size, dtype))

    def normal(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size = None, dtype: DTypeLike = np.float64
    ) -> Result:
        return self._scaled("normal", loc, scale, size, dtype)

    def gumbel(
        self, loc: ArrayLike = 0.0, scale: ArrayLike = 1.0, size: Size = None, dtype: DTypeLike = np.float64
    ) -> Result:
        return self._scaled("gumbel", loc, scale, size, dtype)

    def exponential(self, scale: ArrayLike = 1.0, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        return self._scaled("exponential", 0.0, scale, size, dtype)

    def gamma(self, shape: float, scale: ArrayLike = 1.0, size: Size = None, dtype: DTypeLike = np.float64) -> Result:
        return self._scaled("gamma", 0.0, scale, size, dtype, shape)

    def poisson(self, lam: float = 1.0, size: Size = None) -> Result:
        """Counts as `int64`, with a mean of up to 2^31."""
        return self._variates("poisson", size, np.uint32, lam).astype(np.int64)

    def integers(
        self, low: int, high: int | None = None, size: Size = None, dtype: DTypeLike = np.int64, endpoint: bool = False
    ) -> Result:
        """From `low` to below `high`, or from 0 to below `low`. A type's whole range gives Philox's own words."""
        least, end = map(operator.index, (0, low) if high is None else (low, high))
        ends, limits = (least, end - (not endpoint)), np.iinfo(np.dtype(dtype).name)
        if not limits.min <= ends[0] <= ends[1] <= limits.max:
            raise ValueError(f"the integers from {ends[0]} to {ends[1]} are none, or not all in {limits.dtype}")
        return self._draw(_native.random_integers, (ends,), size, dtype)[()]

    @in_default_environment
    def round_stochastically(self, x: ArrayLike, dtype: DTypeLike) -> Result:
        """Rounds `float32` values to a narrower float, up or down by chance, so that each is right on average."""
        values = as_array(x)
        if not np.can_cast(values.dtype, np.float32):
            raise TypeError(f"round_stochastically takes float32; it would round {values.dtype} twice")
        singles = raw(values.astype(np.float32, copy=False))
        return like((x,), self._draw(_native.random_round, (singles,), values.shape, dtype)[()])

    @in_default_environment
    def _scaled(self, name: str, loc: Any, scale: Any, size: Size, dtype: DTypeLike, parameter: float = 0) -> Result:
        offset, factor = as_array(loc).astype(dtype), as_array(scale).astype(dtype)
        if not (factor >= 0).all():
            raise ValueError(f"the scale of a {name} variate must not be negative or NaN")
        shape = np.broadcast_shapes(offset.shape, factor.shape) if size is None else size
        offset, factor = np.broadcast_to(offset, shape), np.broadcast_to(factor, shape)
        values = self._variates(name, shape, dtype, parameter)
        values *= factor
        values += offset
        return like((loc, scale), values)

    def _variates(self, name: str, size: Size, dtype: DTypeLike, parameter: float = 0) -> Any:
        if np.ndim(parameter):
            raise TypeError(f"a {name} distribution takes one number as its parameter, not an array")
        return self._draw(_native.random_fill, (name, float(parameter)), size, dtype)[()]

    @in_default_environment
    def _draw(self, fill: Callable[..., None], given: tuple[Any, ...], size: Size, dtype: DTypeLike) -> NDArray[Any]:
        output, source = np.empty(() if size is None else size, np.dtype(dtype).name), self._source()
        # Before the work, during which another thread may draw.
        self.stream = (self.stream + 1) % 2**64
        fill(source, *given, output.dtype.name, raw(output))
        return output

    def _source(self) -> tuple[int, ...]:
        source = tuple(map(operator.index, (self.seed, self.stream, self.first)))
        if not all(0 <= number < 2**64 for number in source):
            raise ValueError(f"a generator's numbers are from 0 to 2^64 - 1, but it is {self!r}")
        return source
