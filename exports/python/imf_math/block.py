"""`imf::block`: the microscaling formats and NVFP4, in blocks along an array's last axis."""

import math
from typing import Any, Literal, NamedTuple, TypeAlias, get_args

import numpy as np
from numpy.typing import ArrayLike, NDArray

from . import _native
from ._environment import in_default_environment
from ._tensors import Result, as_array, like, raw, takes_tensors

__all__ = ["Blocks", "Format", "Rule", "dequantize", "quantize", "tile", "untile"]

Format: TypeAlias = Literal[
    "mxfp8_e4m3",
    "mxfp8_e5m2",
    "mxfp6_e2m3",
    "mxfp6_e3m2",
    "mxfp4",
    "nvfp4",
    "nvfp4_transformer_engine",
    "nvfp4_torchao_cpu",
    "nvfp4_torchao_cuda",
]
Rule: TypeAlias = Literal["standard", "up", "even"]


class Blocks(NamedTuple):
    """A quantised array. Each row begins a new block, and its last block may be short."""

    format: Format
    scales: Result
    """One for each block: `float8_e8m0fnu`, or `float8_e4m3fn` in NVFP4."""
    elements: Result
    """8-bit floats; or `uint8`, each with one 6-bit code, or two 4-bit ones of which the first is the lower."""
    length: int
    """The values in a row."""
    tensor_scale: float | None = None
    """What NVFP4's blocks share. For TransformerEngine that is the largest magnitude, its `amax`."""


class _Layout(NamedTuple):
    """The shapes of a row: its scales, its elements, and the bytes of those in whole pairs."""

    scale: str
    element: str
    scales: int
    elements: int
    paired: int


@in_default_environment
def quantize(x: ArrayLike, format: Format, rule: Rule = "standard", *, tensor_scale: float | None = None) -> Blocks:
    """Encodes floats of up to 32 bits. A block with a NaN or an infinity comes back as NaNs, and any other finite.

    Under the rule `"standard"` a block's largest values may saturate, under `"up"` none does, and `"even"` is AMD
    Quark's. NVFP4's `tensor_scale` is by default the one that reaches the largest magnitude in `x`.
    """
    values = as_array(x)
    if not np.can_cast(values.dtype, np.float32):
        raise TypeError(f"quantize takes floats of up to 32 bits; it would round {values.dtype} twice")
    if values.ndim == 0:
        raise ValueError("quantize needs an axis to put its blocks along")
    values, rows, length = values.astype(np.float32, copy=False), values.shape[:-1], values.shape[-1]
    layout = _layout(format, length)
    if tensor_scale is None and format.startswith("nvfp4"):
        # By their bits, a NaN is the largest of all.
        largest = np.abs(values).view(np.uint32).max(initial=0).view(np.float32)
        tensor_scale = _native.block_reaching(format, float(largest))
    scales, pairs = np.empty((*rows, layout.scales), layout.scale), np.empty((*rows, layout.paired), layout.element)
    shared = _shared(format, tensor_scale)
    _native.block_quantize(format, shared, rule, math.prod(rows), (raw(values), raw(scales), raw(pairs)))
    elements = np.ascontiguousarray(pairs[..., : layout.elements])
    return Blocks(format, like((x,), scales), like((x,), elements), length, None if tensor_scale is None else shared)


@in_default_environment
def dequantize(blocks: Blocks) -> Result:
    """The values as `float32`. The scales and the elements may also be given as `uint8`."""
    layout = _layout(blocks.format, blocks.length)
    scales, elements = (
        _codes("scales", blocks.scales, layout.scale),
        _codes("elements", blocks.elements, layout.element),
    )
    rows = elements.shape[:-1]
    if (scales.shape, elements.shape) != ((*rows, layout.scales), (*rows, layout.elements)):
        wanted = f"rows of {blocks.length} values have {layout.scales} scales and {layout.elements} bytes of elements"
        raise ValueError(f"in {blocks.format}, {wanted}, but the shapes are {scales.shape} and {elements.shape}")
    if layout.paired > layout.elements:
        elements = np.concatenate([elements, np.zeros((*rows, 1), np.uint8)], axis=-1)
    # A pair of bytes must be aligned as one number.
    pairs = np.require(raw(elements).view(f"u{1 if 'fp4' in blocks.format else 2}"), requirements="A")
    values, shared = np.empty((*rows, blocks.length), np.float32), _shared(blocks.format, blocks.tensor_scale)
    _native.block_dequantize(blocks.format, shared, math.prod(rows), (raw(values), raw(scales), raw(pairs)))
    return like((blocks.elements,), values)


@takes_tensors
def tile(scales: ArrayLike) -> Result:
    """A matrix's scales in the padded tiles of 128 rows and 4 columns that tensor cores take, laid end to end."""
    array = np.asarray(scales)
    if array.ndim != 2 or array.itemsize != 1:
        raise ValueError(f"tile takes a matrix of one-byte scales, not {array.dtype} of shape {array.shape}")
    tiled = np.empty(_native.block_padded_len(*array.shape), array.dtype)
    _native.block_tile(array.shape[0], array.shape[1], raw(array), raw(tiled))
    return tiled


@takes_tensors
def untile(tiled: ArrayLike, shape: tuple[int, int]) -> Result:
    """The matrix of scales, of this shape, that `tile` took."""
    array, length = np.asarray(tiled), _native.block_padded_len(*shape)
    if array.size != length or array.itemsize != 1:
        raise ValueError(f"scales of shape {shape} fill {length} bytes of tiles, not {array.size} of {array.dtype}")
    scales = np.empty(shape, array.dtype)
    _native.block_untile(*shape, raw(array), raw(scales))
    return scales


def _layout(format: Format, length: int) -> _Layout:
    if format not in get_args(Format):
        raise ValueError(f"{format!r} is none of the block formats {', '.join(get_args(Format))}")
    scale, block = ("float8_e4m3fn", 16) if format.startswith("nvfp4") else ("float8_e8m0fnu", 32)
    element = {"mxfp8_e4m3": "float8_e4m3fn", "mxfp8_e5m2": "float8_e5m2"}.get(format, "uint8")
    pairs = -(-length // 2)
    return _Layout(scale, element, -(-length // block), *((pairs, pairs) if "fp4" in format else (length, 2 * pairs)))


def _shared(format: Format, tensor_scale: float | None) -> float:
    if (tensor_scale is None) == format.startswith("nvfp4"):
        raise ValueError(f"{format} {'needs a' if tensor_scale is None else 'has no'} tensor_scale")
    return float(np.float32(1 if tensor_scale is None else float(tensor_scale)))


def _codes(name: str, operand: Any, dtype: str) -> NDArray[np.uint8]:
    array = as_array(operand)
    if array.dtype.name not in (dtype, "uint8"):
        raise TypeError(f"the {name} must be {' or '.join(sorted({dtype, 'uint8'}))}, not {array.dtype}")
    return array.view(np.uint8)
