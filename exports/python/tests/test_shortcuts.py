"""Large arrays take other ways than small ones, and get the same bits."""

import numpy as np
import pytest
from samples import assert_same, sample, ufunc

from imf_math import _ufuncs


@pytest.mark.parametrize("dtype", ["float16", "bfloat16", "float8_e4m3fn", "float32", "float64"])
@pytest.mark.parametrize("name", ["fmax", "fmin", "max", "min"])
def test_an_extreme_is_found_wherever_it_lies(name: str, dtype: str) -> None:
    """`accumulate` takes the elements one by one."""
    function, rng = ufunc(name), np.random.default_rng(0)
    for count in 2, 3, 64, 513, 2049, 5000:
        for planted in np.nan, 8.0, -8.0, 0.0, -0.0:
            for place in 0, 1, count // 2, count - 1:
                x = (rng.uniform(-1, 1, count) * (planted != 0)).astype(dtype)
                x[place] = planted
                expected = function.accumulate(x)[-1]
                for view in x, x[::-1], np.repeat(x, 2)[::2]:
                    assert_same(np.asarray(function.reduce(view)), np.asarray(expected), (count, planted, place))


@pytest.mark.parametrize("dtype", ["float16", "bfloat16"])
@pytest.mark.parametrize("name", ["log", "tanh", "atan", "nn.gelu"])
def test_a_table_of_results_has_the_computed_bits(name: str, dtype: str) -> None:
    # A new ufunc has no table yet, and strided arrays never read one.
    function = _ufuncs.make(name, _ufuncs.PLAN[name])
    every = np.random.default_rng(0).permutation(np.arange(1 << 16, dtype=np.uint16)).view(dtype)
    expected = function(np.repeat(every, 2)[::2])
    assert_same(function(every), expected)
    for count in range(1, 10):
        assert_same(function(every[1 : 1 + count]), expected[1 : 1 + count])
    shifted = sample(dtype, 100, np.random.default_rng(1))
    wanted = function(np.repeat(shifted[:-1], 2)[::2])
    assert_same(function(shifted[:-1], out=shifted[1:]), wanted)
    assert_same(function(every, out=every), expected)
