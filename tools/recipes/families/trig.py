"""The sine, cosine and tangent of a reduced angle, and the constants of the reductions."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import Function, Interval, fit
from recipes.output import Output

WORDS = 22
WORD_BITS = 64
COT_LEAD = mp.mpf(11) / 32

# The multiple that is taken off an angle comes from a rounded product, so the rest can overshoot a little.
# These are the ranges of its square.
QUADRANT: Interval = (0, (mp.mpf("1.016") * mp.pi / 4) ** 2)
HALF_TURN: Interval = (0, (mp.mpf("1.01") * mp.pi / 2) ** 2)


def of_square(f: Function) -> Function:
    """The even function `f(r)` as a function of `r^2`."""
    return lambda t: f(mp.sqrt(t))


def two_over_pi() -> list[int]:
    bits = WORDS * WORD_BITS
    with mp.workprec(bits + 64):
        fixed_point = int(mp.floor(mp.ldexp(2 / mp.pi, bits - WORD_BITS)))
    return [(fixed_point >> shift) % 2**WORD_BITS for shift in reversed(range(0, bits, WORD_BITS))]


def half_pi(format: Format) -> list[Real]:
    """Three words, each rounded down: with none negative, a reduction keeps the sign of a zero."""
    words: list[Real] = []
    for _ in range(3):
        fraction, exponent = mp.frexp(mp.pi / 2 - sum(words))
        words.append(mp.ldexp(mp.floor(mp.ldexp(fraction, format.precision)), exponent - format.precision))
    return words


def sine(out: Output, name: str, format: Format, degree: int, squares: Interval, immediates: int = 0) -> None:
    sin, weight = of_square(lambda r: mp.sin(r) / r - 1), of_square(lambda r: r / mp.sin(r))
    p = fit(sin, squares, degree, format, weight, fixed={0: 0}, immediates=immediates)
    out.polynomial(name, "`S` with `sin r ~ r + r S(r^2)`; the error is relative to `sin r`.", p)


def lowered_sine(out: Output) -> None:
    """Roundings lift the best fit past 1 beside pi/2. Lowered by less it still passes 1; by more, it misses it."""
    dip = mp.ldexp(mp.mpf(3) / 16, -F32.precision)
    sin = of_square(lambda r: mp.sin(r) * (1 - dip * (2 * r / mp.pi) ** 2) / r - 1)
    p = fit(sin, HALF_TURN, 4, F32, of_square(lambda r: r / mp.sin(r)), fixed={0: 0})
    doc = "`S` with `sin r ~ r + r S(r^2)`, for a sine that is 3/16 ulp low at its peak; the error is relative to that."
    out.polynomial("LA_WIDE_SIN_F32", doc, p)


def cosine(
    out: Output, name: str, format: Format, degree: int, fixed: dict[int, Real] | None, immediates: int = 0
) -> None:
    cos, weight = of_square(lambda r: (1 - mp.cos(r)) / r**2), of_square(lambda r: r**2 / mp.cos(r))
    p = fit(cos, QUADRANT, degree, format, weight, fixed=fixed, immediates=immediates)
    out.polynomial(name, "`C` with `cos r ~ 1 - r^2 C(r^2)`; the error is relative to `cos r`.", p)


def half_turns(out: Output, format: Format, degree: int, immediates: int) -> None:
    name, squares = format.name.upper(), (0, mp.mpf(1) / 16)
    head, tail = format.split(mp.pi, 2)

    sin, weight = of_square(lambda r: mp.sinpi(r) / r - head), of_square(lambda r: r / mp.sinpi(r))
    p = fit(sin, squares, degree, format, weight, fixed={0: tail}, immediates=immediates)
    doc = "`S` with `sin(pi r) ~ p r + r S(r^2)`, where `p` is `pi` rounded; the error is relative to the sine."
    out.polynomial(f"SINPI_{name}", doc, p)

    cos, weight = of_square(lambda r: (mp.cospi(r) - 1) / r**2), of_square(lambda r: r**2 / mp.cospi(r))
    p = fit(cos, squares, degree, format, weight, immediates=immediates)
    out.polynomial(f"COSPI_{name}", "`C` with `cos(pi r) ~ 1 + r^2 C(r^2)`; the error is relative to the cosine.", p)


def cotangent(out: Output, name: str, format: Format, degree: int, lead: Real, immediates: int = 0) -> None:
    """Fits `r cot r`, leaving `lead` times `r^2` to the Rust code."""
    cot = of_square(lambda r: (1 - r * mp.cot(r)) / r**2 - lead)
    p = fit(cot, QUADRANT, degree, format, weight=of_square(lambda r: r * mp.tan(r)), immediates=immediates)
    form = "1 - r^2 (COT_LEAD + T(r^2))" if lead else "1 - r^2 T(r^2)"
    out.polynomial(name, f"`T` with `r cot r ~ {form}`; the error is relative to `r cot r`.", p)


def low_accuracy(out: Output) -> None:
    lowered_sine(out)
    sine(out, "LA_WIDE_SIN_F64", F64, 8, HALF_TURN, immediates=4)
    cosine(out, "LA_COS_F32", F32, 2, fixed=None)
    cosine(out, "LA_COS_F64", F64, 6, fixed={0: 0.5}, immediates=4)

    tan = of_square(lambda r: (mp.tan(r) - r) / r**3)
    p = fit(tan, QUADRANT, 5, F32, weight=of_square(lambda r: r**3 / mp.tan(r)))
    out.polynomial("LA_TAN_F32", "`T` with `tan r ~ r + r^3 T(r^2)`; the error is relative to `tan r`.", p)
    cotangent(out, "LA_COT_F64", F64, 8, lead=0, immediates=5)


def recipe(out: Output) -> None:
    for format, degree, immediates in (F32, 3, 0), (F64, 6, 2):
        name = format.name.upper()
        sine(out, f"SIN_{name}", format, degree, QUADRANT, immediates)
        cosine(out, f"COS_{name}", format, degree, {0: 0.5}, immediates)
        half_turns(out, format, degree, immediates)
        out.parts(f"PI_{name}", f"`pi` as an `{format.name}` head and tail.", format.split(mp.pi, 2))
        out.parts(f"HALF_PI_{name}", f"`pi/2` as a sum of three positive `{format.name}` values.", half_pi(format))
    out.constant("COT_LEAD", "About `(1 - r cot r) / r^2` at `pi/4`, and short.", COT_LEAD, F32)
    cotangent(out, "COT_F32", F32, 3, lead=COT_LEAD)
    cotangent(out, "COT_F64", F64, 9, lead=COT_LEAD, immediates=6)
    low_accuracy(out)

    doc = "`2/pi` in binary, most significant word first. The point follows the first word."
    out.words("TWO_OVER_PI", doc, two_over_pi(), WORD_BITS)
