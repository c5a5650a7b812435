"""The error of any implementation of a function. MPFR, which is LGPL, is loaded only when this is asked for."""

import difflib
import re
from typing import Any

import numpy as np
from numpy.typing import ArrayLike, NDArray

from .._environment import in_default_environment
from .._plan import ALIASES, NARROW
from .._promotion import as_arguments
from .._ufuncs import PLAN

_FLOATS = ("float32", "float64", "complex64", "complex128", *NARROW)


@in_default_environment
def ulp_error(function: str, *operands: ArrayLike) -> NDArray[np.float64]:
    """Each element's distance from the true value, in ulps of the result's dtype: `ulp_error("tanh", x, y)`.

    The operands are the function's arguments, which broadcast, and then its results. Of several results, the worst
    counts. A wrong NaN, infinity or sign of zero is an infinite error. A Python scalar or an integer is first rounded
    as the ufunc rounds it.
    """
    try:
        from . import judge, references
    except ModuleNotFoundError as missing:
        raise ModuleNotFoundError(f"ulp_error needs {missing.name}: `pip install gmpy2 mpmath`") from missing
    if not isinstance(function, str):
        raise TypeError(f"the function is given by its name, such as 'tanh', not by {function!r}")
    path = function.replace("::", ".")
    name = _reference_name(path)
    if f"complex.{name}" in references.ALL and any(map(np.iscomplexobj, operands)):
        name = f"complex.{name}"
    if name not in references.ALL:
        near = difflib.get_close_matches(name, references.ALL)
        raise ValueError(f"there is no reference for {function!r}" + (f"; did you mean {near[0]!r}?" if near else ""))
    reference = references.ALL[name]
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
    shape = np.broadcast_shapes(*(argument.shape for argument in arguments))
    for result in results:
        if result.shape != shape:
            raise ValueError(f"the arguments have the shape {shape}, but a result has {result.shape}")
    return judge.errors(name, [np.broadcast_to(argument, shape) for argument in arguments], results)


def _reference_name(path: str) -> str:
    """Every tier and format of a function has the same true value."""
    name = re.sub(r"^(cr\.|la\.|nn\.|native\.(ftz\.)?|fast_|fp16\.h)", "", path)
    return ALIASES.get(name, name)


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
