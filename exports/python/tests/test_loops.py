"""Every loop of every ufunc gives the bits of imf's scalar function."""

import ctypes
from typing import Any

import numpy as np
import pytest
from samples import Array, arguments, assert_same, results

from imf_math import _native, _ufuncs
from imf_math._plan import Loop, Row, ufunc_name

# The extension has the C functions too, and the Rust tests hold those to the host's bits.
C = ctypes.CDLL(_native.__file__)


def c_type(dtype: str) -> Any:
    return np.ctypeslib.as_ctypes_type(np.dtype("uint16" if dtype.endswith("float16") else dtype))


def by_scalar_calls(row: Row, inputs: list[Array]) -> list[Array]:
    function = C["imf_" + row.name.replace("::", "_").replace("<", "_").rstrip(">")]
    is_stored = row.results in (("float32",) * 2, ("float64",) * 2) and not row.name.startswith("modf")
    function.restype = None if is_stored else c_type(row.results[0])
    outputs: list[list[Any]] = [[] for _ in row.results]
    types = [c_type(dtype) for dtype in row.arguments]
    for values in zip(*(array.view(kind).tolist() for array, kind in zip(inputs, types, strict=True)), strict=True):
        places = [c_type(dtype)() for dtype in row.results[not is_stored :]]
        first = function(*(kind(x) for kind, x in zip(types, values, strict=True)), *map(ctypes.byref, places))
        for output, y in zip(outputs, [first][is_stored:] + [place.value for place in places], strict=True):
            output.append(y)
    return [np.array(ys, c_type(dtype)).view(dtype) for ys, dtype in zip(outputs, row.results, strict=True)]


def expected(loop: Loop, inputs: list[Array]) -> list[Array]:
    parts = [part for x in inputs for part in ((x.real, x.imag) if x.dtype.kind == "c" else (x,))]
    # C has a minifloat as its code.
    is_code = [storage == "code" for storage in loop.storages]
    parts = [x.view(np.uint8) if as_code else x for x, as_code in zip(parts, [*is_code, False], strict=False)]
    ys = by_scalar_calls(loop.row, [x.astype(dtype) for x, dtype in zip(parts, loop.row.arguments, strict=True)])
    if loop.outputs[0].startswith("complex"):
        return [np.stack(ys, axis=1).view(loop.outputs[0]).ravel()]
    pairs = zip(ys, loop.outputs, strict=True)
    return [y.astype(np.uint8).view(dtype) if is_code[-1] else y.astype(dtype) for y, dtype in pairs]


@pytest.mark.parametrize("name", _ufuncs.PLAN)
def test_each_loop_has_the_scalar_functions_bits(name: str) -> None:
    loops = _ufuncs.PLAN[name]
    assert len({loop.inputs for loop in loops}) == len(loops), "one loop hides another"
    # test_as_numpy.py has the loops that are not imf's.
    for loop in (loop for loop in loops if loop.row.group not in ("numpy", "python")):
        inputs = arguments(loop, 100)
        with np.errstate(all="ignore"):
            wanted = expected(loop, inputs)
        backwards = results(name, [x[::-1] for x in inputs])
        for y, backward, want in zip(results(name, inputs), backwards, wanted, strict=True):
            assert_same(backward[::-1], y, loop)
            assert_same(y, want, loop)


@pytest.mark.parametrize(
    ("row", "dtype", "name"),
    [
        ("erff", "float32", "erf"),
        ("erf", "float64", "erf"),
        ("erfbf16", "bfloat16", "erf"),
        ("cr::expf", "float32", "cr.exp"),
        ("lgammaf_r", "float32", "lgamma_r"),
        ("fmaf_rz", "float32", "fma_rz"),
        ("nn::gelu<f16>", "float16", "nn.gelu"),
    ],
)
def test_a_name_loses_its_format(row: str, dtype: str, name: str) -> None:
    assert ufunc_name(Row(row, "elementary", (dtype,), (dtype,))) == name


def test_a_loop_that_would_leave_its_operands_is_refused() -> None:
    single = np.dtype("float32")
    with pytest.raises(ValueError, match="no loop"):
        _native.ufunc("exp", "", 1, -1, [("exp", [single, single], ["plain", "plain"])])


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
def test_a_sixteen_bit_sincos_is_the_sine_and_the_cosine(dtype: str) -> None:
    every = np.arange(1 << 16, dtype=np.uint16).view(dtype)
    for x in every, every[::-1]:
        for found, name in zip(results("sincos", [x]), ("sin", "cos"), strict=True):
            assert_same(found, results(name, [x])[0])
