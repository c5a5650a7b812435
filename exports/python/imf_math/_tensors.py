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
    if not any(map(_is_torchs, operands)) or not isinstance(result, np.ndarray | np.generic):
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
        if _native.any_tensor(arguments, keywords):
            return _call_on_views(function, arguments, keywords)
        return function(*arguments, **keywords)

    return on_tensors


def _call_on_views(function: Callable[..., Any], arguments: tuple[Any, ...], keywords: dict[str, Any]) -> Any:
    # Each operand, by the identity of what stands for it, which must stay alive.
    operands: dict[int, tuple[Any, Any]] = {}

    def taken(operand: Any) -> Any:
        if type(operand) is tuple:
            return tuple(map(taken, operand))
        view = as_array(operand) if _native.is_tensor(operand) else operand
        operands[id(view)] = operand, view
        return view

    def given(result: Any) -> Any:
        if isinstance(result, tuple):
            return tuple(map(given, result))
        if isinstance(result, np.ndarray) and id(result) in operands:
            return operands[id(result)][0]
        return like(tuple(operand for operand, _ in operands.values()), result)

    return given(function(*map(taken, arguments), **{name: taken(value) for name, value in keywords.items()}))


def raw(array: NDArray[Any]) -> NDArray[np.uint8]:
    """An array's bytes in C's order, for the extension. They are its own, unless it has gaps or is misaligned."""
    return np.require(array, requirements=("C", "A")).reshape(-1).view(np.uint8)


def _is_torchs(operand: Any) -> bool:
    return isinstance(operand, getattr(sys.modules.get("torch"), "Tensor", ()))


def _read_only(array: NDArray[Any]) -> NDArray[Any]:
    view = array.view()
    view.flags.writeable = False
    return view
