"""Polynomials by Sollya's `fpminimax`, a search among floating-point coefficients, with `supnorm`'s certified error.

Sollya takes a formula in its own language. A function that has none, such as a Bessel function, goes to `minimax`.
"""

import re
import subprocess
from collections.abc import Sequence

from mpmath import mp

from recipes.formats import F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, Fit, Interval

# Sollya divides by the function, so an interval that starts at one of its zeros starts here instead.
NEAR_ZERO = 2.0**-40


def fit(
    formula: str,
    interval: Interval,
    orders: Sequence[int],
    format: Format = F64,
    lead: str = "0",
    immediates: int = 0,
    relative: bool = True,
) -> Fit:
    """The coefficients of these orders of `x` that bring `lead` nearest to `formula`.

    The highest `immediates` of them get only `IMMEDIATE_BITS` bits.
    """
    low, high = (F64.round(end) for end in interval)
    bits = [format.precision] * (len(orders) - immediates) + [IMMEDIATE_BITS] * immediates
    kind = "relative" if relative else "absolute"
    nodes = [node.hex() for node in _nodes(float(low), float(high), orders, relative and lead != "1")]
    script = f"""
        prec = 256!; display = dyadic!; verbosity = 0!;
        f = {formula}; domain = [{float(low or NEAR_ZERO).hex()}; {float(high).hex()}];
        p = fpminimax(f, [|{_list(orders)}|], [|{_list(bits)}|], [|{_list(nodes)}|], floating, {kind}, {lead});
        for order in [|{_list(orders)}|] do print(coeff(p - ({lead}), order));
        print(sup(supnorm(p, f, domain, {kind}, 2^-10)));
        quit;"""
    printed = subprocess.run(
        ["sollya"], input=script, capture_output=True, text=True, check=False, timeout=120
    ).stdout.split()
    if len(printed) != len(orders) + 1 or not all(re.fullmatch(r"-?\d+(b-?\d+)?", word) for word in printed):
        raise ArithmeticError(f"Sollya found no fit of {formula} on [{low}, {high}]: it printed {printed}")
    *coefficients, error = map(_number, printed)
    return Fit(tuple(coefficients), (), error, (low, high), format)


def _nodes(low: float, high: float, orders: Sequence[int], divides_by_x: bool) -> list[float]:
    """Where the error should vanish. Sollya's own search for these fails or takes minutes if low orders are missing.

    They are Chebyshev's, less those nearest to zero, where the missing orders make the error vanish anyway.
    """
    missing = max(0, orders[0] - divides_by_x)
    is_even = len(orders) > 1 and orders[1] - orders[0] == 2
    count = len(orders) * (1 + is_even) + missing
    start = -high if is_even else low
    nodes = [float(start + (high - start) * (1 - mp.cospi((i + 0.5 + 2.0**-20) / count)) / 2) for i in range(count)]
    return sorted(node for node in sorted(nodes, key=abs)[missing:] if node > 0 or not is_even)


def _list(numbers: Sequence[object]) -> str:
    return ", ".join(map(str, numbers))


def _number(dyadic: str) -> Real:
    digits, _, exponent = dyadic.partition("b")
    return mp.ldexp(int(digits), int(exponent or 0))
