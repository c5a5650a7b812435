"""The exponentials and the hyperbolic functions, after a reduction by a multiple of `ln 2`."""

from itertools import pairwise

from mpmath import mp

from recipes.accurate_table import Shape
from recipes.formats import F32, F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, Fit, Function, fit
from recipes.output import Output

# `k` comes from a rounded product, so a remainder can overshoot its range a little.
OVERSHOOT = "1.0005"
# A multiple of so short a factor is exact for any exponent.
FACTOR_BITS = 13


def of_square(f: Function) -> Function:
    """The even function `f(r)` as a function of `r^2`."""
    return lambda t: f(mp.sqrt(t))


def widened(low: Real, high: Real) -> tuple[Real, Real]:
    return low * mp.mpf(OVERSHOOT), high * mp.mpf(OVERSHOOT)


def round_down(x: Real) -> Real:
    """The greatest `f32` that is not above `x`."""
    ulp = mp.ldexp(1, mp.frexp(x)[1] - F32.precision)
    return mp.floor(x / ulp) * ulp


def split_for_ex2(factor: Real) -> list[Real]:
    """A head and a tail for `exp2_of_product` in `exp/la.rs`, whose two roundings must not mislead `ex2`.

    The last argument whose result is below a power of two must get an `r` below 1. The first one that overflows must
    get an `r` at which `ex2` reaches 2 even if it is 2 ulp low. Which way the roundings fall there depends on the head.
    """

    def reduced(x: Real, k: int, head: Real, tail: Real) -> Real:
        return round_down(F32.round(x * head - (k - 1)) + x * tail)

    below_powers = [(round_down(k / factor), k) for k in range(-125, 129) if k != 0]
    overflowing = -round_down(-128 / factor)
    head = round_down(factor)
    for _ in range(32):
        tail = F32.round(factor - head)
        overflows = F32.round(2 ** reduced(overflowing, 128, head, tail)) >= 2 + 2 * 2.0**-22
        if overflows and all(reduced(x, k, head, tail) < 1 for x, k in below_powers):
            return [head, tail]
        head = round_down(head - 2.0**-40)
    raise ArithmeticError("no head near the factor will do")


def constants(out: Output) -> None:
    for format in F32, F64:
        suffix = format.name.upper()
        out.parts(f"LN2_{suffix}", f"`ln 2` as an `{format.name}` head and tail.", format.split(mp.ln2, 2))
        out.parts(f"LN10_{suffix}", f"`ln 10` as an `{format.name}` head and tail.", format.split(mp.ln10, 2))
        out.factors("LN2", "ln 2", mp.ln2, FACTOR_BITS, format)
        out.factors("LOG10_2", "log10 2", mp.log10(2), FACTOR_BITS, format)
    short = "as an `f64` head that fits in a GPU instruction, and a tail."
    out.parts("SHORT_LN2_F64", f"`ln 2` {short}", F64.split(mp.ln2, 2, IMMEDIATE_BITS))
    out.parts("SHORT_LN10_F64", f"`ln 10` {short}", F64.split(mp.ln10, 2, IMMEDIATE_BITS))
    out.parts("SHORT_LOG10_2_F64", f"`log10 2` {short}", F64.split(mp.log10(2), 2, IMMEDIATE_BITS))
    out.parts("LOG2_E_F32", "`log2 e` as an `f32` head and tail.", F32.split(1 / mp.ln2, 2))
    for name, base in ("E", mp.e), ("10", 10):
        doc = f"`log2 {name.lower()}` in two `f32` words, with which `ex2` is safe beside every power of two."
        out.parts(f"LA_LOG2_{name}_F32", doc, split_for_ex2(mp.log(base, 2)))


def exponentials(out: Output) -> None:
    doc = "`P` with `exp(r) ~ 1 + r + r^2 P(r)`; the error is relative to `exp(r)`."
    for name, format, degree, immediates in ("EXP_F32", F32, 4, 0), ("EXP_F64", F64, 9, 4), ("LA_EXP_F64", F64, 8, 4):
        p = fit(
            lambda r: (mp.expm1(r) - r) / r**2,
            widened(-mp.ln2 / 2, mp.ln2 / 2),
            degree,
            format,
            weight=lambda r: r**2 / mp.exp(r),
            immediates=immediates,
        )
        out.polynomial(name, doc, p)

    for name, base, format, degree, immediates in (
        ("EXP2_F32", 2, F32, 5, 0),
        ("EXP2_F64", 2, F64, 10, 3),
        ("LA_EXP2_F64", 2, F64, 9, 4),
        ("LA_EXP10_F64", 10, F64, 9, 4),
    ):
        f, weight = power_quotient(base)
        reach = mp.log(2, base) / 2
        q = fit(f, widened(-reach, reach), degree, format, weight=weight, immediates=immediates)
        out.polynomial(name, f"`Q` with `{base}^r ~ 1 + r Q(r)`; the error is relative to `{base}^r`.", q)

    # Rounding errors leave this one almost no room where `r` is negative, and a sixth of an ulp elsewhere.
    f, weight = power_quotient(10)
    reach = mp.log10(2) / 2
    q = fit(f, widened(-reach, reach), 5, F32, weight=lambda r: weight(r) * (1 if r < 0 else 0.125))
    doc = "`Q` with `10^r ~ 1 + r Q(r)`; the error is relative to `10^r`, and up to 8 times as large where `r > 0`."
    out.polynomial("EXP10_F32", doc, q)


def power_quotient(base: int) -> tuple[Function, Function]:
    """`(base^r - 1) / r`, and the weight that makes its error relative to `base^r`."""
    return lambda r: mp.powm1(base, r) / r, lambda r: r / mp.power(base, r)


def expm1(out: Output) -> None:
    doc = "`P` with `expm1(r) ~ r + r^2 P(r)`; the error is relative to `expm1(r)`."
    shifted, centred = widened(mp.log(0.75), mp.log(1.5)), widened(-mp.ln2 / 2, mp.ln2 / 2)
    for name, interval, format, degree, immediates in (
        ("EXPM1_F32", shifted, F32, 5, 0),
        ("EXPM1_F64", shifted, F64, 10, 4),
        ("LA_EXPM1_F32", centred, F32, 4, 0),
        ("LA_EXPM1_F64", centred, F64, 9, 5),
    ):
        p = fit(
            lambda r: (mp.expm1(r) - r) / r**2,
            interval,
            degree,
            format,
            weight=lambda r: r**2 / mp.expm1(r),
            fixed={0: 0.5} if name == "EXPM1_F64" else None,
            immediates=immediates,
        )
        out.polynomial(name, doc, p)


def exp2m1(out: Output) -> None:
    doc = "`Q` with `2^r - 1 ~ l r + r Q(r)`, where `l` is `ln 2`, rounded; the error is relative to `2^r - 1`."
    for format, degree, immediates in (F32, 6, 0), (F64, 11, 4):
        out.polynomial(f"EXP2M1_{format.name.upper()}", doc, exp2m1_fit(format, degree, immediates))


def exp2m1_fit(format: Format, degree: int, immediates: int) -> Fit:
    head, tail = format.split(mp.ln2, 2)
    return fit(
        lambda r: mp.powm1(2, r) / r - head,
        (-0.5, 0.5),
        degree,
        format,
        weight=lambda r: r / mp.powm1(2, r),
        fixed={0: tail},
        immediates=immediates,
    )


def hyperbolic(out: Output) -> None:
    def add(doc: str, f: Function, weight: Function, *rows: tuple[str, Real, Format, int, int]) -> None:
        for name, reach, format, degree, immediates in rows:
            squares = (0, widened(0, reach)[1] ** 2)
            p = fit(of_square(f), squares, degree, format, weight=of_square(weight), immediates=immediates)
            out.polynomial(name, doc, p)

    # `la::sinhf` clamps `k`, which doubles the reach of `r` just before it overflows.
    add(
        "`E` with `cosh r ~ 1 + r^2 E(r^2)`; the error is absolute.",
        lambda r: (mp.cosh(r) - 1) / r**2,
        lambda r: r**2,
        ("COSH_F32", mp.ln2 / 2, F32, 2, 0),
        ("COSH_F64", mp.ln2 / 2, F64, 4, 1),
        ("LA_COSH_F32", mp.ln2, F32, 2, 0),
    )
    add(
        "`O` with `sinh r ~ r + r^3 O(r^2)`; the error is relative to `sinh r`.",
        lambda r: (mp.sinh(r) - r) / r**3,
        lambda r: r**3 / mp.sinh(r),
        ("SINH_F32", mp.ln2 / 2, F32, 2, 0),
        ("SINH_F64", mp.ln2 / 2, F64, 4, 2),
        ("COARSE_SINH_F32", mp.ln2 / 2, F32, 1, 0),
        ("LA_SINH_F32", mp.ln2, F32, 2, 0),
    )
    add(
        "`T` with `tanh r ~ r + r^3 T(r^2)`; the error is relative to `tanh r`.",
        lambda r: (mp.tanh(r) - r) / r**3,
        lambda r: r**3 / mp.tanh(r),
        ("TANH_F64", mp.atanh(0.5), F64, 10, 5),
        ("LA_TANH_F32", 0.5625, F32, 3, 0),
    )


def tanh_table(out: Output) -> None:
    """Equal pieces, to where `tanh` rounds to 1. Typical arguments lie in the first 32."""
    steps, shape = 7, Shape(F32, 5)
    out.constant("TANH_NUMBERING", "The pieces of `TANH_F32` are numbered by `x` times this, rounded.", steps, F32)
    ends = [0, *((n + 0.5) / steps for n in range(65))]
    shape.write(out, "TANH", "`tanh x`.", [shape.piece(mp.tanh, interval) for interval in pairwise(ends)])


def recipe(out: Output) -> None:
    constants(out)
    exponentials(out)
    expm1(out)
    exp2m1(out)
    hyperbolic(out)
    tanh_table(out)
