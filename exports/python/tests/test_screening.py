"""`ulp_error` takes formulas, and its estimates agree with MPFR's word on every element."""

from collections.abc import Callable
from pathlib import Path
from typing import Any

import numpy as np
import pytest
from samples import EDGES, Array, results

import imf_math

TOLERANCE = 2**-14
GELU = "x*erfc(-x/sqrt(2))/2"


def spread(dtype: str, count: int = 4000, seed: int = 0) -> Array:
    """Dense stretches, which polynomials fit, over zeros, powers of two, overflow and underflow; and the edges."""
    rng = np.random.default_rng(seed)
    stretches = [rng.uniform(*ends, count // 8) for ends in [(-110, -85), (85, 92), (-1e-3, 1e-3), (705, 712)]]
    with np.errstate(all="ignore"):
        return rng.permutation(np.concatenate([EDGES, rng.normal(0, 2, count // 2), *stretches])).astype(dtype)


def spoilt(y: Array) -> Array:
    """Errors of a few ulp in half of the results, and in some a wrong sign, a zero or a NaN."""
    rng, bits = np.random.default_rng(1), y.view(f"u{y.itemsize}").copy()
    bits ^= rng.choice([0, 0, 0, 1, 2, 100], y.shape).astype(bits.dtype)
    wrong = bits.view(y.dtype)
    wrong[::97], wrong[1::97], wrong[2::97], wrong[3::97] = -y[::97], 0.0, -0.0, np.nan
    return wrong


def assert_screened_alike(function: str, *operands: Any) -> None:
    found, exact = (imf_math.ulp_error(function, *operands, screen=screen) for screen in (True, False))
    np.testing.assert_allclose(found, exact, rtol=1e-15, atol=TOLERANCE)
    for bound in 0.5, 1, 2:
        assert ((found <= bound) == (exact <= bound)).all()


@pytest.mark.parametrize("dtype", ["float64", "float32", "float16"])
@pytest.mark.parametrize("name", ["exp", "log", "tan", "tanh", "sincospi", "lgamma_r", "j0", "sqrt", "nn.gelu"])
def test_screening_finds_each_planted_error(name: str, dtype: str) -> None:
    x = spread(dtype)
    first, *others = results(name, [x])
    assert_screened_alike(name, x, spoilt(first), *others)


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize(
    ("formula", "function"),
    [
        (GELU, imf_math.nn.gelu),
        ("exp(x/100)-1", lambda x: imf_math.expm1(x / 100)),
        ("x-floor(3*x)", lambda x: x - np.floor(3 * x)),
        ("abs(x-0.7)+max(x,1.25)", lambda x: abs(x - 0.7) + np.maximum(x, 1.25)),
        ("min(1,abs(1000*x))", np.ones_like),
        ("sin(1000*x)/x^2", lambda x: np.sin(1000 * x) / x**2),
    ],
)
def test_screening_follows_corners_and_cancellation(formula: str, function: Any, dtype: str) -> None:
    x = spread(dtype, 3000)
    x = x[np.abs(x) < 200]
    with np.errstate(all="ignore"):
        assert_screened_alike(formula, x, spoilt(function(x)))


@pytest.mark.parametrize(
    "name",
    "abs acos asin asinh atan atanh cbrt cos cosh erf erfc exp exp2 expm1 log log10 log1p log2 sin sinh sqrt tan tanh "
    "atan2 hypot max min pow".split(),
)
def test_each_function_is_enclosed_where_two_arguments_vary(name: str) -> None:
    x, y = (np.random.default_rng(seed).normal(0, 2, 400).astype(np.float32) for seed in (0, 1))
    ufunc = getattr(imf_math, name)
    formula, result = (f"{name}(x*y)", ufunc(x * y)) if ufunc.nin == 1 else (f"{name}(x,-y)", ufunc(x, -y))
    assert_screened_alike(formula, x, y, spoilt(result))


@pytest.mark.parametrize("name", ["pow", "atan2", "hypot"])
def test_a_function_of_two_arguments_is_screened_alike(name: str) -> None:
    x, y = spread("float32", 1000), spread("float32", 1000, seed=1)
    for inputs in [x, y], [abs(x).astype(np.float64), np.array(1.3)]:
        assert_screened_alike(name, *inputs, spoilt(results(name, inputs)[0]))


def test_most_errors_are_estimates() -> None:
    x, y = np.random.default_rng(0).uniform(1, 2, (2, 4000))
    single = [x.astype(np.float32), y.astype(np.float32)]
    for function, inputs, name in ("erf", [x], "erf"), (GELU, [x], "nn.gelu"), ("pow", single, "pow"):
        operands = *inputs, *results(name, inputs)
        is_estimate = imf_math.ulp_error(function, *operands) != imf_math.ulp_error(function, *operands, screen=False)
        assert is_estimate.mean() > 0.9


def test_a_formulas_errors_are_the_labs(lab: Callable[..., Any], tmp_path: Path) -> None:
    x = np.linspace(-4, 4, 500, dtype=np.float32)
    naive = x * (1 + imf_math.erf(x * 0.5**0.5)) / 2
    np.save(tmp_path / "cases.npy", np.stack([x, naive], axis=1))
    report, errors = lab("score", "--reference", GELU, str(tmp_path / "cases.npy")), imf_math.ulp_error(GELU, x, naive)
    assert errors.max() == report["max"] > 1000 and errors.mean() == pytest.approx(report["mean"])


def test_a_formula_takes_any_formats() -> None:
    assert imf_math.ulp_error("x", 1.03125, np.array(1, "float8_e4m3fn")) == 0.25
    assert imf_math.ulp_error("x*y - z", np.float16(3), 2, [1, 2], np.array([5, 4 + 2**-21], "f4")).tolist() == [0, 1]


def test_a_faulty_formula_is_named() -> None:
    with pytest.raises(ValueError, match=r"character 3 of `x\*erfcc\(x\)`: `erfcc` is unknown"):
        imf_math.ulp_error("x*erfcc(x)", 1.0, 1.0)
    with pytest.raises(TypeError, match="2 argument"):
        imf_math.ulp_error("x+y", 1.0, 1.0)
    with pytest.raises(ValueError, match=r"arguments \[1e300\].*unsettled"):
        imf_math.ulp_error("log(1+exp(x))", [1, 1e300], [1.0, 1e300])


@pytest.mark.parametrize("dtype", ["float64", "float32"])
@pytest.mark.parametrize(
    "spike",
    [
        "exp(-(1e6*(x-y))^2)",
        "1-tanh(1e6*abs(x-y))",
        "max(0,1-1e6*abs(x-y))",
        "floor(1.000000001-(x-y)^2/2)",
        "erfc(hypot(1e6*(x-y),1e-3))",
    ],
)
def test_a_narrow_spike_in_a_formula_is_found(spike: str, dtype: str) -> None:
    """The results lack the spike, so only the element at its top is wrong."""
    x = np.linspace(1, 2, 4000, dtype=dtype)
    errors = imf_math.ulp_error(f"sin(x)+({spike})/1000", x, x[1234], imf_math.sin(x))
    assert np.flatnonzero(errors > 1).tolist() == [1234]


@pytest.mark.parametrize("dtype", ["float64", "float32", "bfloat16"])
def test_what_nodes_could_step_over_is_found(dtype: str) -> None:
    steps = np.arange(300)
    for start in range(50):
        x = 2.0**52 + 1000 * start + steps * (2 * start + 1)
        assert ((imf_math.ulp_error("cospi", x, np.ones(300, dtype)) > 1) == (x % 2 == 1)).all()
    x = -(2.0**46) - steps / 64
    beside_the_poles = imf_math.lgamma(np.floor(x) + 0.5).astype(dtype)
    assert (np.isinf(imf_math.ulp_error("lgamma", x, beside_the_poles)) == (x % 1 == 0)).all()


@pytest.mark.parametrize(
    "formula",
    ["digamma(x)*y", "lgamma(x+y)", "atan2(x,y)", "hypot(x,y)", "abs(x)^y", "x^3/y-0.1", "min(x,y)*sqrt(pi/2)"],
)
def test_a_formula_of_two_doubles_is_estimated(formula: str) -> None:
    x, y = np.random.default_rng(0).uniform(-2, 2, (2, 5000))
    names = {name: getattr(imf_math, name) for name in "digamma lgamma atan2 hypot abs min sqrt".split()}
    result = eval(formula.replace("^", "**"), names | {"x": x, "y": y, "pi": np.pi})
    assert_screened_alike(formula, x, y, spoilt(result))
    found, exact = (imf_math.ulp_error(formula, x, y, result, screen=screen) for screen in (True, False))
    assert (found != exact).mean() > 0.3
