"""Weighted minimax polynomials with floating-point coefficients.

A fit samples the function once, finds the best real coefficients by exchange, and then rounds them one at a time.
The linear algebra uses gmpy2's `mpfr`, which is several times quicker than mpmath's `mpf`.
"""

from collections.abc import Callable, Mapping, Sequence
from dataclasses import dataclass
from functools import cache
from operator import mul
from typing import Any, TypeAlias

import gmpy2
from mpmath import mp

from recipes.formats import Format, Real

Function: TypeAlias = Callable[[Real], Real]
Interval: TypeAlias = tuple[Real, Real]
Mpfr: TypeAlias = Any
Vector: TypeAlias = list[Mpfr]

MAX_DEGREE = 30
# At degree 30 this leaves 19 points to each ripple of the error, so a peak is underestimated by less than 0.01 bit.
GRID_POINTS = 600
MAX_EXCHANGES = 5000
# Relative residuals below this say more about the 256-bit samples than about the function.
NOISE = 2.0**-200
# A GPU instruction has room for the high word of an f64; any other f64 literal costs two moves.
IMMEDIATE_BITS = 21


@dataclass(frozen=True)
class Fit:
    """A polynomial, lowest order first. `tails[k]` extends `coefficients[k]`; `error` is measured after rounding."""

    coefficients: tuple[Real, ...]
    tails: tuple[Real, ...]
    error: Real
    interval: Interval
    format: Format

    @property
    def degree(self) -> int:
        return len(self.coefficients) - 1


def fit(
    f: Function,
    interval: Interval,
    degree: int,
    format: Format,
    weight: Function | None = None,
    double_words: int = 0,
    fixed: Mapping[int, Real] | None = None,
    immediates: int = 0,
    points: int = GRID_POINTS,
) -> Fit:
    """The polynomial `p` that minimises `max |weight(x) (p(x) - f(x))|`; the default weight is `1 / f`.

    The lowest `double_words` coefficients are kept as head and tail. `fixed` pins coefficients by index, to the given
    values rounded like any other coefficient. The highest `immediates` coefficients get only `IMMEDIATE_BITS` bits.
    A table of many fits may sample fewer `points`: five to each degree underestimate the error by under 0.1 bit.
    """
    return _fit(_Samples(f, interval, weight, points), degree, format, double_words, fixed or {}, immediates)


def fit_within(
    f: Function,
    interval: Interval,
    error: Real,
    format: Format,
    weight: Function | None = None,
    double_words: int = 0,
    fixed: Mapping[int, Real] | None = None,
) -> Fit:
    """The `fit` of lowest degree whose error, after rounding, is at most `error`."""
    samples = _Samples(f, interval, weight)
    fixed = fixed or {}
    best = mp.inf
    for degree in range(max(0, double_words - 1, *fixed), MAX_DEGREE + 1):
        candidate = _fit(samples, degree, format, double_words, fixed)
        if candidate.error <= error:
            return candidate
        best = min(best, candidate.error)
    raise ValueError(
        f"no degree up to {MAX_DEGREE} reaches {power_of_two(error)}; the best is {power_of_two(best)}: "
        "narrow the interval or use more double words"
    )


def power_of_two(error: Real) -> str:
    """`error` in the form `2^-27.3`, rounded up so that it stays a bound."""
    return f"2^{float(mp.ceil(10 * mp.log(error, 2))) / 10:.1f}" if error else "0"


@cache
def _unit_grid(points: int) -> list[Real]:
    """Chebyshev-like points in (0, 1).

    The irrational phase keeps them off zero and other round numbers, and unpaired: points at both `x` and `-x` would
    make an even or odd basis singular.
    """
    phase = mp.sqrt(2) - 1
    return [(1 - mp.cospi((i + phase) / points)) / 2 for i in range(points)]


class _Samples:
    """The function and its weight on the grid: evaluated once, because they may be slow."""

    def __init__(self, f: Function, interval: Interval, weight: Function | None, points: int = GRID_POINTS) -> None:
        a, b = self.interval = (mp.mpf(interval[0]), mp.mpf(interval[1]))
        if not (a < b and mp.isfinite(b - a)):
            raise ValueError(f"[{mp.nstr(a)}, {mp.nstr(b)}] is not a finite interval")
        self.points: list[tuple[Mpfr, Mpfr, Mpfr]] = []
        for u in _unit_grid(points):
            x = a + (b - a) * u
            y = mp.mpf(f(x))
            w = abs(weight(x) if weight else 1 / y)
            if not mp.isfinite(w * y):
                raise ValueError(f"the function or its weight is not finite at {mp.nstr(x)}")
            self.points.append((_to_mpfr(x), _to_mpfr(y), _to_mpfr(w)))

    def precision(self, degree: int) -> int:
        """Working bits. Powers of `x` are nearly dependent on a narrow interval, and least squares doubles the loss."""
        a, b = self.interval
        lost_per_degree = int(mp.log(max(abs(a), abs(b)) / (b - a), 2)) + 3
        return int(mp.prec) + 2 * degree * lost_per_degree


def _fit(
    samples: _Samples, degree: int, format: Format, double_words: int, fixed: Mapping[int, Real], immediates: int = 0
) -> Fit:
    orders = range(degree + 1)
    if degree < 0 or not 0 <= double_words <= degree + 1 or any(k not in orders for k in fixed):
        raise ValueError(f"degree {degree} cannot have {double_words} double words and fixed indices {list(fixed)}")
    short = [k for k in orders if k > degree - immediates]
    # The short ones are rounded first, so that all the others can absorb their errors.
    free = sorted((k for k in orders if k not in fixed), key=lambda k: k not in short)
    words: dict[int, list[Real]] = {}

    def store(k: int, value: Real) -> Mpfr:
        value = format.round(value, IMMEDIATE_BITS) if k in short else value
        words[k] = format.split(value, 2 if k < double_words else 1)
        return _to_mpfr(sum(words[k]))

    with gmpy2.context(precision=samples.precision(degree)):
        # From here on the problem is linear algebra: make `rows @ coefficients` close to `targets`.
        pinned = {k: store(k, value) for k, value in fixed.items()}
        rows = [[w * x**k for k in free] for x, _, w in samples.points]
        targets = [w * (y - sum(c * x**k for k, c in pinned.items())) for x, y, w in samples.points]

        ideal = _minimax(rows, targets)
        rounded = _round_in_turn(rows, ideal, lambda i, value: store(free[i], _to_mpf(value)))
        error = max(map(abs, _residuals(rows, targets, rounded)))

    heads = tuple(words[k][0] for k in orders)
    tails = tuple(words[k][1] for k in range(double_words))
    return Fit(heads, tails, _to_mpf(error), samples.interval, format)


def _minimax(rows: list[Vector], targets: Vector) -> Vector:
    """The best real coefficients, leaving at zero any high orders that could only fit the samples' rounding noise.

    On a narrow interval those would come out huge, and cancel each other only until they were rounded.
    """
    n = len(rows[0])
    if n == 0:
        return []
    noise = NOISE * max(map(abs, targets))
    coefficients = _exchange(rows, targets)
    for used in reversed(range(1, n)):
        if max(map(abs, _residuals(rows, targets, coefficients))) > noise:
            break
        fewer = _exchange([row[:used] for row in rows], targets) + [gmpy2.mpfr(0)] * (n - used)
        if max(map(abs, _residuals(rows, targets, fewer))) > noise:
            break
        coefficients = fewer
    return coefficients


def _exchange(rows: list[Vector], targets: Vector) -> Vector:
    """The coefficients that minimise the largest residual: Remez's exchange on a grid.

    The residual is levelled on a reference of `n + 1` points, and its peaks then replace them one by one. The simplex
    method's ratio test chooses the point that leaves. That agrees with the usual rule of alternating signs where the
    latter holds, and still works where it fails, as it does around zero once a coefficient is pinned.
    """
    n = len(rows[0])
    reference = [i * (len(rows) - 1) // n for i in range(n + 1)]
    # The signs to start from are those of the one linear dependency among the reference's rows.
    dependency = _invert([[*rows[i], int(i == reference[-1])] for i in reference])[-1]
    signs = [1 if value >= 0 else -1 for value in dependency]

    # Each reference point gives an equation `sign * row @ coefficients + level = sign * target`. Column j of the
    # system's inverse is kept as `inverse[j]`; its last entry, never negative, is that point's share of the level.
    def equation(i: int, sign: int) -> Vector:
        return [*(sign * value for value in rows[i]), 1]

    inverse = _transpose(_invert([equation(i, sign) for i, sign in zip(reference, signs, strict=True)]))
    sides = [sign * targets[i] for i, sign in zip(reference, signs, strict=True)]
    noise = NOISE * max(map(abs, targets))  # Lets the loop end when the function is itself a polynomial.

    peaks: list[int] = []
    for _ in range(MAX_EXCHANGES):
        *coefficients, level = (_dot(sides, row) for row in _transpose(inverse))
        tolerated = level * (1 + 2.0**-20) + noise
        residuals = {i: targets[i] - _dot(rows[i], coefficients) for i in peaks}
        if all(abs(residual) <= tolerated for residual in residuals.values()):
            # Scanning the grid is the slow step, so it waits until the known peaks are used up.
            residuals = dict(enumerate(_residuals(rows, targets, coefficients)))
            size = [0, *map(abs, residuals.values()), 0]
            peaks = [i for i in residuals if size[i + 1] > tolerated and size[i] <= size[i + 1] >= size[i + 2]]
            if not peaks:
                return coefficients

        entering = max(peaks, key=lambda i: abs(residuals[i]))
        sign = 1 if residuals[entering] > 0 else -1
        row = equation(entering, sign)
        steps = [_dot(row, column) for column in inverse]
        _, leaving = min((inverse[j][-1] / step, j) for j, step in enumerate(steps) if step > 2.0**-150)
        _pivot(inverse, steps, leaving)
        sides[leaving] = sign * targets[entering]
    raise ArithmeticError("the exchange did not converge")


def _round_in_turn(rows: list[Vector], ideal: Vector, round_one: Callable[[int, Mpfr], Mpfr]) -> Vector:
    """Babai's nearest plane: round from the lowest order; the higher orders absorb each error by least squares."""
    columns = _transpose(rows)
    gram = [[_dot(left, right) for right in columns] for left in columns]
    # Eliminating from the highest order leaves row k as the normal equation for coefficient k, with the lower ones
    # already chosen and the higher ones still free.
    for k in reversed(range(len(ideal))):
        for i in range(k):
            gram[i] = _subtract(gram[i], gram[i][k] / gram[k][k], gram[k])

    rounded: Vector = []
    for k, value in enumerate(ideal):
        drift = sum(gram[k][i] * (rounded[i] - ideal[i]) for i in range(k))
        rounded.append(round_one(k, value - drift / gram[k][k]))
    return rounded


def _invert(matrix: list[Vector]) -> list[Vector]:
    """Gauss-Jordan elimination with partial pivoting."""
    n = len(matrix)
    rows = [[*map(gmpy2.mpfr, row), *(gmpy2.mpfr(int(i == j)) for j in range(n))] for i, row in enumerate(matrix)]
    for k in range(n):
        size, best = max((abs(rows[i][k]), i) for i in range(k, n))
        if not size:
            raise ArithmeticError("the fit is singular; is the weight zero over part of the interval?")
        rows[k], rows[best] = rows[best], rows[k]
        _pivot(rows, [row[k] for row in rows], k)
    return [row[n:] for row in rows]


def _pivot(rows: list[Vector], column: Vector, k: int) -> None:
    """Applies to `rows` the row operations that turn `column` into the `k`th unit vector."""
    unit = [value / column[k] for value in rows[k]]
    rows[:] = [unit if i == k else _subtract(row, column[i], unit) for i, row in enumerate(rows)]


def _residuals(rows: list[Vector], targets: Vector, coefficients: Vector) -> Vector:
    return [target - _dot(row, coefficients) for row, target in zip(rows, targets, strict=True)]


def _subtract(left: Vector, factor: Mpfr, right: Vector) -> Vector:
    return [a - factor * b for a, b in zip(left, right, strict=True)]


def _dot(left: Sequence[Mpfr], right: Sequence[Mpfr]) -> Mpfr:
    return sum(map(mul, left, right))


def _transpose(matrix: list[Vector]) -> list[Vector]:
    return [list(column) for column in zip(*matrix, strict=True)]


def _to_mpfr(x: Real) -> Mpfr:
    fraction, exponent = mp.frexp(x)
    with gmpy2.context(precision=mp.prec):
        return int(mp.ldexp(fraction, mp.prec)) * gmpy2.exp2(exponent - mp.prec)


def _to_mpf(x: Mpfr) -> Real:
    mantissa, exponent = x.as_mantissa_exp()
    return mp.mpf((int(mantissa), int(exponent)))
