"""Makes the ufuncs, and the modules that hold them."""

import re
import sys
from functools import partial
from importlib.machinery import ModuleSpec
from importlib.util import module_from_spec
from types import ModuleType

import ml_dtypes  # noqa: F401 (it tells NumPy the narrow dtypes' names)
import numpy as np

from . import _native
from ._environment import in_default_environment
from ._plan import ALIASES, Loop, describe, plan
from ._promotion import promote
from ._tensors import takes_tensors

PLAN = plan(_native.rows())

# NumPy's `PyUFunc_*` constants. It reduces over several axes at once with all but the last.
_STARTS_AT_ZERO, _STARTS_AT_MINUS_INFINITY, _IN_ANY_ORDER, _IN_ORDER = 0, -3, -2, -1
_IDENTITIES = {"hypot": _STARTS_AT_ZERO, "logaddexp": _STARTS_AT_MINUS_INFINITY}


def make(path: str, loops: list[Loop]) -> np.ufunc:
    """The ufunc with these loops."""
    name, inputs = path.rpartition(".")[2], len(loops[0].inputs)
    is_extreme = re.fullmatch(r"(f|h|u?l*)(min|max)(imum|_nan)?", name)
    identity = _IDENTITIES.get(name, _IN_ANY_ORDER if is_extreme else _IN_ORDER)
    # NumPy walks this list in every call, so the floats come first.
    listed = sorted(loops, key=lambda loop: loop.row.group == "numpy")
    plans = [(loop.row.name, list(map(np.dtype, loop.inputs + loop.outputs)), list(loop.storages)) for loop in listed]
    ufunc = _native.ufunc(name, describe(path, loops), inputs, identity, plans)
    vars(ufunc).update(_promote=partial(promote, path, loops), _on_tensors=takes_tensors(ufunc))
    return ufunc


def install(package: str) -> None:
    """Puts every ufunc in the package, or in a module under it."""
    for path, loops in PLAN.items():
        parent, _, name = f"{package}.{path}".rpartition(".")
        ufunc = make(path, loops)
        # Pickle finds a ufunc by these.
        vars(ufunc).update(__module__=parent, __qualname__=name)
        # The extension guards a plain call. The methods cast their operands too, but do not pass through that.
        for method in ("at", "accumulate", "outer", "reduce", "reduceat") if ufunc.nin == 2 else ("at",):
            guarded = vars(ufunc)[method] = in_default_environment(takes_tensors(getattr(ufunc, method)))
            guarded.__module__, guarded.__qualname__ = parent, f"{name}.{method}"
        setattr(_module(parent), name, ufunc)
    for alias, name in ALIASES.items():
        setattr(_module(package), alias, getattr(_module(package), name))


def _module(path: str) -> ModuleType:
    if path not in sys.modules:
        parent, _, name = path.rpartition(".")
        sys.modules[path] = module_from_spec(ModuleSpec(path, None, is_package=True))
        setattr(_module(parent), name, sys.modules[path])
    return sys.modules[path]
