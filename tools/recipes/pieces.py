"""Tables of polynomials, one for each short interval, as `imf/src/arithmetic/pieces.rs` reads them."""

from collections.abc import Sequence
from functools import cache
from itertools import pairwise

from mpmath import mp

from recipes.formats import F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, Function, Interval, power_of_two
from recipes.output import Output

# A piece is centred on a zero that is inside it, or outside by less than this share of its width.
REACH = 0.4

# From this order up an f64 coefficient fits in its high word, as the heads of the first two do.
SHORT_FROM = 9


def quarter_octaves(start: float, count: int) -> list[float]:
    """The first ends of pieces that come four to an octave."""
    return [start * 2.0 ** (k // 4) * (4 + k % 4) / 4 for k in range(count)]


def pieces(out: Output, name: str, f: Function, ends: Sequence[float], degree: int, format: Format) -> None:
    columns, errors = zip(*(_piece(f, interval, degree, format) for interval in pairwise(ends)), strict=True)
    doc = (
        f"`{name}` on `[{ends[0]}, {ends[-1]}]` in pieces, one to a column. The rows are the centre, then the "
        "coefficients in `x - centre`, lowest order first; the first two take two rows each.\n\n"
        f"Degree {degree}; relative error `{power_of_two(max(errors))}`."
    )
    out.table(f"{name}_{format.name.upper()}", doc, zip(*columns, strict=True), format)


def _piece(f: Function, interval: Interval, degree: int, format: Format) -> tuple[list[Real], Real]:
    """A column of a table, and its error.

    The polynomial is exact at the centre, and so relatively accurate around a zero. Interpolating the rest at
    Chebyshev's nodes is within a bit of the minimax on so short an interval, and takes a hundredth of the time.
    """
    centre = format.round(_centre(f, interval))
    short = IMMEDIATE_BITS if format == F64 else None
    nodes = _nodes(interval, degree)
    terms = _interpolate([x - centre for x in nodes], [(f(x) - f(centre)) / (x - centre) for x in nodes])
    for k in reversed(range(SHORT_FROM - 1, degree)):
        # The lower orders make up for what is cut off.
        lost, offsets = terms[k] - format.round(terms[k], short), [x - centre for x in _nodes(interval, k)]
        amends = [*_interpolate(offsets, [lost * t**k for t in offsets]), -lost]
        terms[: k + 1] = map(sum, zip(terms[: k + 1], amends, strict=True))
    # At a zero the constant is all tail: the sum of the heads is then exact.
    is_zero = abs(f(centre)) < 2.0**-16 and _centre(f, interval) != mp.fsum(interval) / 2
    constant = [mp.zero, format.round(f(centre))] if is_zero else format.split(f(centre), 2, short)
    linear, higher = format.split(terms[0], 2, short), [format.round(value) for value in terms[1:]]

    descending = [*reversed(higher), sum(linear), sum(constant)]
    peaks = [_at_angle(interval, mp.mpf(i) / degree) for i in range(degree + 1)]
    error = max(abs(mp.polyval(descending, x - centre) / f(x) - 1) for x in peaks if f(x))
    return [centre, *constant, *linear, *higher], error


def _nodes(interval: Interval, count: int) -> list[Real]:
    """Chebyshev's nodes. The offset keeps the middle one off the centre."""
    return [_at_angle(interval, mp.mpf(i + 0.5 + 2.0**-20) / count) for i in range(count)]


@cache
def _centre(f: Function, interval: Interval) -> Real:
    """The origin, a zero within reach, or else the middle."""
    low, high = map(mp.mpf, interval)
    if low == 0:
        return low
    bracket = low - REACH * (high - low), high + REACH * (high - low)
    if f(bracket[0]) * f(bracket[1]) > 0:
        return (low + high) / 2
    return mp.findroot(f, bracket, solver="anderson", tol=2.0**-100)


def _at_angle(interval: Interval, half_turns: Real) -> Real:
    low, high = interval
    return low + (high - low) * (1 - mp.cospi(half_turns)) / 2


def _interpolate(nodes: list[Real], values: list[Real]) -> list[Real]:
    """The polynomial through these points, lowest order first, by Newton's divided differences."""
    terms = list(values)
    for order in range(1, len(nodes)):
        for i in reversed(range(order, len(nodes))):
            terms[i] = (terms[i] - terms[i - 1]) / (nodes[i] - nodes[i - order])
    for order in reversed(range(len(nodes) - 1)):
        for i in range(order, len(nodes) - 1):
            terms[i] -= nodes[order] * terms[i + 1]
    return terms
