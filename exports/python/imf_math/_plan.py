"""Which ufuncs the catalogue's rows make. The build reads this too, for the stubs, so it imports no other module."""

import re
from collections import defaultdict
from collections.abc import Iterator
from typing import NamedTuple

DTYPES = {
    "Bool": "bool",
    "I16": "int16",
    "U16": "uint16",
    "I32": "int32",
    "U32": "uint32",
    "I64": "int64",
    "U64": "uint64",
    "F16": "float16",
    "Bf16": "bfloat16",
    "F32": "float32",
    "F64": "float64",
}
# The formats of eight bits and fewer, by their names in imf and in ml_dtypes.
MINIFLOATS = {
    "f4e2m1": "float4_e2m1fn",
    "f6e2m3": "float6_e2m3fn",
    "f6e3m2": "float6_e3m2fn",
    "f8e4m3": "float8_e4m3fn",
    "f8e5m2": "float8_e5m2",
    "f8e8m0": "float8_e8m0fnu",
}
WITHOUT_NAN = ("float4_e2m1fn", "float6_e2m3fn", "float6_e3m2fn")
SMALL = (*WITHOUT_NAN, "float8_e4m3fn", "float8_e5m2")
NARROW = (*SMALL, "float16", "bfloat16")
COMPLEX = {"float32": "complex64", "float64": "complex128"}
INTEGERS = ("int8", "uint8", "int16", "uint16", "int32", "uint32", "int64", "uint64")

# From the narrowest up. Of the loops that suit the arguments equally, the first is taken.
ORDER = ("bool", *INTEGERS, "float8_e8m0fnu", *NARROW, "float32", "float64", "complex64", "complex128")

# Rounding an f32 result again would break these functions' promise.
ROUNDED_ONCE = re.compile(r"^cr\.|nextafter|fma$|_r[nzud]$|ftz\.")

# These give an argument or its opposite, so a format without NaN or infinity holds every result.
SELECTING = ("copysign", "fabs", "fmax", "fmaximum", "fmin", "fminimum")

# imf's `abs`, `max` and `min` are for integers. These ufuncs give them their floats, as NumPy's names have them.
FLOATS_FROM = {"abs": "fabs", "max": "fmaximum", "min": "fminimum"}

# Exact loops that imf has no row for come from NumPy: its ufunc's name, and the arguments' dtypes.
_WHOLE, _COMPLEX = ("bool", *INTEGERS), ("complex64", "complex128")
NUMPYS_LOOPS = {
    "abs": ("absolute", _WHOLE),
    "max": ("maximum", _WHOLE + _COMPLEX),
    "min": ("minimum", _WHOLE + _COMPLEX),
    "pow": ("power", INTEGERS),
    "fmod": ("fmod", INTEGERS),
    **{name: (name, _WHOLE + _COMPLEX) for name in ("fmax", "fmin")},
    **{name: (name, _WHOLE) for name in ("ceil", "floor", "trunc")},
    **{name: (name, _COMPLEX) for name in ("isfinite", "isinf", "isnan", "rint")},
}

ALIASES = {"absolute": "abs", "maximum": "max", "minimum": "min", "power": "pow"}
ALIASES |= {f"arc{name}": f"a{name}" for name in "sin cos tan tan2 sinh cosh tanh".split()}

NOTES = {
    "round": "This is C's round, which takes ties away from zero. NumPy's is `rint`.",
    "remainder": "This is C's remainder, which rounds the quotient to nearest. NumPy's rounds it down.",
    "max": "This is NumPy's `maximum`. `fmax` ignores a NaN.",
    "min": "This is NumPy's `minimum`. `fmin` ignores a NaN.",
}


class Row(NamedTuple):
    name: str
    group: str
    arguments: tuple[str, ...]
    results: tuple[str, ...]


class Loop(NamedTuple):
    """A row on operands of these dtypes. Each operand has a storage, which says how it holds the row's values."""

    row: Row
    inputs: tuple[str, ...]
    outputs: tuple[str, ...]
    storages: tuple[str, ...]


def parse(lines: str) -> Iterator[Row]:
    """The rows that make ufuncs. An array of pairs is an array of their lanes, so the pairs' rows are not needed."""
    for line in lines.splitlines():
        name, group, arguments, results = line.split("\t")
        if arguments and "x2" not in arguments + results:
            yield Row(name, group, *(tuple(DTYPES[kind] for kind in kinds.split()) for kinds in (arguments, results)))


def ufunc_name(row: Row) -> str:
    """The row's path without its format: `cr::expf` is `cr.exp`, and `nn::gelu<f16>` is `nn.gelu`."""
    path = row.name.partition("<")[0].replace("::", ".")
    if "<" in row.name or row.group in ("convert", "minifloat"):
        return path
    if "float32" in (*row.arguments, *row.results):
        return re.sub(r"f(?=(_ieee)?(_r[nzud]?)?$)", "", path)
    suffix = {"float16": "f16", "bfloat16": "bf16"}.get(row.arguments[0], "")
    return path.removesuffix(suffix)


def plan(lines: str) -> dict[str, list[Loop]]:
    """Each ufunc's loops, by its dotted name."""
    ufuncs: dict[str, list[Loop]] = defaultdict(list)
    for row in parse(lines):
        ufuncs[ufunc_name(row)].append(_of_complex(row) if row.name.startswith("complex::") else _direct(row))
    for name, loops in ufuncs.items():
        single = next((loop.row for loop in loops if "float32" in loop.inputs), None)
        if single and single.group not in ("convert", "minifloat"):
            # CUDA has some 16-bit functions only under such names as `hexp`.
            _add_missing(loops, ufuncs.get(f"fp16.h{name}", []) + _of_narrow_floats(name, single))
            if "int32" in single.arguments:
                loops += [_of_wide_integers(name, loop, dtype) for loop in loops for dtype in ("int64", "uint64")]
    for name, loops in ufuncs.items():
        _add_missing(loops, ufuncs.get(FLOATS_FROM.get(name, ""), []) + ufuncs.get(f"complex.{name}", []))
        _add_missing(loops, _of_numpy(name, loops[0]))
        loops.sort(key=lambda loop: [ORDER.index(dtype) for dtype in loop.inputs])
    return dict(ufuncs)


def _add_missing(loops: list[Loop], candidates: list[Loop]) -> None:
    for candidate in candidates:
        if all(loop.inputs != candidate.inputs for loop in loops):
            loops.append(candidate)


def _direct(row: Row) -> Loop:
    """A row has a minifloat's code in a wider integer, where an array has the format itself."""
    dtypes, storages = [*row.arguments, *row.results], ["plain"] * len(row.arguments + row.results)
    format_name, _, function = row.name.partition("::")
    if format_name in MINIFLOATS:
        operand = -1 if function.startswith("from_") else 0
        dtypes[operand], storages[operand] = MINIFLOATS[format_name], "code"
    return Loop(row, tuple(dtypes[: len(row.arguments)]), tuple(dtypes[len(row.arguments) :]), tuple(storages))


def _of_narrow_floats(name: str, single: Row) -> list[Loop]:
    if name == "nextafter":
        rows = (Row(f"nextafter<{dtype}>", "python", (dtype, dtype), (dtype,)) for dtype in SMALL)
        return [Loop(row, row.arguments, row.results, ("code",) * 3) for row in rows]
    dtypes = [dtype for dtype in NARROW if dtype not in WITHOUT_NAN or name in SELECTING]
    loops = [] if ROUNDED_ONCE.search(name) else [_through_single(single, dtype) for dtype in dtypes]
    if name == "sincos":
        # Rust and C++ take the 16-bit sine and cosine. In bfloat16, the rounded results are the same.
        loops.insert(0, _direct(Row("sincos<float16>", "python", ("float16",), ("float16", "float16"))))
    return loops


def _of_numpy(name: str, like: Loop) -> list[Loop]:
    """NumPy's loops under this name. They have as many arguments as `like`, and give a truth value if that does."""
    theirs, dtypes = NUMPYS_LOOPS.get(name, ("", ()))
    types = (((dtype,) * len(like.inputs), ("bool" if like.outputs == ("bool",) else dtype,)) for dtype in dtypes)
    return [Loop(Row(f"numpy.{theirs}", "numpy", *both), *both, ()) for both in types]


def _through_single(row: Row, narrow: str) -> Loop:
    inputs, outputs = (
        tuple(narrow if d == "float32" else d for d in dtypes) for dtypes in (row.arguments, row.results)
    )
    return Loop(row, inputs, outputs, tuple(dtype if dtype == narrow else "plain" for dtype in inputs + outputs))


def _of_wide_integers(name: str, loop: Loop, wide: str) -> Loop:
    """The same with a wider integer for int32. Beyond that type a power of two changes nothing: it is clamped."""
    storage = f"clamped {wide}" if name in ("ldexp", "scalbn") else wide
    inputs = tuple(wide if dtype == "int32" else dtype for dtype in loop.inputs)
    storages = [storage if dtype == wide else loop.storages[index] for index, dtype in enumerate(inputs)]
    return loop._replace(inputs=inputs, storages=(*storages, *loop.storages[len(inputs) :]))


def _of_complex(row: Row) -> Loop:
    """The row's floats are real and imaginary parts in turn, but a lone result is real."""
    dtype, count = COMPLEX[row.arguments[0]], len(row.arguments) // 2
    output, storage = (row.results[0], "plain") if len(row.results) == 1 else (dtype, "complex")
    return Loop(row, (dtype,) * count, (output,), ("complex",) * count + (storage,))


def describe(name: str, loops: list[Loop]) -> str:
    """A ufunc's docstring."""

    def line(loop: Loop) -> str:
        source = loop.row.name if loop.row.group in ("numpy", "python") else f"imf::{loop.row.name}"
        return f"{', '.join(loop.inputs)} -> {', '.join(loop.outputs)}: {source}"

    note = f"{NOTES[name]}\n\n" if name in NOTES else ""
    return f"{note}Computes, for each of these types, the function beside it.\n\n" + "\n".join(map(line, loops))
