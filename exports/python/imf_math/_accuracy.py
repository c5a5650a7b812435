"""The error of any implementation of a function, by `imf-lab`'s judge. That links MPFR, so it is a package apart."""

import difflib
import re
from functools import cache
from typing import Any, NamedTuple

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._environment import in_default_environment
from ._plan import ALIASES, MINIFLOATS, NARROW, ORDER
from ._promotion import as_arguments
from ._tensors import as_array
from ._ufuncs import PLAN

_FLOATS = ("float32", "float64", "complex64", "complex128", *NARROW)
_FORMATS = {"float16": "f16", "bfloat16": "bf16", "float32": "f32", "float64": "f64"}
_FORMATS |= {dtype: name[2:] for name, dtype in MINIFLOATS.items()}

# The judge's own names for exact operations, with the number of their arguments, and imf's other names for them.
_OPERATIONS = {"divide": 2, "fma": 3, "recip": 1, "sqrt": 1}
_SAME = {"divide_full": "divide", "fdivide": "divide", "inv": "recip", "frsqrt_rn": "rsqrt"}


class _Reference(NamedTuple):
    """The judge's name, and a letter for each operand: `f` is a float, `i` an integer and `c` a complex number."""

    name: str
    arguments: str
    results: str


@in_default_environment
def ulp_error(function: str, *operands: ArrayLike, screen: bool = True) -> NDArray[np.float64]:
    """Each element's distance from the true value, in ulps of the result's dtype: `ulp_error("tanh", x, y)`.

    The function is a ufunc's name, or a formula in `x`, `y`, `z` and `w` such as `"x/(1+exp(-x))"`. The operands are
    its arguments, which broadcast, and then its results. Of several results, the worst counts. A wrong NaN, infinity
    or sign of zero is an infinite error. A Python scalar or an integer is first rounded as the ufunc rounds it.

    Most errors are estimated to within 2^-14 ulp, from a few true values. With `screen=False`, every error is MPFR's.
    """
    if not isinstance(function, str):
        raise TypeError(f"the function is given by its name or formula, such as 'tanh', not by {function!r}")
    operands = tuple(as_array(operand) if _native.is_tensor(operand) else operand for operand in operands)
    path = function.replace("::", ".")
    try:
        name, reference = _find(function, any(map(np.iscomplexobj, operands)))
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError("ulp_error needs imf-judge: `pip install CHECKOUT/exports/judge`") from missing
    kinds = reference.arguments + reference.results
    if len(operands) != len(kinds):
        counts = f"{len(reference.arguments)} argument(s) and {len(reference.results)} result(s)"
        raise TypeError(f"{function} has {counts}, but {len(operands)} operand(s) were given")
    count = len(reference.arguments)
    for index, (operand, kind) in enumerate(zip(operands, kinds, strict=True)):
        _check_dtype(f"operand {index} of {function}", np.asarray(operand), kind, is_result=index >= count)
    results = [np.asarray(result) for result in operands[count:]]
    loops = PLAN.get(ALIASES.get(path, path), PLAN.get(name, []))
    # Results that are wider than the arguments were asked for by `dtype=`, which rounds a scalar less.
    giving = [loop for loop in loops if loop.outputs == tuple(result.dtype.name for result in results)]
    arguments = as_arguments([giving, [loop for loop in loops if "int" not in loop.outputs[0]]], operands[:count])
    if name.startswith("random."):
        # A word's quantile depends on its width.
        by_word = {loop.inputs[0]: loop.row.name for loop in loops}
        reference = reference._replace(name=by_word.get(arguments[0].dtype.name, reference.name))
    shape = np.broadcast_shapes(*(argument.shape for argument in arguments))
    for result in results:
        if result.shape != shape:
            raise ValueError(f"the arguments have the shape {shape}, but a result has {result.shape}")
    return _errors(reference, [np.broadcast_to(argument, shape) for argument in arguments], results, screen)


def _find(function: str, is_complex: bool) -> tuple[str, _Reference]:
    """The name that all of a function's tiers share, and its reference."""
    import imf_judge

    if function in ("x", "y", "z", "w") or not re.fullmatch(r"[\w.:]+", function):
        return function, _Reference(function, "f" * imf_judge.arity(function), "f")
    name, references = _reference_name(function.replace("::", ".")), _references()
    if f"complex.{name}" in references and is_complex:
        name = f"complex.{name}"
    if name not in references:
        near = difflib.get_close_matches(name, references)
        raise ValueError(f"there is no reference for {function!r}" + (f"; did you mean {near[0]!r}?" if near else ""))
    return name, references[name]


@cache
def _references() -> dict[str, _Reference]:
    """The reference of each name: that of its default tier's widest loop."""
    import imf_judge

    def letters(dtypes: tuple[str, ...]) -> str:
        return "".join("c" if "complex" in dtype else "f" if "float" in dtype else "i" for dtype in dtypes)

    ranked = [
        ((path == _reference_name(path), ORDER.index(loop.row.results[0])), _reference_name(path), loop)
        for path, loops in PLAN.items()
        for loop in loops
        if imf_judge.has_reference(loop.row.name) and ("c" in letters(loop.inputs)) == path.startswith("complex.")
    ]
    ranked.sort(key=lambda entry: entry[0])
    found = {name: _Reference(loop.row.name, letters(loop.inputs), letters(loop.outputs)) for _, name, loop in ranked}
    return found | {name: _Reference(name, "f" * count, "f") for name, count in _OPERATIONS.items()}


def _errors(
    reference: _Reference, arguments: list[NDArray[Any]], results: list[NDArray[Any]], screen: bool
) -> NDArray[np.float64]:
    """The error of each element of arrays that have one shape."""
    import imf_judge

    def parts(arrays: list[NDArray[Any]], letters: str) -> list[NDArray[Any]]:
        pairs = zip(arrays, letters, strict=True)
        return [
            part.ravel() for array, kind in pairs for part in ((array.real, array.imag) if kind == "c" else [array])
        ]

    xs, ys = parts(arguments, reference.arguments), parts(results, reference.results)
    kinds = "".join(x.dtype.kind if x.dtype.kind in "iu" else "f" for x in xs)
    # Widening a signalling NaN raises a flag.
    with np.errstate(invalid="ignore"):
        rows = np.stack([x.astype(f"{kind}8").view(np.uint64) for x, kind in zip(xs, kinds, strict=True)], axis=1)
        values = np.stack([y.astype(np.float64) for y in ys], axis=1)
    formats = [_FORMATS.get(y.dtype.name) for y in ys]
    errors = imf_judge.errors(reference.name, kinds, rows.tobytes(), formats, values.tobytes(), screen)
    return np.frombuffer(bytearray(errors)).reshape(results[0].shape)


def _reference_name(path: str) -> str:
    """Every tier and format of a function has the same true value."""
    name = re.sub(r"^(cr\.|la\.(nn\.)?|nn\.|native\.(ftz\.)?|fast_|fp16\.h)", "", path)
    return (ALIASES | _SAME).get(name, name)


def _check_dtype(operand: str, array: NDArray[Any], kind: str, *, is_result: bool) -> None:
    is_integer, is_complex = array.dtype.kind in "iu", array.dtype.kind == "c"
    is_real = array.dtype.name in _FLOATS and not is_complex
    fits, wanted = {
        "i": (is_integer, "integers"),
        "f": (is_real or (is_integer and not is_result), "real floats"),
        "c": (
            array.dtype.name in _FLOATS if is_complex else not is_result and (is_real or is_integer),
            "complex numbers",
        ),
    }[kind]
    if not fits:
        raise TypeError(f"{operand} must hold {wanted}, not {array.dtype}")
