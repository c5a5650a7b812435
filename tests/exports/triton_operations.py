"""`triton_operations.py FOLDER ARCHITECTURE`

This tries each function and operator of `triton.language` on floats, and lists "OPERATION DTYPE" in the file `found`
if it calls the libdevice. For those and "identity" it writes "OPERATION DTYPE LIBRARY.ptx", with imf's and NVIDIA's.
"""

import runpy
import sys
from collections.abc import Iterator
from pathlib import Path
from typing import Any

import triton
import triton.language as tl
from triton.backends.compiler import GPUTarget
from triton.backends.nvidia import compiler
from triton.compiler import ASTSource

KERNEL = """
import triton
import triton.language as tl

@triton.jit
def kernel(arguments, results, count):
    row = tl.program_id(0) * 128 + tl.arange(0, 128)
    x = tl.load(arguments + row).to(tl.uint{bits}).to(tl.float{bits}, bitcast=True)
    y = {expression}
    tl.store(results + row, y.to(tl.float{bits}).to(tl.uint{bits}, bitcast=True).to(tl.uint64))
"""
LIBRARIES = {"imf": {}, "nvidia": {"libdevice": str(Path(compiler.__file__).parent / "lib/libdevice.10.bc")}}


class NoCall(Exception):
    """Ends the compilation of a kernel that calls no library."""


def candidates() -> Iterator[tuple[str, list[str]]]:
    """Each operation's name, and the ways to call it that may compile."""
    for symbol in "+ - * / // % **".split():
        yield f"x{symbol}y", [f"x {symbol} (1 - x)"]
    functions = {f"tl.math.{name}": each for name, each in vars(tl.math).items() if name not in vars(tl)}
    for name, function in (functions | {f"tl.{name}": each for name, each in vars(tl).items()}).items():
        if isinstance(function, triton.JITFunction) or tl.core.is_builtin(function):
            calls = [f"{name}({arguments})" for arguments in ("x", "x, 1 - x", "x, 1 - x, x", "7, row")]
            yield name, calls + [f"{call}[0]" for call in calls]


def compiled(folder: Path, expression: str, bits: int, library: str) -> Any:
    source = folder / "kernel.py"
    source.write_text(KERNEL.format(expression=expression, bits=bits))
    kernel = ASTSource(runpy.run_path(str(source))["kernel"], {"arguments": "*u64", "results": "*u64", "count": "i32"})
    options = {"num_warps": 4, "ptx_version": 88, "extern_libs": LIBRARIES[library]}
    return triton.compile(kernel, GPUTarget("cuda", int(sys.argv[2]), 32), options)


def first_that_calls(folder: Path, expressions: list[str], bits: int) -> str | None:
    for expression in expressions:
        try:
            compiled(folder, expression, bits, "imf")
        except triton.CompilationError:
            continue
        except NoCall:
            return None
        return expression
    return None


def main(folder: Path) -> None:
    def write(name: str, expression: str, bits: int) -> None:
        for library in LIBRARIES:
            ptx = compiled(folder, expression, bits, library).asm["ptx"]
            (folder / f"{name} float{bits} {library}.ptx").write_text(ptx)

    def stop_unless_it_calls(module: Any) -> bool:
        if "@__nv_" not in str(module):
            raise NoCall
        return True

    triton.knobs.compilation.disable_line_info = True
    for bits in 32, 64:
        write("identity", "x", bits)
    # Triton asks this just before it links the library.
    compiler.nvidia.has_extern_deps = stop_unless_it_calls
    found = ""
    for name, expressions in candidates():
        for bits in 32, 64:
            if expression := first_that_calls(folder, expressions, bits):
                write(name, expression, bits)
                found += f"{name} float{bits}\n"
    (folder / "found").write_text(found)


if __name__ == "__main__":
    main(Path(sys.argv[1]))
