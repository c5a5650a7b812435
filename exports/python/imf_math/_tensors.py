"""Other libraries' tensors as NumPy's arrays, over the same memory, and the way back to PyTorch."""

import sys
from collections.abc import Callable
from functools import wraps
from typing import Any, ParamSpec, TypeAlias, TypeVar

import numpy as np
from numpy.typing import NDArray

from . import _native

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")

# NumPy's array; or PyTorch's tensor, where an operand is one.
Result: TypeAlias = NDArray[Any] | Any

# DLPack's codes for the formats of ml_dtypes that fill whole bytes.
_FORMATS = {
    4: "bfloat16",
    10: "float8_e4m3fn",
    11: "float8_e4m3fnuz",
    12: "float8_e5m2",
    13: "float8_e5m2fnuz",
    14: "float8_e8m0fnu",
}


class _AsIntegers:
    """Offers a tensor to NumPy, with unsigned integers in place of such a format."""

    def __init__(self, tensor: Any) -> None:
        self.tensor = tensor
        self.format: str | None = None

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self.tensor.__dlpack__(**options)
        self.format = _FORMATS.get(_native.relabel(capsule, list(_FORMATS)))
        return capsule


def as_array(operand: Any) -> NDArray[Any]:
    """`np.asarray`, but a tensor's memory is shared, whatever its format. A copy is read-only, so no write is lost."""
    if not _native.is_tensor(operand):
        return np.asarray(operand)
    # PyTorch may negate lazily, which DLPack cannot say.
    if _is_torchs(operand) and operand.is_neg():
        return _read_only(as_array(operand.resolve_neg()))
    offer = _AsIntegers(operand)
    try:
        array = np.from_dlpack(offer)
    except (BufferError, RuntimeError, TypeError):
        # JAX can still copy what is sharded, packed or on a GPU.
        if _is_torchs(operand) or not hasattr(operand, "__array__"):
            raise
        return _read_only(np.asarray(operand))
    return array.view(offer.format) if offer.format else array


def like(operands: tuple[Any, ...], result: Any) -> Result:
    """A new array as PyTorch's tensor, if an operand is one and PyTorch has the format. JAX takes NumPy's."""
    if not any(map(_is_torchs, operands)):
        return result
    torch, array = sys.modules["torch"], np.asarray(result)
    if not hasattr(torch, array.dtype.name):
        return result
    if array.dtype.name not in _FORMATS.values():
        return torch.from_numpy(array)
    return torch.from_numpy(array.view(f"i{array.itemsize}")).view(getattr(torch, array.dtype.name))


def takes_tensors(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """A function of arrays, made to take tensors too. A tensor that it writes to and returns comes back as itself."""

    @wraps(function)
    def on_tensors(*arguments: Any, **keywords: Any) -> Any:
        views: list[tuple[NDArray[Any], Any]] = []

        def taken(operand: Any) -> Any:
            if type(operand) is tuple:
                return tuple(map(taken, operand))
            if not _native.is_tensor(operand):
                return operand
            views.append((as_array(operand), operand))
            return views[-1][0]

        def given(result: Any) -> Any:
            if isinstance(result, tuple):
                return tuple(map(given, result))
            for operand in (*arguments, keywords.get("out")):
                if any(result is each for each in (operand if type(operand) is tuple else (operand,))):
                    return result
            own = [tensor for view, tensor in views if view is result]
            return own[0] if own else like(tuple(tensor for _, tensor in views), result)

        results = function(*map(taken, arguments), **{name: taken(value) for name, value in keywords.items()})
        return given(results) if views and results is not None else results

    return on_tensors


def raw(array: NDArray[Any]) -> NDArray[np.uint8]:
    """An array's bytes in C's order, for the extension. They are its own, unless it has gaps or is misaligned."""
    return np.require(array, requirements=("C", "A")).reshape(-1).view(np.uint8)


def _is_torchs(operand: Any) -> bool:
    return isinstance(operand, getattr(sys.modules.get("torch"), "Tensor", ()))


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view
