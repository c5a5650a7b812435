"""PyTorch's and JAX's tensors on the CPU."""

from pathlib import Path
from typing import Any

import jax.numpy as jnp
import numpy as np
import pytest
import torch
from samples import CLIENTS_SAMPLES, Array, assert_same, run_sample

import imf_math
from imf_math import block

DTYPES = ["float64", "float32", "float16", "bfloat16", "float8_e4m3fn", "float8_e5m2"]
VALUES = np.arange(1, 13, dtype=np.float32).reshape(3, 4) / 4


def tensor(dtype: str) -> Any:
    return torch.tensor(VALUES).to(getattr(torch, dtype))


def array(x: Any) -> Array:
    """By value, so that it shares nothing with what is tested."""
    assert isinstance(x, torch.Tensor)
    return np.asarray(x.tolist()).astype(str(x.dtype).removeprefix("torch."))


@pytest.mark.parametrize("name", CLIENTS_SAMPLES)
def test_the_manuals_sample_runs(name: str, tmp_path: Path) -> None:
    run_sample(name, tmp_path)


@pytest.mark.parametrize("dtype", DTYPES)
def test_pytorchs_tensors_come_back_as_tensors(dtype: str) -> None:
    x = tensor(dtype).T[::2]
    assert_same(array(imf_math.exp(x)), imf_math.exp(array(x)))
    assert_same(array(imf_math.sincos(x)[1]), imf_math.cos(array(x)))
    assert_same(array(imf_math.isnan(x[0, 0])), np.array(False))
    assert_same(array(imf_math.fmax.reduce(x)), imf_math.fmax.reduce(array(x)))
    assert_same(array(imf_math.rows.softmax(x, 0)), imf_math.rows.softmax(array(x), 0))
    assert imf_math.exp(x[:0]).shape == (0, 3)


@pytest.mark.parametrize("dtype", DTYPES)
def test_pytorchs_tensors_take_results_and_are_judged(dtype: str) -> None:
    x, out = tensor(dtype), tensor(dtype)
    assert imf_math.log(x, out=out) is out
    assert_same(array(out), imf_math.log(array(x)))
    assert_same(imf_math.ulp_error("log", x, out), imf_math.ulp_error("log", array(x), array(out)))
    imf_math.exp.at(x, 0)
    assert_same(array(x[0]), imf_math.exp(array(tensor(dtype)[0])))
    kept = array(out)
    assert imf_math.exp(x, out=kept) is kept


def test_pytorchs_lazy_and_tracked_tensors_are_never_misread() -> None:
    z = torch.tensor([1 + 2j])
    assert imf_math.fmax(z.conj().imag, -5).item() == -2
    with pytest.raises(ValueError, match="read-only"):
        imf_math.exp(1.0, out=z.conj().imag)
    with pytest.raises(BufferError, match="conjugate"):
        imf_math.exp(z.conj())
    with pytest.raises(BufferError, match="detach"):
        imf_math.exp(torch.ones(3, requires_grad=True))


@pytest.mark.parametrize("dtype", [*DTYPES[1:], "float4_e2m1fn"])
def test_jaxs_arrays_are_read_and_never_written(dtype: str) -> None:
    plain = VALUES.astype(dtype)
    x = jnp.asarray(plain)
    assert_same(imf_math.log(x), imf_math.log(plain))
    y = jnp.asarray(imf_math.log(x))
    assert_same(imf_math.ulp_error("log", x, y), imf_math.ulp_error("log", plain, imf_math.log(plain)))
    with pytest.raises(ValueError, match="read-only"):
        imf_math.log(x, out=y)


@pytest.mark.filterwarnings("ignore")
def test_blocks_have_torchaos_bytes() -> None:
    from torchao.prototype.mx_formats import config, mx_tensor, nvfp4_tensor, utils

    def assert_same_bytes(ours: Any, theirs: Any) -> None:
        assert torch.equal(ours.view(torch.uint8).flatten(), theirs.view(torch.uint8).flatten())

    x = torch.randn(130, 96, generator=torch.Generator().manual_seed(0)).bfloat16()
    rules: dict[block.Rule, str] = {"standard": "FLOOR", "up": "RCEIL", "even": "EVEN"}
    formats: dict[block.Format, Any] = {"mxfp8_e4m3": torch.float8_e4m3fn, "mxfp4": torch.float4_e2m1fn_x2}
    for rule, mode in rules.items():
        for format, dtype in formats.items():
            scales, elements = mx_tensor.to_mx(x, dtype, 32, config.ScaleCalculationMode[mode])
            ours = block.quantize(x, format, rule)
            assert ours.scales.dtype == scales.dtype
            assert_same_bytes(ours.scales, scales)
            assert_same_bytes(ours.elements, elements)
    tensor_scale = nvfp4_tensor.per_tensor_amax_to_scale(x.abs().max())
    scales, elements = nvfp4_tensor.nvfp4_quantize(x, 16, tensor_scale)
    ours = block.quantize(x, "nvfp4_torchao_cpu")
    assert ours.tensor_scale == tensor_scale.item()
    assert_same_bytes(ours.elements, elements)
    assert_same_bytes(block.tile(ours.scales), utils.to_blocked(scales))
    assert (block.dequantize(ours) - x).abs().max() < 1
