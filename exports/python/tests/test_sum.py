"""`Sum` is exact."""

import copy
import math
import pickle
from fractions import Fraction

import numpy as np
import pytest

from imf_math import Sum


def test_parts_in_any_order_give_the_exact_sum() -> None:
    rng = np.random.default_rng(0)
    terms = rng.normal(size=3000) * 2.0 ** rng.integers(-300, 300, 3000)
    terms = np.concatenate([terms, -terms[np.abs(terms) > 1]])
    total = Sum()
    for part in np.array_split(rng.permutation(terms), 7):
        total.merge(pickle.loads(pickle.dumps(Sum().add(part[::-1]))))
    assert total.value() == math.fsum(terms) != terms.sum()
    assert copy.copy(total).add(1e300).value() != total.value()
    assert total.merge(total).value() == 2 * math.fsum(terms)


def test_narrow_terms_are_summed_and_rounded_once() -> None:
    total = Sum(np.float32).add(np.array([1, 2**-24], "bfloat16")).add(2.0**-100)
    assert total.value().dtype == np.float32 and Fraction(float(total.value())) == 1 + Fraction(1, 2**23)
    assert Sum().value() == 0 and np.isnan(Sum().add([np.inf, -np.inf]).value())


def test_what_would_be_rounded_is_refused() -> None:
    with pytest.raises(TypeError, match="would round terms of float64"):
        Sum(np.float32).add(np.ones(3))
    with pytest.raises(TypeError, match="only a Sum of float64"):
        Sum().merge(Sum(np.float32))
    with pytest.raises(TypeError, match="float16 is neither"):
        Sum(np.float16)
