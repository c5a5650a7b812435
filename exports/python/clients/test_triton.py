# mypy: allow-untyped-decorators
"""Triton's kernels run on the simulator, from their source."""

from typing import Any

import numpy as np
import pytest
import torch
import triton
import triton.language as tl
from samples import assert_same
from triton.language.extra import libdevice

import imf_math
from imf_math import simulator


@pytest.fixture(autouse=True)
def settings(monkeypatch: pytest.MonkeyPatch, tmp_path_factory: pytest.TempPathFactory) -> None:
    monkeypatch.setenv("TRITON_CACHE_DIR", str(tmp_path_factory.getbasetemp() / "triton"))
    monkeypatch.setenv("TRITON_DEFAULT_FP_FUSION", "0")


@triton.jit
def exp(x, y, count, factor=1.0, BLOCK: tl.constexpr = 128):  # type: ignore[no-untyped-def]
    at = tl.program_id(0) * BLOCK + tl.arange(0, BLOCK)
    tl.store(y + at, libdevice.exp(tl.load(x + at, at < count).to(tl.float32) * factor), at < count)


@triton.heuristics({"BLOCK": lambda arguments: triton.next_power_of_2(arguments["shape"][1])})
@triton.jit
def row_sums(x, sums, shape, stride, BLOCK: tl.constexpr):  # type: ignore[no-untyped-def]
    at = tl.arange(0, BLOCK)
    tl.store(sums + tl.program_id(0), tl.sum(tl.load(x + tl.program_id(0) * stride + at, at < shape[1], 0)))


@triton.jit
def both_ways(x, sums, SIDE: tl.constexpr):  # type: ignore[no-untyped-def]
    at = tl.arange(0, SIDE)
    places = at[:, None] * SIDE + at[None, :]
    square = tl.load(x + places)
    tl.store(sums + at, tl.sum(square, 0) + tl.max(square, 1))
    tl.store(sums + SIDE + places, tl.trans(square))


@triton.jit
def first(x, y):  # type: ignore[no-untyped-def]
    tl.store(y, tl.load(x + tl.program_id(0)))


def test_each_library_gives_its_own_bits() -> None:
    x = np.linspace(-10, 10, 1000, dtype=np.float32)

    def run() -> Any:
        y = np.zeros_like(x)
        simulator.triton(exp)[lambda meta: (triton.cdiv(meta["count"], meta["BLOCK"]),)](x, y, x.size, factor=0.5)
        return y

    imf_math.use_in_triton()
    assert_same(run(), imf_math.exp(x / 2))
    imf_math.use_in_triton("cr")
    assert_same(run(), imf_math.cr.exp(x / 2))
    triton.knobs.nvidia.libdevice_path = None
    assert imf_math.ulp_error("exp", x / 2, run()).max() > 1


@pytest.mark.parametrize("architecture", [80, 90])
def test_pytorchs_views_and_narrow_floats_pass(architecture: int) -> None:
    imf_math.use_in_triton()
    x, y = torch.linspace(-3, 3, 513).bfloat16(), torch.zeros(513)
    for start, count in (0, 512), (1, 512), (5, 1):
        simulator.triton(exp, architecture)[(1,)](x[start:], y[start:], count, BLOCK=512, num_warps=2)
        assert torch.equal(y[start : start + count], imf_math.exp(x[start : start + count].float()))


def test_a_reduction_with_heuristics_and_a_tuple_runs() -> None:
    x, sums = np.arange(3 * 1100, dtype=np.int64).reshape(3, -1)[:, :1000], np.zeros(3, np.int64)
    assert simulator.triton(row_sums)[(3,)](x, sums, x.shape, 1100).warps == 12
    assert_same(sums, x.sum(axis=1))
    assert simulator.triton(row_sums)[(0,)](x, sums, x.shape, 1100).warps == 0


@pytest.mark.parametrize(("dtype", "side"), [("float32", 64), ("int16", 32), ("int16", 16)])
def test_layouts_change_through_shared_memory(dtype: str, side: int) -> None:
    x = np.random.default_rng(0).integers(0, 999, (side, side)).astype(dtype)
    found = np.zeros((1 + side, side), dtype)
    simulator.triton(both_ways)[(1,)](x, found, side)
    assert_same(found, np.vstack([x.sum(axis=0) + x.max(axis=1), x.T]).astype(dtype))


def test_faults_are_exceptions() -> None:
    x, y = np.arange(2, dtype=np.float32), np.zeros(1, np.float32)
    with pytest.raises(simulator.DataRace):
        simulator.triton(first)[(2,)](x, y)
    simulator.triton(first, checks=False)[(2,)](x, y)
    with pytest.raises(simulator.Error, match=r"bad address.*argument 0"):
        simulator.triton(first, checks=False)[(3,)](x, y)
    with pytest.raises(TypeError, match="autotune"):
        simulator.triton(triton.autotune([triton.Config({}, num_warps=warps) for warps in (1, 2)], [])(first))
    with pytest.raises(TypeError, match=r"needs @triton\.jit"):
        simulator.triton(first.fn)
