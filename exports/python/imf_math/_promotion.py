"""Which loop a call takes. NumPy's own search would compute integers in float16, and lose ml_dtypes' formats."""

import re
from collections.abc import Sequence
from typing import Any, TypeAlias

import numpy as np
from numpy.typing import NDArray

from ._plan import INTEGERS, MINIFLOATS, NARROW, WITHOUT_NAN, Loop

# A dtype's name; or the type of a Python scalar, which adapts to the arrays beside it.
Given: TypeAlias = str | type

_DEFAULTS: dict[Given, str] = {int: "int64", float: "float64", complex: "complex128"}


def promote(name: str, loops: list[Loop], given: list[Any], fixed: list[Any]) -> list[type]:
    """NumPy's question. It has each operand's DType class, and those that `dtype=` or `signature=` demand, or None."""
    # A reduction's first argument is its own result.
    arguments = [_of_class(each or given[1]) for each in given[: len(loops[0].inputs)]]
    loop = _choose(loops, arguments, [each and _of_class(each) for each in fixed])
    if loop is None:
        types = ", ".join(each if isinstance(each, str) else f"Python {each.__name__}" for each in arguments)
        demand = " with the dtype that was asked for" if any(fixed) else ""
        raise TypeError(
            f"imf_math.{name} has no loop that holds ({types}) without loss{demand}; its docstring lists them"
        )
    return [type(np.dtype(dtype)) for dtype in loop.inputs + loop.outputs]


def as_arguments(choices: list[list[Loop]], values: Sequence[Any]) -> list[NDArray[Any]]:
    """The values as arrays, rounded as by the first of these sets of loops that takes them, or else as by NumPy."""
    given: list[Given] = [type(x) if type(x) in _DEFAULTS else _name(np.asarray(x).dtype) for x in values]
    for loops in choices:
        if loop := _choose(loops, given, []):
            return [np.asarray(x, dtype) for x, dtype in zip(values, loop.inputs, strict=True)]
    common = np.result_type(*(x if type(x) in _DEFAULTS else np.asarray(x) for x in values))
    return [np.asarray(x, common if type(x) in _DEFAULTS else None) for x in values]


def _of_class(dtype: Any) -> Given:
    return dtype.type if dtype.type in _DEFAULTS else _name(np.dtype(dtype.type))


def _name(dtype: np.dtype[Any]) -> str:
    """ml_dtypes' integers of two and four bits count as bytes."""
    return re.sub(r"int[124]$", "int8", dtype.name)


def _is_whole(*given: Given) -> bool:
    return all(each in (int, "bool", *INTEGERS) for each in given)


def _holds(place: str, given: Given) -> bool:
    if isinstance(given, type):
        is_of_kind = {int: True, float: not _is_whole(place), complex: "complex" in place}[given]
        # Without NaN or infinity, a scalar that is out of range would pass unseen.
        return is_of_kind and place not in ("bool", *WITHOUT_NAN)
    # ml_dtypes calls it safe to cast an int8 to four bits.
    return place == given if place in MINIFLOATS.values() else bool(np.can_cast(given, place))


def _choose(loops: list[Loop], given: list[Given], fixed: list[Given | None]) -> Loop | None:
    """The narrowest loop that holds the arguments. Where no array has a say, its types are NumPy's defaults."""
    arrays = [each for each in given if isinstance(each, str)]

    def holds(place: str, each: Given) -> bool:
        # With no floats to adapt to, a scalar keeps its precision.
        is_alone = isinstance(each, type) and _is_whole(*arrays) and not _is_whole(place)
        return _holds(place, _DEFAULTS[each] if is_alone else each)

    def fits(loop: Loop) -> bool:
        # Asking for a dtype lets the arguments be cast to it, as far as `casting=` allows.
        has_demands = all(each in (None, dtype) for each, dtype in zip(fixed, loop.inputs + loop.outputs, strict=False))
        return has_demands and all(p in fixed or holds(p, each) for p, each in zip(loop.inputs, given, strict=True))

    def is_default(place: str) -> bool:
        if not _is_whole(place):
            return not _is_whole(*arrays) or place in ("float64", "complex128")
        return place == "int64" or int not in given or any(each != "bool" for each in arrays)

    def rank(loop: Loop) -> tuple[bool, bool, int]:
        is_lossy = not all(map(holds, loop.inputs, given))
        is_unasked = any(place in NARROW and place not in arrays for place in loop.inputs)
        return is_lossy, is_unasked, sum(not is_default(place) for place in loop.inputs)

    return min(filter(fits, loops), key=rank, default=None)
