"""The block formats, beside their specifications written in NumPy."""

from typing import Any, get_args

import ml_dtypes
import numpy as np
import pytest
from samples import Array, assert_same

from imf_math import block

FINFO: Any = ml_dtypes.finfo
MX = {
    "mxfp8_e4m3": "float8_e4m3fn",
    "mxfp8_e5m2": "float8_e5m2",
    "mxfp6_e2m3": "float6_e2m3fn",
    "mxfp6_e3m2": "float6_e3m2fn",
    "mxfp4": "float4_e2m1fn",
}


def values(*shape: int) -> Array:
    rng = np.random.default_rng(0)
    return np.asarray(rng.normal(size=shape) * 2.0 ** rng.integers(-4, 4, (*shape[:-1], 1)), np.float32)


def saturated(x: Array, dtype: str) -> Array:
    largest = float(FINFO(dtype).max)
    return np.asarray(x.clip(-largest, largest).astype(dtype))


def as_bytes(elements: Array) -> bytes:
    codes = elements.view(np.uint8).ravel()
    return bytes(codes[::2] | codes[1::2] << 4 if "float4" in elements.dtype.name else codes)


@pytest.mark.parametrize("rule", ["standard", "up", "even"])
@pytest.mark.parametrize("format", MX)
def test_microscaling_is_as_specified(format: block.Format, rule: block.Rule) -> None:
    x, facts = values(5, 20, 32), FINFO(MX[format])
    largest, top = np.abs(x).max(axis=-1, keepdims=True).astype(np.float64), float(facts.max)
    if rule == "even":
        largest += 2.0 ** (np.floor(np.log2(largest)) - facts.nmant - 1)
    scales = 2 ** (np.ceil(np.log2(largest / top)) if rule == "up" else np.floor(np.log2(largest)) - np.log2(top) // 1)
    elements = saturated(x / scales, MX[format])
    found = block.quantize(x.reshape(5, -1), format, rule)
    assert_same(found.scales, scales[..., 0].astype("float8_e8m0fnu"))
    assert found.elements.tobytes() == as_bytes(elements)
    assert_same(block.dequantize(found), (elements.astype(np.float64) * scales).astype(np.float32).reshape(5, -1))


@pytest.mark.parametrize("given", [None, 0.25])
def test_nvfp4_is_as_specified(given: float | None) -> None:
    x = values(30, 16)
    tensor_scale = np.float32(given or np.abs(x).max() / 2688)
    scales = saturated(np.abs(x).max(axis=-1, keepdims=True) / (tensor_scale * 6), "float8_e4m3fn")
    steps = scales.astype(np.float32) * tensor_scale
    elements = saturated(x / steps, "float4_e2m1fn")
    found = block.quantize(x, "nvfp4", tensor_scale=given)
    assert (found.tensor_scale, found.elements.tobytes()) == (float(tensor_scale), as_bytes(elements))
    assert_same(found.scales, scales)
    assert_same(block.dequantize(found), elements.astype(np.float32) * steps)


def test_each_nvfp4_shares_its_own_number() -> None:
    largest = next(x for x in np.arange(1, 99, dtype=np.float32) if x / 2688 != x * np.float32(1 / 2688))
    shared = {name: block.quantize(np.array([-largest]), name).tensor_scale for name in get_args(block.Format)[6:]}
    assert list(shared.values()) == [largest, largest / 2688, largest * np.float32(1 / 2688)]


@pytest.mark.parametrize("format", get_args(block.Format))
def test_rows_of_any_length_and_layout_come_back(format: block.Format) -> None:
    for shape in (37, 2, 3), (0, 4), (5, 0), (1,):
        x = values(*shape).astype("bfloat16").T
        found = block.quantize(x, format, "up")
        padded = block.quantize(np.pad(x.astype(np.float32), [(0, 0)] * (x.ndim - 1) + [(0, 11)]), format, "up")
        back = block.dequantize(found._replace(scales=found.scales.view(np.uint8)))
        assert_same(back, block.dequantize(padded)[..., : x.shape[-1]])
        assert np.abs(back - x).max(initial=0) <= np.abs(x.astype(np.float32)).max(initial=0) / 3
    assert np.isnan(block.dequantize(block.quantize(np.array([1, np.nan], np.float32), format))).all()


def test_tiles_are_the_tensor_cores() -> None:
    scales = np.random.default_rng(0).integers(1, 255, (130, 6), np.uint8)
    expected = np.pad(scales, [(0, 126), (0, 2)]).reshape(2, 4, 32, 2, 4).transpose(0, 3, 2, 1, 4).ravel()
    assert_same(block.tile(scales.view("float8_e8m0fnu")), expected.view("float8_e8m0fnu"))
    assert_same(block.untile(expected, (130, 6)), scales)


def test_mistakes_are_named() -> None:
    x, quantize = values(2, 32), getattr(block, "quantize")  # noqa: B009 (so that mypy lets these pass)
    found = quantize(x, "nvfp4")
    cases: list[tuple[Any, str]] = [
        (lambda: quantize(x.astype(np.float64), "mxfp4"), "round float64 twice"),
        (lambda: quantize(x, "mxfp8"), "none of the block formats mxfp8_e4m3"),
        (lambda: quantize(x, "mxfp4", "down"), "the rule is"),
        (lambda: quantize(x, "mxfp4", tensor_scale=2), "has no tensor_scale"),
        (lambda: quantize(x[0, 0], "mxfp4"), "needs an axis"),
        (lambda: block.dequantize(found._replace(tensor_scale=None)), "needs a tensor_scale"),
        (lambda: block.dequantize(found._replace(length=64)), "have 4 scales and 32 bytes"),
        (lambda: block.dequantize(found._replace(format="mxfp4")), "must be float8_e8m0fnu or uint8"),
        (lambda: block.tile(x), "one-byte scales"),
        (lambda: block.untile(found.scales, (2, 2)), "fill 512 bytes"),
    ]
    for call, words in cases:
        with pytest.raises((TypeError, ValueError), match=words):
            call()
