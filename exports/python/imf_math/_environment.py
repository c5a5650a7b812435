"""The thread's floating-point environment, which another library may have changed."""

from collections.abc import Callable
from functools import partial, wraps
from typing import ParamSpec, TypeVar

from . import _native

_Parameters = ParamSpec("_Parameters")
_Result = TypeVar("_Result")


def check_environment() -> None:
    """Raises `FloatingPointError` if this thread flushes subnormals, or does not round to nearest.

    imf's ufuncs give their usual bits even then. The arithmetic of Python and NumPy around them does not.
    """
    if error := _native.environment_error():
        raise FloatingPointError(error)


def in_default_environment(function: Callable[_Parameters, _Result]) -> Callable[_Parameters, _Result]:
    """The function, made to run in the default environment and to leave the thread's as it was."""

    @wraps(function)
    def guarded(*arguments: _Parameters.args, **keywords: _Parameters.kwargs) -> _Result:
        if _native.environment_error():
            return _native.in_default_environment(partial(function, *arguments, **keywords))
        return function(*arguments, **keywords)

    return guarded
