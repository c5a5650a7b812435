"""Shows that the proofs can fail: `python -m unittest proofs.test_proofs`."""

import shutil
import unittest
from fractions import Fraction
from pathlib import Path
from typing import ClassVar
from unittest import mock

from .gappa import Script, Split
from .polynomial import Polynomial
from .recording import build
from .reduction import PI, least_rho
from .theorems import prove
from .tools import ROOT, WORK, Unproven

# Each spoils a different function, so that one build serves them all.
MUTATIONS = [
    ("exp/coefficients.rs", "0.16666666666666358", "0.16666666666666558"),
    ("cr/double_coefficients.rs", "1.0054299011128027", "1.005429901112803"),
    ("trig/angle.rs", "fma(k, third, fma(k, second, step))", "{ let _ = third; fma(k, second, step) }"),
    ("cr/double/log.rs", "const MARGIN: f64 = 1.0", "const MARGIN: f64 = 0.5"),
    ("cr/double/sin.rs", "if COSINE { CELLS / 2 }", "if COSINE { CELLS / 2 + 1 }"),
]


class Mutants(unittest.TestCase):
    library: ClassVar[Path]

    @classmethod
    def setUpClass(cls) -> None:
        root = WORK / "mutant"
        shutil.rmtree(root, ignore_errors=True)
        for folder in ("imf", "tools/proofs/recorder"):
            shutil.copytree(ROOT / folder, root / folder)
        # imf inherits from the workspace's half of the manifest.
        (root / "Cargo.toml").write_text((ROOT / "Cargo.toml").read_text(encoding="utf-8").partition("\n[package]")[0])
        for name, old, new in MUTATIONS:
            path = root / "imf" / "src" / name
            text = path.read_text(encoding="utf-8")
            if text.count(old) != 1:
                raise AssertionError(f"{name} must have `{old}` once")
            path.write_text(text.replace(old, new), encoding="utf-8")
        cls.library = build(root, WORK / "mutant-build")

    def assert_fails(self, name: str, reason: str) -> None:
        with self.assertRaisesRegex(Unproven, reason):
            prove(self.library, name)

    def test_an_untouched_function_is_still_proven(self) -> None:
        self.assertEqual(prove(self.library, "exp2"), 2)

    def test_a_changed_constant_fails(self) -> None:
        self.assert_fails("exp", "^cell 0: the bound fails")

    def test_a_table_entry_one_ulp_off_fails(self) -> None:
        self.assert_fails("cr::exp", "^cell 1: the bound fails")

    def test_a_dropped_step_fails(self) -> None:
        self.assert_fails("sin", "^step 0: the bound fails")

    def test_a_halved_margin_fails(self) -> None:
        self.assert_fails("cr::log", "^cell 0: the bound fails")

    def test_a_wrong_index_fails(self) -> None:
        self.assert_fails("cr::cos", "^step 0: the bound fails")


class Prover(unittest.TestCase):
    def test_gappa_rejects_a_split_that_loses_an_error(self) -> None:
        product = Script._product

        def lossy(script: Script, a: Split, b: Split, index: int) -> Split:
            return product(script, a._replace(deviation=Polynomial()), b, index)

        with (
            mock.patch.object(Script, "_product", lossy),
            mock.patch("proofs.theorems.once", lambda _, proof: proof()),
            self.assertRaisesRegex(Unproven, "not trivially equal"),
        ):
            prove(build(), "exp2")

    def test_the_least_rest_is_that_of_the_float_nearest_to_29_half_pi(self) -> None:
        rest = abs(Fraction(float(29 * PI / 2)) - 29 * PI / 2)
        self.assertTrue(0.99 * rest < least_rho(PI / 2, 2.0**32) <= rest)
