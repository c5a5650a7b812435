"""A launch's arguments as buffers and parameters. Arrays that overlap share a buffer, as they would on a GPU."""

from collections.abc import Sequence
from dataclasses import dataclass
from typing import Any

import numpy as np
from numpy.lib.array_utils import byte_bounds
from numpy.typing import NDArray

from .. import _native
from .._tensors import as_array, raw

Bytes = NDArray[np.uint8]

# An address keeps its remainder by this, the widest access, so a misaligned view faults as on a GPU.
_ALIGNMENT = 16
# The bytes between a view's elements. As floats they are NaNs.
_UNGIVEN = 0xFF


@dataclass
class _Span:
    """A range of the host's addresses, and the arrays in it by their places among the arguments."""

    start: int
    end: int
    arrays: dict[int, NDArray[Any]]

    def offset(self, array: NDArray[Any]) -> int:
        return int(array.ctypes.data - self.start)

    def view(self, buffer: Bytes, array: NDArray[Any]) -> NDArray[Any]:
        """The array's place in a copy of the range."""
        return np.ndarray(array.shape, array.dtype, buffer, self.offset(array), array.strides)


class Arguments:
    """`parameters` has each one's bytes, or its buffer and its offset there."""

    def __init__(self, kernel: str, types: list[tuple[str, int]], values: Sequence[Any]) -> None:
        if len(values) != len(types):
            raise TypeError(f"{kernel} takes {len(types)} argument(s), but {len(values)} were given")
        arrays: dict[int, NDArray[Any]] = {}
        self.parameters: list[Bytes | tuple[int, int]] = []
        for index, (value, (kind, size)) in enumerate(zip(values, types, strict=True)):
            place = f"{kernel} takes {kind} of {size} bytes as argument {index}"
            if isinstance(value, np.ndarray) or _native.is_tensor(value):
                arrays[index] = _array(place, kind, size, value)
                value = None
            self.parameters.append(_scalar(place, kind, size, value))
        self._spans = _spans(arrays)
        self.buffers = [np.full(span.end - span.start, _UNGIVEN, np.uint8) for span in self._spans]
        for number, (span, buffer) in enumerate(zip(self._spans, self.buffers, strict=True)):
            for index, array in span.arrays.items():
                span.view(buffer, array)[...] = array
                self.parameters[index] = number, span.offset(array)

    def name_of(self, buffer: int) -> str:
        indices = sorted(self._spans[buffer].arrays) if buffer < len(self._spans) else []
        return " and ".join(f"argument {index}" for index in indices) or f"buffer {buffer}"

    def update(self, results: list[Bytes]) -> str | None:
        """Copies the results into the arrays. Or it copies none, and says where a change has nowhere to go."""
        changed = []
        for number, (span, before, after) in enumerate(zip(self._spans, self.buffers, results, strict=True)):
            is_stray = before != after
            for array in (array for array in span.arrays.values() if array.flags.writeable and is_stray.any()):
                shape, strides = (*array.shape, array.itemsize), (*array.strides, 1)
                np.ndarray(shape, bool, is_stray, span.offset(array), strides)[...] = False
                changed.append((array, span.view(after, array)))
            if is_stray.any():
                return f"{self.name_of(number)} that is read-only, or is in no element of it"
        for array, result in changed:
            array[...] = result
        return None


def _array(place: str, kind: str, size: int, value: Any) -> NDArray[Any]:
    array = as_array(value)
    if kind == "a float" or size != 8:
        raise TypeError(f"{place}, not an array's address")
    if array.dtype.hasobject or not array.dtype.isnative:
        raise TypeError(f"{place}, but a GPU cannot read an array of {array.dtype}")
    return array


def _scalar(place: str, kind: str, size: int, value: Any) -> Bytes:
    if value is None and size == 8 and kind != "a float":
        return np.zeros(8, np.uint8)
    if isinstance(value, np.generic):
        is_integer, is_float = value.dtype.kind in "biu", "float" in value.dtype.name
        # Rust's 16-bit floats are declared as integers.
        is_other_kind = is_integer if kind == "a float" else kind == "an integer" and is_float and size > 2
        if value.itemsize == size and not is_other_kind:
            return raw(np.array(value))
    elif isinstance(value, int) and kind != "a float":
        # PTX does not tell a signed parameter from an unsigned one.
        if not -(1 << 8 * size - 1) <= value < 1 << 8 * size:
            raise OverflowError(f"{place}, which cannot hold {value}")
        return np.frombuffer(value.to_bytes(size, "little", signed=value < 0), np.uint8)
    elif isinstance(value, int | float) and kind != "an integer" and size in (4, 8):
        return raw(np.array(value, f"f{size}"))
    raise TypeError(f"{place}, not {'None' if value is None else f'a {type(value).__name__}'}")


def _spans(arrays: dict[int, NDArray[Any]]) -> list[_Span]:
    """An empty array has a span to itself, so that any access of it faults."""
    spans = [_Span(array.ctypes.data, array.ctypes.data, {at: array}) for at, array in arrays.items() if not array.size]
    end_so_far = 0
    for (start, end), index in sorted((byte_bounds(array), index) for index, array in arrays.items() if array.size):
        if start >= end_so_far:
            spans.append(_Span(start - start % _ALIGNMENT, end, {}))
        spans[-1].arrays[index] = arrays[index]
        spans[-1].end = end_so_far = max(end_so_far, end)
    return spans
