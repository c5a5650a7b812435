"""The logarithms, after the reduction `x = 2^k z`: in `m = z - 1`, or in the square of `u = 2 m / (2 + m)`."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, Fit, Function, fit
from recipes.output import Output

RELATIVE = "; the error is relative to the whole."
ATANH_SERIES = f"`P` with `2 atanh(u/2) ~ u + u^3 P(u^2)`{RELATIVE}"

# A reduction compares only the high word, so it can overshoot its range a little.
SLACK = mp.mpf("1.00001")

# The ranges of `m`: the one in which `log1p` finds it exactly, and the one in which `u` is least.
WIDE = (mp.mpf(-0.25), mp.mpf(0.5))
CENTRED = (mp.sqrt(0.5) - 1, mp.sqrt(2) - 1)


def recipe(out: Output) -> None:
    natural(out)
    for base in 2, 10:
        other_base(out, base)
    power(out)
    inverse_hyperbolic(out)
    low_accuracy(out)


def natural(out: Output) -> None:
    # Absolute errors count once `k ln 2` is added and relative ones before, so the weight is between the two.
    def weight(m: Real) -> Real:
        return m**3 / mp.sqrt(abs(mp.log1p(m)))

    # A fit's error peaks at its ends. Starting lower spares m = -1/4, which `log1p` reaches once by rounding.
    p = fit(lambda m: (mp.log1p(m) - m + m**2 / 2) / m**3, (-0.26, WIDE[1]), 7, F32, weight)
    doc = "`P` with `ln(1 + m) ~ m - m^2/2 + m^3 P(m)`; the error is relative to the square root of the whole."
    out.polynomial("LOG_F32", doc, p)
    out.polynomial("SERIES_F32", ATANH_SERIES, odd_fit(twice_atanh_half, largest_u(WIDE), 2, F32))
    out.polynomial("SERIES_F64", ATANH_SERIES, odd_fit(twice_atanh_half, largest_u(WIDE), 6, F64, immediates=4))
    for format in F32, F64:
        doc = f"`ln 2` as an `{format.name}` head and tail."
        out.parts(f"LN2_{format.name.upper()}", doc, two_words(mp.ln2, format))


def other_base(out: Output, base: int) -> None:
    scale = 1 / mp.log(base)
    if base != 2:
        out.parts(f"LOG{base}_2_F32", f"`log{base}(2)` as an `f32` head and tail.", two_words(scale * mp.ln2, F32))
    for format in F32, F64:
        doc = f"`log{base}(e)` as an `{format.name}` head and tail."
        out.parts(f"LOG{base}_E_{format.name.upper()}", doc, two_words(scale, format))
    head = F32.round(scale)
    p = fit(lambda m: scale * mp.log1p(m) / m - head, CENTRED, 9, F32, weight=lambda m: m / (scale * mp.log1p(m)))
    doc = f"`P` with `log{base}(1 + m) ~ c m + m P(m)`, where `c` is `log{base}(e)`, rounded{RELATIVE}"
    out.polynomial(f"LOG{base}_F32", doc, p)


def power(out: Output) -> None:
    reach = largest_u(CENTRED)
    # The f64 slope is Taylor's, whose short coefficients fit in a GPU instruction.
    for format, degree, slope_degree, fixed in (F32, 3, 1, {0: 1.0}), (F64, 7, 2, {0: 1.0, 1: 0.25, 2: 0.0625}):
        suffix = format.name.upper()
        series = odd_fit(twice_atanh_half, reach, degree, format, immediates=int(format == F64))
        out.polynomial(f"PRECISE_{suffix}", ATANH_SERIES, series)
        slope = fit(lambda t: 1 / (1 - t / 4), (0, reach**2), slope_degree, format, fixed=fixed)
        out.polynomial(f"SLOPE_{suffix}", "The derivative of `2 atanh(u/2)`, in `u^2`.", slope)
        edge = mp.log(mp.ldexp(1 - mp.ldexp(0.25, -format.precision), format.max_exponent + 1))
        doc = f"The logarithm of the number that is 3/4 ulp above the largest `{format.name}`, as head and tail."
        out.parts(f"OVERFLOW_{suffix}", doc, format.split(edge, 2))


def inverse_hyperbolic(out: Output) -> None:
    # The reduced ratio of `atanh` is greatest at x = 3/4, where it is 7/4.
    reach = SLACK * 3 / 11
    for format, degree, immediates in (F32, 3, 0), (F64, 8, 5):
        doc = f"`P` with `atanh(s) ~ s + s^3 P(s^2)`{RELATIVE}"
        out.polynomial(f"ATANH_{format.name.upper()}", doc, odd_fit(mp.atanh, reach, degree, format, immediates))


def low_accuracy(out: Output) -> None:
    low_accuracy_base(out, "LN", 1, WIDE, 7)
    low_accuracy_base(out, "LOG2", 1 / mp.ln2, CENTRED, 7)
    low_accuracy_base(out, "LOG10", 1 / mp.ln10, CENTRED, 8)
    double = fit(lambda t: 2 * mp.atanh(mp.sqrt(t)) / mp.sqrt(t), (0, (largest_u(WIDE) / 2) ** 2), 7, F64, immediates=4)
    out.polynomial("LA_LN_F64", f"`P` with `ln((1 + s) / (1 - s)) ~ s P(s^2)`{RELATIVE}", double)
    doc = f"`P` with `asinh(v) ~ v + v^3 P(v^2)`{RELATIVE}"
    out.polynomial("LA_ASINH_F32", doc, odd_fit(mp.asinh, SLACK * mp.sinh(mp.log(mp.mpf("1.65"))), 3, F32))


def low_accuracy_base(out: Output, name: str, scale: Real, reach: tuple[Real, Real], single_degree: int) -> None:
    def per_ulp(m: Real) -> Real:
        # Near zero every significand occurs between two samples, so the worst is assumed.
        value = scale * mp.log1p(m)
        return m / (value if abs(m) < 1 / 16 else mp.ldexp(1, mp.frexp(value)[1]))

    single = fit(
        lambda m: scale * mp.log1p(m) / m, reach, single_degree, F32, per_ulp, fixed={0: 1} if scale == 1 else None
    )
    doc = f"`P` with `{name.lower()}(1 + m) ~ m P(m)`; an error of `2^-24` is one ulp of the whole."
    out.polynomial(f"LA_{name}_F32", doc, single)


def two_words(value: Real, format: Format) -> list[Real]:
    """A head, and a tail short enough for a GPU instruction."""
    head = format.round(value)
    return [head, format.round(value - head, IMMEDIATE_BITS)]


def twice_atanh_half(u: Real) -> Real:
    return 2 * mp.atanh(u / 2)


def largest_u(reach: tuple[Real, Real]) -> Real:
    return SLACK * 2 * reach[1] / (2 + reach[1])


def odd_fit(f: Function, reach: Real, degree: int, format: Format, immediates: int = 0) -> Fit:
    """`P` with `f(x) ~ x + x^3 P(x^2)` up to `reach`."""

    def ratio(t: Real) -> Real:
        return f(mp.sqrt(t)) / mp.sqrt(t)

    def weight(t: Real) -> Real:
        return t / ratio(t)

    return fit(lambda t: (ratio(t) - 1) / t, (0, reach**2), degree, format, weight, immediates=immediates)
