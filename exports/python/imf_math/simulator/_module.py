"""Kernels in PTX, and their launches."""

import operator
import os
import re
from collections.abc import Sequence
from pathlib import Path
from typing import Any, Literal, NamedTuple, TypeAlias, TypedDict, Unpack

from .. import _native
from .._environment import in_default_environment
from ._arguments import Arguments

Shape: TypeAlias = int | Sequence[int]
Place: TypeAlias = tuple[int, int, int]


class Error(Exception):
    """The simulator refused a module or a launch, or stopped a kernel. It has the PTX line and the thread to blame."""

    def __init__(
        self, message: str, line: int | None = None, thread: Place | None = None, block: Place | None = None
    ) -> None:
        super().__init__(message)
        self.line, self.thread, self.block = line, thread, block


class DataRace(Error):
    """Two threads touched one byte in no certain order, and at least one wrote it."""


class Options(TypedDict, total=False):
    """How a kernel is simulated."""

    checks: bool
    """Whether to stop at a race or other undefined behaviour. The default is to."""
    allows_repeated_stores: bool
    """Whether a block's warps may store one value by one instruction. That is a race, but the default for Triton."""
    approximations: Literal["hardware", "low", "high", "scattered"]
    """What the approximate instructions give: an H200's bits by default, or an end of what PTX allows."""
    seed: int
    """Chooses among the ends, for `"scattered"`."""
    step_limit: int
    """The most instructions that a warp may run: 10,000,000 by default."""


_DEFAULTS: Options = {
    "checks": True,
    "allows_repeated_stores": False,
    "approximations": "hardware",
    "seed": 0,
    "step_limit": _native.STEP_LIMIT,
}


class Report(NamedTuple):
    """What a launch ran. The instructions are summed over the threads."""

    warps: int
    instructions: int


class Module:
    """PTX, as text or as a `Path`. Its `.global` variables keep their values from one launch to the next."""

    def __init__(self, ptx: str | bytes | os.PathLike[str]) -> None:
        data = Path(ptx).read_text("utf-8", "replace") if isinstance(ptx, os.PathLike) else ptx
        # NVRTC ends its text with a null character.
        self.ptx = (data if isinstance(data, str) else data.decode(errors="replace")).rstrip("\0")
        if re.fullmatch(r".*\.ptx", self.ptx):
            raise ValueError(f"a string is taken as PTX; for the file, pass Path({self.ptx!r})")
        self._kernels = in_default_environment(_native.Kernels)(self.ptx)

    @property
    def kernels(self) -> list[str]:
        """The kernels' names, in alphabetical order."""
        return self._kernels.names()

    @in_default_environment
    def launch(
        self, kernel: str, grid: Shape, block: Shape, *arguments: Any, shared_bytes: int = 0, **options: Unpack[Options]
    ) -> Report:
        """Runs a kernel in `grid` blocks of `block` threads, and updates the arrays. After an error none has changed.

        An array or a CPU tensor passes as the address of its first element, and `None` as a null one. A NumPy scalar
        passes as itself, and so does a struct as a `np.void`. A Python number takes its parameter's size.
        """
        if unknown := options.keys() - _DEFAULTS.keys():
            raise TypeError(f"{unknown.pop()!r} is none of the options shared_bytes, {', '.join(_DEFAULTS)}")
        shape = {"grid": _triple("grid", grid), "block": _triple("block", block), "shared_bytes": shared_bytes}
        laid_out = Arguments(kernel, self._kernels.parameters(kernel), arguments)
        buffers = [buffer.copy() for buffer in laid_out.buffers]
        try:
            counts = self._kernels.launch(kernel, {**_DEFAULTS, **options, **shape}, buffers, laid_out.parameters)
        except Error as error:
            error.args = (re.sub(r"buffer (\d+)", lambda match: laid_out.name_of(int(match[1])), str(error)),)
            if error.line:
                error.add_note(f"line {error.line} is: {self.ptx.split(chr(10))[error.line - 1].strip()}")
            raise
        if stray := laid_out.update(buffers):
            raise Error(f"{kernel} changed a byte of {stray}")
        return Report(*counts)


def _triple(name: str, shape: Shape) -> list[int]:
    sizes = [operator.index(size) for size in (shape if isinstance(shape, Sequence) else [shape])]
    if not 1 <= len(sizes) <= 3 or not all(0 <= size < 2**32 for size in sizes):
        raise ValueError(f"the {name} is one to three counts, not {shape!r}")
    return sizes + [1] * (3 - len(sizes))
