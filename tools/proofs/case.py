"""A part of a function's domain on which the code runs one graph."""

from dataclasses import dataclass, field
from fractions import Fraction

from .graph import Value
from .interval import Interval

# Irrational steps are known to this many digits. `STEP_ERROR` covers that for |k| < 2^40 and slopes up to 4.
STEP_DIGITS = 250
STEP_ERROR = Fraction(1, 2**200)


@dataclass(frozen=True)
class Case:
    """For x = centre + k * `argument_step` + rho, the true value is truth(rho) + k * `result_step`."""

    name: str = field(repr=False)
    # The result, or else the lower and the upper sum of a rounding test.
    sums: tuple[Value, ...]
    # In Sollya's notation, with `x` for rho.
    truth: str
    rho: tuple[Interval, ...]
    # Any of these integers but 0, or None where k is 0.
    k: Interval | None = None
    centre: Fraction = Fraction(0)
    argument_step: Fraction = Fraction(0)
    result_step: Fraction = Fraction(0)
    # A bound below |x|, from which follows the weight of its last digit.
    least_x: Fraction | None = None
    # Whether the true value is 0 at rho = 0, so that only a relative error will do.
    vanishes: bool = False
    # Whether to apply the lemma of Fast2Sum, where Gappa cannot see that such a step is exact.
    fast_two_sum: bool = False
