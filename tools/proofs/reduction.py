"""What is known of rho = x - k * step, where k is the integer nearest to x * factor."""

from fractions import Fraction

import gmpy2

from .case import STEP_DIGITS
from .interval import Interval, binade, binary_below

with gmpy2.context(precision=STEP_DIGITS):
    LN_2, PI = (Fraction(*map(int, value.as_integer_ratio())) for value in (gmpy2.const_log2(), gmpy2.const_pi()))


def rho_range(step: Fraction, factor: Fraction, limit: float) -> Interval:
    """For |x| ≤ limit: x - k step = (x factor - k) step + x (1 - factor step)."""
    bound = step / 2 + Fraction(limit) * abs(1 - factor * step)
    if binary_below(bound, 24) != bound:
        bound = binary_below(bound * (1 + Fraction(1, 2**22)), 24)
    return Interval(-bound, bound)


def least_rho(step: Fraction, limit: float) -> Fraction:
    """A bound below |x - k step|, for every float x ≤ limit and k ≥ 1.

    In each binade x is a multiple of the ulp, and no multiple of step / ulp comes closer to an integer than that by the
    last denominator of its continued fraction that k can reach.
    """
    least = step / 2
    for exponent in range(binade(step / 2), binade(Fraction(limit)) + 1):
        ulp = Fraction(2) ** (exponent - 52)
        ratio, most_k = step / ulp, 2**53 * ulp / step + 1
        before, denominator, rest = 0, 1, ratio % 1
        while rest and (following := (1 // rest) * denominator + before) <= most_k:
            before, denominator, rest = denominator, following, 1 / rest % 1
        least = min(least, abs(denominator * ratio - round(denominator * ratio)) * ulp)
    return binary_below(least, 8)
