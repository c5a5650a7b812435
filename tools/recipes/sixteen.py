"""Tunes the polynomials of the functions of 16-bit floats.

They are evaluated in `f32`, whose own rounding errors can carry a result across a tie of the narrow format. So each
minimax polynomial is nudged until every input whose true value is near a tie rounds correctly. A recipe's model
follows the library operation for operation; the library's tests, which try every input, are the proof.
"""

import math
import random
import struct
from collections.abc import Callable, Iterator, Sequence
from dataclasses import dataclass
from operator import mul

import gmpy2
from mpmath import mp

from recipes.formats import F32, Format, Real
from recipes.minimax import Fit, Function, Interval, Mpfr, fit

F16 = Format("f16", precision=11, max_exponent=15)
BF16 = Format("bf16", precision=8, max_exponent=127)

# No evaluation is off by this much, relatively, so inputs farther from a tie need no attention.
NEAR_TIE = 2.0**-20
ATTEMPTS = 20_000

Model = Callable[[Sequence[Mpfr], Mpfr, Format], Mpfr]


@dataclass(frozen=True)
class Case:
    x: float
    expected: float
    format: Format


def finite_values(format: Format) -> Iterator[float]:
    code, width = ("<e", 2) if format == F16 else ("<f", 4)
    for bits in range(1 << 16):
        (x,) = struct.unpack(code, bits.to_bytes(2, "little").rjust(width, b"\0"))
        if math.isfinite(x):
            yield x


def last_place(y: float, format: Format) -> float:
    return math.ldexp(1, max(math.frexp(y)[1], 2 - format.max_exponent) - format.precision)


def narrow(y: float, format: Format) -> float:
    unit = last_place(y, format)
    return round(y / unit) * unit


def near_ties(truth: Callable[[float], float]) -> list[Case]:
    cases = []
    for format in F16, BF16:
        for x in finite_values(format):
            try:
                y = truth(x)
            except (ValueError, OverflowError):
                continue  # Outside the domain, or far outside the range.
            units = abs(y) / last_place(y, format)
            if abs(units % 1 - 0.5) < NEAR_TIE * units and abs(y) < 2.0 ** (format.max_exponent + 1):
                cases.append(Case(x, narrow(y, format), format))
    return cases


def tune(f: Function, interval: Interval, degree: int, weight: Function, model: Model, cases: list[Case]) -> Fit:
    """A fit of `f` with which `model` gets every case right. A nudge is worth a few `f32` ulp of the result."""
    best = fit(f, interval, degree, F32, weight)
    # A nudge is a polynomial with random values at these nodes.
    start, end = interval
    nodes = [start + (end - start) * mp.sinpi(mp.mpf(k) / (2 * degree)) ** 2 for k in range(degree + 1)]
    interpolation = mp.matrix([[node**k for k in range(degree + 1)] for node in nodes]) ** -1
    rows = [floats(row) for row in (interpolation * 2**-22 / abs(weight(end))).tolist()]
    source = random.Random(0)
    with gmpy2.context(gmpy2.ieee(32)):
        for attempt in range(ATTEMPTS):
            size = source.random() if attempt else 0
            values = [size * source.uniform(-1, 1) for _ in nodes]
            nudges = [math.fsum(map(mul, row, values)) for row in rows]
            p = [gmpy2.mpfr(float(c) + nudge) for c, nudge in zip(best.coefficients, nudges, strict=True)]
            wrong = (c for c in cases if narrow(float(model(p, gmpy2.mpfr(c.x), c.format)), c.format) != c.expected)
            if (case := next(wrong, None)) is None:
                break
            # What failed once is the likeliest to fail again.
            cases.insert(0, cases.pop(cases.index(case)))
        else:
            raise ArithmeticError(f"no nudge rounds every input correctly; the last failure was {cases[0]}")
    return fit(f, interval, degree, F32, weight, fixed={k: mp.mpf(float(c)) for k, c in enumerate(p)})


def horner(p: Sequence[Mpfr], x: Mpfr) -> Mpfr:
    total = p[-1]
    for coefficient in reversed(p[:-1]):
        total = gmpy2.fma(total, x, coefficient)
    return total


def to_odd(y: float) -> Mpfr:
    """`y` in `f32`, with the last bit set if any was lost."""
    unit = last_place(y, F32)
    digits = math.floor(y / unit)
    return gmpy2.mpfr((digits | (digits * unit != y)) * unit)


def nearest_integer(x: Mpfr, factor: float) -> int:
    return round(float(x) * factor)


def floats(values: Sequence[Real]) -> list[float]:
    return [float(value) for value in values]
