"""`ulp_error` agrees with `imf-lab`'s judge."""

import subprocess
import sys
from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from samples import arguments, results, ufunc

import imf_math
from imf_math._ufuncs import PLAN

Lab = Callable[..., Any]


def test_every_inexact_function_has_a_reference(lab: Lab) -> None:
    bounds = {row["function"]: row["bound"] for row in lab("list")}
    for name, loops in PLAN.items():
        for loop in loops:
            is_direct = loop.inputs == loop.row.arguments or loop.row.name.startswith("complex::")
            if is_direct and loop.row.group not in ("numpy", "python") and bounds[loop.row.name] != "exact":
                inputs = arguments(loop, 400)
                errors = imf_math.ulp_error(name, *inputs, *results(name, inputs))
                limit, unit = bounds[loop.row.name].split(" ", 1)
                # These bounds are in another unit, where the functions oscillate.
                slack = 1000 if name in ("jn", "yn") else 1
                if unit == "ulp":
                    assert errors.max() <= float(limit) * slack, (loop.row.name, [x[errors.argmax()] for x in inputs])


@pytest.mark.parametrize("name", ["tanh", "pow", "sincospi", "erfcinv", "j1", "yn", "i1", "nn.gelu_grad"])
def test_errors_are_the_labs(name: str, lab: Lab, tmp_path: Path) -> None:
    for loop in (loop for loop in PLAN[name] if loop.inputs[-1] in ("float32", "float64")):
        inputs = arguments(loop, 60)
        outputs = results(name, inputs)
        files = [str(tmp_path / f"{index}.npy") for index in range(len(inputs) + len(outputs))]
        for file, array in zip(files, [*inputs, *outputs], strict=True):
            np.save(file, array)
        worst = lab("score", loop.row.name, *files)["max_ulp"]
        assert imf_math.ulp_error(name, *inputs, *outputs).max() == pytest.approx(worst, rel=1e-6)


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float32", "float64"])
def test_a_planted_error_is_found(dtype: str) -> None:
    x = np.linspace(0.1, 0.6, 12).astype(dtype).reshape(3, 4)
    y = imf_math.exp(x)
    y.view(f"uint{8 * y.itemsize}")[1, 2] += 5
    errors = imf_math.ulp_error("exp", x, y)
    assert np.argwhere(errors > 1).tolist() == [[1, 2]]
    assert 4 <= errors[1, 2] <= 6


def test_wrong_special_values_are_infinite_errors() -> None:
    assert np.isinf(imf_math.ulp_error("sin", [-0.0, 1, np.inf, 1], [0.0, np.nan, 0, np.inf])).all()


def test_complex_parts_count_in_their_own_or_the_larger_ones_ulps() -> None:
    assert imf_math.ulp_error("complex.sqrt", 3 + 4j, complex(2, 1 + 2**-51)) == 2
    assert imf_math.ulp_error("complex.mul", 2 + 1j, 1 + 0j, complex(2, 1 + 2**-51)) == 1


def test_wrong_operands_raise() -> None:
    with pytest.raises(ValueError, match="did you mean 'tanh'"):
        imf_math.ulp_error("tanhf", 1.0, 1.0)
    with pytest.raises(ValueError, match="shape"):
        imf_math.ulp_error("tanh", [1.0, 2.0], [1.0])
    with pytest.raises(TypeError, match="2 argument"):
        imf_math.ulp_error("pow", 1.0, 1.0)
    with pytest.raises(TypeError, match="real floats"):
        imf_math.ulp_error("tanh", 1.0, 1)


def test_mpfr_is_loaded_only_when_it_is_needed() -> None:
    script = "import sys; sys.modules['imf_judge'] = None; import imf_math as m; m.ulp_error('sin', m.sin(0.), 0.)"
    done = subprocess.run([sys.executable, "-c", script], capture_output=True, text=True, check=False)
    assert "ulp_error needs imf-judge: `pip install" in done.stderr


def test_exact_operations_and_empty_arrays_are_judged() -> None:
    for name, giving_two in {"sqrt": [4.0], "inv": [0.5], "fdivide": [6.0, 3.0], "fma": [2.0, 3.0, -4.0]}.items():
        assert imf_math.ulp_error(name, *giving_two, 2 + 2**-50) == 2
    assert imf_math.ulp_error("sin", np.zeros((0, 3)), np.zeros((0, 3))).shape == (0, 3)
    assert imf_math.ulp_error("pown", -1.0, np.int64(2**62 + 1), -1.0) == 0


@pytest.mark.parametrize("dtype", ["float32", "float16", "bfloat16", "float8_e5m2", "float4_e2m1fn"])
@pytest.mark.parametrize("name", ["pow", "power", "cr.pow", "atan2", "hypot"])
def test_a_python_scalar_is_rounded_as_the_ufunc_rounds_it(name: str, dtype: str) -> None:
    x = np.array([1e30 if dtype in ("float32", "bfloat16") else 6, 3]).astype(dtype)
    for operands in (x, 1.1), (1.1, x):
        assert imf_math.ulp_error(name, *operands, ufunc(name)(*operands)).max() <= 1


def test_other_arguments_are_taken_as_the_ufunc_takes_them() -> None:
    n, z = np.int64(2**62 + 1), np.complex64(30 + 4j)
    assert imf_math.ulp_error("sin", n, imf_math.sin(n)) <= 1
    assert imf_math.ulp_error("pow", z, 10.1, imf_math.pow(z, 10.1)) <= 4
    assert imf_math.ulp_error("pow", np.float16(3), 1.1, imf_math.pow(np.float16(3), 1.1, dtype=np.float32)) <= 1
    # These have no ufunc for the types, and NumPy's promotion decides.
    assert imf_math.ulp_error("divide", np.float32(1), 0.1, np.float32(1) / 0.1) <= 0.5
    assert imf_math.ulp_error("fast_exp", 0.1, np.exp(0.1)) <= 1
    # A NumPy scalar keeps its precision.
    assert imf_math.ulp_error("pow", np.float32(1e30), np.float64(1.1), imf_math.pow(np.float32(1e30), 1.1)) > 20
