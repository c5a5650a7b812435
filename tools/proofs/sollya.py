"""Bounds the distance from a polynomial to the true function."""

from fractions import Fraction

from .case import Case
from .polynomial import Polynomial
from .tools import SOLLYA, dyadic, parse_dyadic, run


def approximation_error(case: Case, ideal: Polynomial) -> Fraction:
    """A bound on the error for every rho: relative to the true value if that vanishes, and else absolute."""
    low, high = min(piece.low for piece in case.rho), max(piece.high for piece in case.rho)
    script = f"""prec = 300!; display = dyadic!;
p = {str(ideal).replace("rho", "x")};
norm = supnorm(p, {case.truth}, [{dyadic(low)}; {dyadic(high)}], {"relative" if case.vanishes else "absolute"}, 1b-6);
print(round(sup(norm), 12, RU));
quit;
"""
    return parse_dyadic(run(SOLLYA, script).strip())
