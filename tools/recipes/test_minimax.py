"""Checks the generator against answers known in closed form."""

import math
import unittest
from functools import partial

from mpmath import mp

from recipes.formats import F32, F64, Real
from recipes.minimax import fit, fit_within
from recipes.output import Output


def absolute(_: Real) -> Real:
    return 1


class FitTest(unittest.TestCase):
    def test_a_power_leaves_a_chebyshev_polynomial(self) -> None:
        for n in 1, 2, 5, 13, 31:
            p = fit(partial(pow, exp=n), (-1, 1), n - 1, F64, weight=absolute)
            self.assertAlmostEqual(float(p.error) / 2.0 ** (1 - n), 1, delta=0.01)

    def test_a_polynomial_is_recovered(self) -> None:
        self.assertEqual(fit(lambda x: 3 + x / 2 + x**2, (1, 1.001), 2, F32).coefficients, (3, 0.5, 1))

    def test_pins_may_break_the_alternation_of_signs(self) -> None:
        p = fit(lambda x: x**5, (-1, 1), 3, F64, weight=absolute, fixed={0: 0, 2: 0})
        self.assertEqual(p.coefficients[::2], (0, 0))
        self.assertAlmostEqual(float(p.error), 1 / 16, places=4)

    def test_higher_orders_absorb_rounding_errors(self) -> None:
        precise = fit(mp.exp, (1, 1.5), 7, F64)
        errors = [F32.round(c) - c for c in precise.coefficients]
        naive = max(abs(sum(e * x**k for k, e in enumerate(errors))) / mp.exp(x) for x in (1, 1.25, 1.5))
        self.assertLess(fit(mp.exp, (1, 1.5), 7, F32).error, naive / 10)

    def test_the_others_absorb_the_errors_of_immediates(self) -> None:
        full, short = (fit(mp.exp, (-1, 1), 13, F64, immediates=count) for count in (0, 5))
        self.assertEqual([F64.round(c, 21) for c in short.coefficients[9:]], list(short.coefficients[9:]))
        self.assertLess(short.error, 1.1 * full.error)

    def test_double_words_pass_the_precision_of_the_format(self) -> None:
        p = fit_within(lambda x: mp.exp(x + 1), (-0.01, 0.01), 2**-70, F64, double_words=3)
        self.assertEqual((p.degree, len(p.tails)), (7, 3))


class FormatTest(unittest.TestCase):
    def test_rounding(self) -> None:
        self.assertEqual(F64.round(mp.pi), math.pi)
        self.assertEqual(F32.round(1 + 2**-24), 1)
        self.assertEqual(F32.round(3 * 2**-150), 2**-148)
        self.assertEqual(F32.split(mp.pi, 2, bits=8), [3.140625, F32.round(mp.pi - 3.140625)])
        self.assertRaises(OverflowError, F32.round, 2**128)

    def test_literals_are_shortest_for_their_rust_type(self) -> None:
        out = Output("example")
        out.constant("TENTH", "A tenth.", "0.1", F32)
        out.table("ROWS", "Rows.", [(0.1, -1e-7), (0, 2**128 - 2**104)], F32)
        self.assertIn("TENTH: f64 = 0.10000000149011612;", out.text())
        self.assertIn("[[f32; 2]; 2] = [\n    [0.1, -1e-7],\n    [0.0, 3.4028235e38],\n];", out.text())
