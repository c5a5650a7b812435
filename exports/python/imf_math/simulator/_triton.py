"""Triton's kernels on the simulator. Triton specialises and compiles them just as it would for a GPU."""

import math
from collections.abc import Callable, Iterator
from functools import partial
from typing import Any, Unpack

import numpy as np

from .. import _native
from .._tensors import as_array
from ._module import Error, Module, Options, Report

# The dtype of each type of scalar in a signature.
_SCALARS = {"i1": "bool", "u1": "bool", "bf16": "bfloat16", "fp16": "f2", "fp32": "f4", "f32": "f4", "fp64": "f8"}
_SCALARS |= {f"{sign}{8 * size}": f"{sign}{size}" for sign in "iu" for size in (1, 2, 4, 8)}


class Kernel:
    """Launches as Triton's own kernel does: `kernel[grid](x, y, BLOCK=128)`."""

    def __init__(self, layers: list[Any], architecture: int, options: Options) -> None:
        self._layers, self._architecture, self._options = layers, architecture, options

    def __getitem__(self, grid: Any) -> Callable[..., Report]:
        return partial(self._launch, grid)

    def _launch(self, grid: Any, /, *arguments: Any, **keywords: Any) -> Report:
        compiled, values = self._compile(_offered(arguments), {name: _offered(x) for name, x in keywords.items()})
        facts, blocks = compiled.metadata, grid(values) if callable(grid) else grid
        if facts.num_ctas > 1:
            raise Error("the simulator has no clusters, so num_ctas must be 1")
        if 0 in blocks:
            return Report(0, 0)
        passed = [x for name, types in compiled.src.signature.items() for x in _passed(types, values[name])]
        # Triton adds pointers to scratch memory of its own.
        sizes = facts.global_scratch_size, facts.profile_scratch_size
        scratch = (np.zeros(math.prod(blocks) * size, np.uint8) for size in sizes)
        module, threads = Module(compiled.asm["ptx"]), 32 * facts.num_warps
        return module.launch(facts.name, blocks, threads, *passed, *scratch, shared_bytes=facts.shared, **self._options)

    def _compile(self, arguments: tuple[Any, ...], keywords: dict[str, Any]) -> tuple[Any, dict[str, Any]]:
        """The compiled kernel, and each parameter's value once the decorators have added theirs."""
        from triton.runtime import driver

        function, values = self._layers[-1], {}

        def note(*arguments: Any, **keywords: Any) -> None:
            named = {name: value for name, value in keywords.items() if name in function.arg_names}
            bound = function.signature.bind(*arguments, **named)
            bound.apply_defaults()
            values.update(bound.arguments)

        # Asking for the active driver would look for a GPU.
        theirs = driver._active
        driver.set_active(_Driver(self._architecture))
        function.add_pre_run_hook(note)
        try:
            return self._layers[0].run(*arguments, grid=None, warmup=True, **keywords), values
        finally:
            function.pre_run_hooks.remove(note)
            driver.set_active(theirs)


def triton(kernel: Any, architecture: int = 90, **options: Unpack[Options]) -> Kernel:
    """A `@triton.jit` function that runs on the simulator, with arrays or CPU tensors for its pointers."""
    layers = [kernel]
    while hasattr(getattr(layers[-1], "fn", None), "run"):
        layers.append(layers[-1].fn)
    if not hasattr(layers[-1], "pre_run_hooks") or not hasattr(layers[-1], "signature"):
        raise TypeError(f"{kernel!r} is no kernel that Triton compiles: it needs @triton.jit, and no TRITON_INTERPRET")
    if any(len(getattr(layer, "configs", ())) > 1 for layer in layers):
        raise TypeError("the simulator has no times to autotune by: pass `kernel.fn`, and one configuration's values")
    return Kernel(layers, architecture, {"allows_repeated_stores": True, **options})


class _Pointer:
    """What Triton asks of a tensor."""

    def __init__(self, tensor: Any) -> None:
        self.array = as_array(tensor)
        self.dtype, self.shape = self.array.dtype.name, self.array.shape

    def data_ptr(self) -> int:
        return self.array.ctypes.data


def _offered(value: Any) -> Any:
    if type(value) is tuple:
        return tuple(map(_offered, value))
    return _Pointer(value) if isinstance(value, np.ndarray) or _native.is_tensor(value) else value


def _passed(types: Any, value: Any) -> Iterator[Any]:
    """The kernel's parameters for one of Triton's arguments."""
    if isinstance(types, tuple):
        for each in zip(types, value, strict=True):
            yield from _passed(*each)
    elif isinstance(value, _Pointer) and types != "constexpr":
        yield value.array
    elif types in _SCALARS:
        yield np.dtype(_SCALARS[types]).type(value)
    elif types != "constexpr":
        raise TypeError(f"the simulator cannot pass a {type(value).__name__} as Triton's {types}")


class _Driver:
    """As much of a driver as Triton needs to compile."""

    def __init__(self, architecture: int) -> None:
        self.architecture = architecture

    def get_current_target(self) -> Any:
        from triton.backends.compiler import GPUTarget

        return GPUTarget("cuda", self.architecture, 32)

    def get_current_device(self) -> Any:
        from triton import knobs

        # Triton keeps its kernels by device, and would not notice another libdevice.
        return "simulator", self.architecture, knobs.nvidia.libdevice_path

    def get_current_stream(self, device: Any) -> None:
        return None
