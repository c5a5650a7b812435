"""Tensors come through DLPack. A stand-in makes them here, and `./dev triton` tries PyTorch's and JAX's."""

import ctypes
from typing import Any

import numpy as np
import pytest
from samples import Array, assert_same

import imf_math

# dlpack.h's codes, and the place of one in a capsule of each name.
CODES = {"bfloat16": 4, "float8_e4m3fn": 10, "float8_e5m2": 12, "float8_e8m0fnu": 14, "float16": 2, "float32": 2}
PLACES = {b"dltensor": 20, b"dltensor_versioned": 52}
POINTER = ctypes.PYFUNCTYPE(ctypes.c_void_p, ctypes.py_object, ctypes.c_char_p)(
    ("PyCapsule_GetPointer", ctypes.pythonapi)
)


class Tensor:
    """An array that offers nothing but DLPack."""

    def __init__(self, array: Array) -> None:
        self.array = array

    def __dlpack__(self, **options: Any) -> Any:
        capsule = self.array.view(f"u{self.array.itemsize}").__dlpack__(**options)
        name = b"dltensor_versioned" if options.get("max_version") else b"dltensor"
        ctypes.c_uint8.from_address(POINTER(capsule, name) + PLACES[name]).value = CODES[self.array.dtype.name]
        return capsule


class OldTensor(Tensor):
    """Before version 1, DLPack could not say whether a tensor may be written."""

    def __dlpack__(self, stream: None = None) -> Any:  # type: ignore[override]
        return super().__dlpack__()


class Elsewhere(Tensor):
    """One that can only be copied."""

    def __dlpack__(self, **options: Any) -> Any:
        raise BufferError("it is on another device")

    def __array__(self, dtype: None = None, copy: None = None) -> Array:
        return self.array.copy()


def values(dtype: str) -> Array:
    return np.linspace(0.5, 4, 12).reshape(3, 4).astype(dtype)


@pytest.mark.parametrize("kind", [Tensor, OldTensor, Elsewhere])
@pytest.mark.parametrize("dtype", CODES)
def test_a_tensor_is_read_in_its_format(kind: Any, dtype: str) -> None:
    x = values(dtype).T[::2]
    assert_same(imf_math.log(kind(x)), imf_math.log(x))
    assert_same(imf_math.pow(2, kind(x)), imf_math.pow(2, x))
    assert_same(imf_math.fmax.reduce(kind(x), axis=1), imf_math.fmax.reduce(x, axis=1))
    assert imf_math.Sum().add(kind(x)).value() == x.astype(np.float64).sum()


@pytest.mark.parametrize("dtype", ["bfloat16", "float8_e4m3fn", "float32"])
def test_a_tensor_takes_results_and_is_judged(dtype: str) -> None:
    x = values(dtype)
    first, second, third = (Tensor(np.zeros((4, 3), dtype).T) for _ in range(3))
    ufunc: Any = imf_math.sincos
    assert ufunc(x, out=(first, second)) == (first, second)
    assert ufunc(x, third)[0] is third
    for found, expected in zip((first, second, third), [*imf_math.sincos(x), imf_math.sin(x)], strict=True):
        assert_same(found.array, expected)
    judge: Any = imf_math.ulp_error
    assert_same(judge("sin", Tensor(x), first), judge("sin", x, first.array))


@pytest.mark.parametrize("kind", [OldTensor, Elsewhere, Tensor])
def test_what_may_not_be_written_is_refused(kind: Any) -> None:
    x = values("bfloat16")
    x.flags.writeable = kind is not Tensor
    for write in (lambda y: imf_math.exp(x, out=y)), (lambda y: imf_math.exp(x, y)), (lambda y: imf_math.exp.at(y, 0)):
        with pytest.raises(ValueError, match="read-only"):
            write(kind(x))
    assert_same(x, values("bfloat16"))


def test_a_class_that_answers_ufuncs_is_left_to() -> None:
    class Own(Tensor):
        def __array_ufunc__(self, *arguments: Any, **keywords: Any) -> str:
            return "its own"

    assert imf_math.exp(Own(values("float32"))) == "its own"


def test_a_tensor_that_cannot_be_read_raises() -> None:
    class Remote:
        __dlpack__ = Elsewhere.__dlpack__

    with pytest.raises(BufferError, match="another device"):
        imf_math.exp(Remote())
