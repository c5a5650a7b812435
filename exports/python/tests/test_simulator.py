"""Kernels run on NumPy's arrays, and their faults are exceptions."""

import pickle
from collections.abc import Callable
from pathlib import Path
from typing import Any

import ml_dtypes
import numpy as np
import pytest
from samples import assert_same

import imf_math
from imf_math import simulator

SOURCE = """
struct Pair { char tag; double value; };
__device__ unsigned launches;
extern "C" {
__global__ void scale(const float *x, float *y, int step, float factor) {
    y[int(threadIdx.x) * step] = x[int(threadIdx.x) * step] * factor;
}
__global__ void place(unsigned *out) {
    unsigned block = (blockIdx.z * gridDim.y + blockIdx.y) * gridDim.x + blockIdx.x;
    out[(block * blockDim.y + threadIdx.y) * blockDim.x + threadIdx.x] = 100 * blockIdx.z + 10 * threadIdx.y;
}
__global__ void reverse(int *x, bool waits) {
    extern __shared__ int copy[];
    copy[threadIdx.x] = x[threadIdx.x];
    if (waits) __syncthreads();
    x[threadIdx.x] = copy[blockDim.x - 1 - threadIdx.x];
}
__global__ void mixed(double *out, Pair pair, long long wide, double real, const int *optional) {
    out[0] = pair.tag + pair.value; out[1] = wide; out[2] = real; out[3] = optional ? *optional : -1;
}
__global__ void count(unsigned *out) { *out = ++launches; }
__global__ void wide(const float4 *x, float4 *y) { *y = *x; }
__global__ void estimate(float *x) { *x = __expf(*x); }
__global__ void spin(volatile int *x) { while (*x == 0) {} }
}"""


@pytest.fixture
def module() -> simulator.Module:
    return simulator.compile_cuda(SOURCE)


def floats(count: int) -> Any:
    return np.arange(count, dtype=np.float32)


def test_arrays_are_updated_in_any_shape_of_launch(module: simulator.Module) -> None:
    out = np.zeros((4, 3, 2, 5, 6), np.uint32)
    report = module.launch("place", (2, 3, 4), (6, 5), out)
    assert (out == 100 * np.arange(4).reshape(4, 1, 1, 1, 1) + 10 * np.arange(5).reshape(5, 1)).all()
    assert report.warps == 24 and report.instructions > out.size


@pytest.mark.parametrize("step", [1, 3, -2])
def test_a_view_passes_as_its_first_elements_address(module: simulator.Module, step: int) -> None:
    x, y, expected = floats(12), -floats(12), -floats(12)
    expected[::step] = x[::step] * 2
    module.launch("scale", 1, len(x[::step]), x[::step], y[::step], step, 2.0)
    assert_same(y, expected)


def test_overlapping_arrays_share_memory(module: simulator.Module) -> None:
    x = floats(9)
    module.launch("scale", 1, 4, x[:8:2], x[1::2], 2, 10.0)
    assert x.tolist() == [0, 0, 2, 20, 4, 40, 6, 60, 8]
    with pytest.raises(simulator.DataRace):
        module.launch("scale", 1, 8, x[:-1], x[1:], 1, 2.0)


def test_scalars_and_structs_arrive(module: simulator.Module) -> None:
    out, pair = np.zeros(4), np.array((3, 0.5), np.dtype("i1,f8", align=True))[()]
    module.launch("mixed", 1, 1, out, pair, -(2**40), 0.1, None)
    assert out.tolist() == [3.5, -(2**40), 0.1, -1]
    module.launch("mixed", 1, 1, out, pair, np.int64(5), 7, np.array(9, np.int32))
    assert out.tolist() == [3.5, 5, 7, 9]


def test_a_race_is_found_and_changes_nothing(module: simulator.Module) -> None:
    x = np.arange(64, dtype=np.int32)
    with pytest.raises(simulator.Error) as caught:
        module.launch("reverse", 1, 64, x, False, shared_bytes=x.nbytes)
    error = pickle.loads(pickle.dumps(caught.value))
    assert error.block == (0, 0, 0) and module.ptx.split("\n")[error.line - 1].strip() in error.__notes__[0]
    assert x.tolist() == list(range(64))
    module.launch("reverse", 1, 64, x, True, shared_bytes=x.nbytes)
    assert x.tolist() == list(range(63, -1, -1))
    with pytest.raises(simulator.DataRace):
        module.launch("scale", 2, 4, floats(4), floats(4), 1, 2.0)
    module.launch("scale", 2, 4, floats(4), floats(4), 1, 2.0, checks=False)


def test_a_fault_names_the_argument_and_the_thread(module: simulator.Module) -> None:
    with pytest.raises(simulator.Error, match=r"bad address.*argument 1") as caught:
        module.launch("scale", 1, 5, floats(5), floats(4), 1, 2.0)
    assert caught.value.thread == (4, 0, 0)
    with pytest.raises(simulator.Error, match="argument 0"):
        module.launch("scale", 1, 1, floats(5)[2:2], floats(4), 1, 2.0)
    with pytest.raises(simulator.Error, match="misaligned"):
        module.launch("wide", 1, 1, floats(9)[1:], floats(4))
    with pytest.raises(simulator.Error, match="step limit of 1000 "):
        module.launch("spin", 1, 1, np.zeros(1, np.int32), step_limit=1000)


def test_no_write_is_lost(module: simulator.Module) -> None:
    fixed, y = floats(4), floats(8)
    fixed.flags.writeable = False
    module.launch("scale", 1, 4, fixed, y, 1, 1.0)
    for target in fixed, y[::2]:
        with pytest.raises(simulator.Error, match="argument 1 that is read-only, or is in no element"):
            module.launch("scale", 1, 4, floats(4), target, 1, 2.0)
    assert_same(y, floats(8))


def test_variables_last_from_launch_to_launch(module: simulator.Module) -> None:
    out = np.zeros(1, np.uint32)
    for expected in 1, 2:
        module.launch("count", 1, 1, out)
        assert out[0] == expected
    with pytest.raises(simulator.Error, match="argument 0"):
        module.launch("count", 1, 1, out[:0])


def test_the_approximations_can_be_moved(module: simulator.Module) -> None:
    low, usual, high = np.full((3, 1), 0.3, np.float32)
    module.launch("estimate", 1, 1, low, approximations="low")
    module.launch("estimate", 1, 1, usual)
    module.launch("estimate", 1, 1, high, approximations="high")
    assert low < usual == imf_math.fast_exp(np.float32(0.3)) < high


@pytest.mark.parametrize(
    ("arguments", "error", "words"),
    [
        ((1,), TypeError, "takes 4 argument"),
        ((1.0, 2.0), TypeError, "an integer of 4 bytes as argument 2, not a float"),
        ((np.int64(1), 2.0), TypeError, "not a int64"),
        ((np.float32(1), 2.0), TypeError, "not a float32"),
        ((1, np.float64(2)), TypeError, "a float of 4 bytes"),
        ((1, np.int32(2)), TypeError, "a float of 4 bytes"),
        ((2**32, 2.0), OverflowError, "cannot hold"),
        ((floats(1), 2.0), TypeError, "not an array's address"),
        (([1], 2.0), TypeError, "not a list"),
        ((None, 2.0), TypeError, "not None"),
    ],
)
def test_wrong_arguments_raise(module: simulator.Module, arguments: Any, error: type[Exception], words: str) -> None:
    with pytest.raises(error, match=words):
        module.launch("scale", 1, 4, floats(4), floats(4), *arguments)


def test_wrong_launches_and_modules_raise(module: simulator.Module) -> None:
    out, launch = np.zeros(1, np.uint32), getattr(module, "launch")  # noqa: B009 (so that mypy lets these pass)
    cases: list[tuple[Callable[[], Any], type[Exception], str]] = [
        (lambda: launch("cuont", 1, 1, out), simulator.Error, "it has `count`"),
        (lambda: launch("count", 1, 2048, out), simulator.Error, "threads in a block"),
        (lambda: launch("count", -1, 1, out), ValueError, "grid"),
        (lambda: launch("count", 1, 1, out, check=False), TypeError, "'check' is none"),
        (lambda: launch("count", 1, 1, out, approximations="exact"), ValueError, "'scattered'"),
        (lambda: launch("count", 1, 1, out.astype(">u4")), TypeError, "cannot read"),
        (lambda: simulator.Module(".entry k() {\nfrob; }"), simulator.Error, "line 2: unknown instruction"),
        (lambda: simulator.Module("kernel.ptx"), ValueError, "pass Path"),
        (lambda: simulator.compile_cuda("int x = ;"), simulator.Error, "expected an expression"),
        (lambda: simulator.evaluate_cuda("x", np.int8(1)), TypeError, "not int8"),
    ]
    for call, error, words in cases:
        with pytest.raises(error, match=words):
            call()


@pytest.mark.parametrize("encoding", ["utf-8", "utf-8-sig"])
def test_a_module_is_read_from_a_file(module: simulator.Module, encoding: str, tmp_path: Path) -> None:
    (tmp_path / "k.ptx").write_text(module.ptx, encoding, newline="\r\n")
    assert simulator.Module(tmp_path / "k.ptx").kernels == module.kernels
    assert module.kernels[:2] == ["count", "estimate"]


def test_cudas_expressions_are_nvidias(lab: Callable[..., Any]) -> None:
    x = np.linspace(-20, 20, 1000, dtype=np.float32)
    theirs = simulator.evaluate_cuda("expf(x)", x)
    errors = imf_math.ulp_error("exp", x, theirs)
    assert 1 < errors.max() < 2
    worst = errors.argmax()
    report = lab("eval", "expf", str(x[worst]), "--libdevice", "--on", "sim")
    assert report["library"].startswith("CUDA") and report["error"] == pytest.approx(errors.max())
    assert int(report["bits"][0], 16) == theirs.view(np.uint32)[worst] != imf_math.exp(x).view(np.uint32)[worst]
    assert_same(simulator.evaluate_cuda("expf(x)", x, options=("--use_fast_math",)), imf_math.fast_exp(x))


def test_cudas_expressions_take_any_types_and_shapes() -> None:
    x, n = np.array([[1.5], [-3.0]]), np.arange(3, dtype=np.int32)
    assert_same(simulator.evaluate_cuda("ldexp(y, x)", n, x), np.ldexp(x, n))
    narrow = simulator.evaluate_cuda("__double2bfloat16(x)", x, dtype=ml_dtypes.bfloat16)
    assert_same(narrow, x.astype(ml_dtypes.bfloat16))
    assert simulator.evaluate_cuda("sqrt(x)", 4.0) == 2
    assert simulator.evaluate_cuda("sqrt(x)", x[:0]).shape == (0, 1)
