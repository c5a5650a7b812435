"""The error function, and the polynomials of its relatives. `erf_tail` and `erf_inverse` make their tables."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, Fit, fit
from recipes.output import Output

ERF_SPLIT = mp.mpf(27) / 32
LA_ERF_SPLIT = mp.mpf(3) / 4
ERF_ROOT = mp.mpf(21) / 32
ERFCX_REACH = mp.mpf("61.5")
# The inverses are tabulated over this many binades of 1 - x^2.
INVERSE_BINADES = 16
# A reduction compares only the high word, so its result can overshoot a little.
SLACK = mp.mpf("1.00001")
# Enough for the samples of a 53-bit fit after any cancellation here, and quicker than the default.
SAMPLE_BITS = 128


def erf_near_zero(split: Real, degree: int) -> Fit:
    def ratio(t: Real) -> Real:
        return mp.erf(mp.sqrt(t)) / mp.sqrt(t)

    return fit(lambda t: ratio(t) - 1, (0, split**2), degree, F32, lambda t: 1 / ratio(t))


def erfc_root(limit: Real, degree: int) -> Fit:
    def root(w: Real) -> Real:
        return mp.root(mp.erfc(1 + w), 4)

    def weight(w: Real) -> Real:
        # The floor keeps the fourth power from magnifying an error that is as large as the root itself. The factor
        # leaves room for rounding, which matters only where the root is large.
        q = root(w) + mp.root(2**-F32.precision, 4) / 3
        return 4 * q**3 * (1 + 4 * q**2)

    return fit(lambda w: root(w) - ERF_ROOT, (ERF_SPLIT - 1, limit - 1), degree, F32, weight)


def log2_erfc(degree: int) -> Fit:
    return fit(lambda a: mp.log(mp.erfc(a), 2), (LA_ERF_SPLIT, 4), degree, F32, lambda a: mp.ln2 * mp.erfc(a))


def erfcx(a: Real) -> Real:
    with mp.workprec(SAMPLE_BITS):
        return mp.exp(mp.fmul(a, a, exact=True)) * mp.erfc(a)


def exp_higher_terms(format: Format, reach: Real, degree: int, immediates: int = 0) -> Fit:
    def weight(r: Real) -> Real:
        return r**2 / mp.exp(r)

    return fit(lambda r: (mp.expm1(r) - r) / r**2, (-reach, reach), degree, format, weight, immediates=immediates)


def erfcx_asymptotic(format: Format, degree: int) -> Fit:
    lead = format.round(1 / mp.sqrt(mp.pi))

    def p(t: Real) -> Real:
        return erfcx(lead / mp.sqrt(t)) / mp.sqrt(t) - 1

    return fit(p, (0, (lead / ERFCX_REACH) ** 2), degree, format, lambda t: 1, immediates=2 * (format == F64))


def erfcinv(log_z: Real, x: Real) -> Real:
    """Newton's method on `ln erfc`, which is concave, from `x`."""
    with mp.workprec(SAMPLE_BITS):
        while True:
            scaled = erfcx(x)
            step = (mp.log(scaled) - x * x - log_z) * scaled * mp.sqrt(mp.pi) / 2
            x += step
            if abs(step) < x * 2.0**-48:
                return x


def quantile_tail(format: Format, centre: int, degree: int, immediates: int = 0) -> Fit:
    def root(v: Real) -> Real:
        return mp.sqrt(2 ** (v + centre))

    def p(v: Real) -> Real:
        return erfcinv(-mp.ln2 * root(v) ** 2, mp.sqrt(mp.ln2) * root(v)) / mp.sqrt(mp.ln2) - root(v)

    # From just above the least distance that the tables reach, down to the least subnormal.
    ends = (INVERSE_BINADES + 0.99, format.max_exponent + format.precision - 2)
    least, most = (mp.log(w, 2) - centre for w in ends)
    return fit(p, (least, most), degree, format, lambda v: 1 / (root(v) - 0.4), immediates=immediates)


def log2_single(degree: int) -> Fit:
    reach = (mp.sqrt(0.5) / SLACK - 1, mp.sqrt(2) * SLACK - 1)
    return fit(lambda m: mp.log1p(m) / mp.ln2 / m, reach, degree, F32, abs)


def log2_double(degree: int, immediates: int = 0) -> Fit:
    def ratio(t: Real) -> Real:
        return 2 * mp.atanh(mp.sqrt(t)) / mp.sqrt(t) / mp.ln2

    reach = (0, ((mp.sqrt(2) * SLACK - 1) / (mp.sqrt(2) + 1)) ** 2)
    return fit(ratio, reach, degree, F64, mp.sqrt, immediates=immediates)


def recipe(out: Output) -> None:
    def both(name: str, doc: str, single: Fit, double: Fit) -> None:
        out.polynomial(f"{name}_F32", doc, single)
        out.polynomial(f"{name}_F64", doc, double)

    doc = "`P` with `erf x ~ x + x P(x^2)`; the error bounds the relative one of `erf x`."
    out.constant("ERF_SPLIT", "Where `ERF` gives way to `ROOT`.", ERF_SPLIT, F32)
    out.polynomial("ERF_F32", doc, erf_near_zero(ERF_SPLIT, 5))
    out.constant("LA_SPLIT", "Where `LA_ERF` gives way to `LA_LOG2_ERFC`.", LA_ERF_SPLIT, F32)
    out.polynomial("LA_ERF", doc, erf_near_zero(LA_ERF_SPLIT, 4))
    out.polynomial("LA_LOG2_ERFC", "`log2 erfc a`; the error is the absolute one of `erfc a`.", log2_erfc(5))

    doc = "`P` with `erfc a ~ (ROOT_LEAD + P(a - 1))^4`; the error bounds the absolute one of `erfc a`."
    out.constant(
        "ROOT_LEAD", "Near the fourth root of `erfc` where rounding matters most, with an exact square.", ERF_ROOT, F32
    )
    out.polynomial("ROOT_F32", doc, erfc_root(4, 9))

    doc = "`P` with `exp(r) ~ 1 + r + r^2 P(r)`; the error is relative to the whole."
    both("EXP", doc, exp_higher_terms(F32, 0.37, 4), exp_higher_terms(F64, 0.3466, 9, immediates=1))
    for format, bits in (F32, 16), (F64, IMMEDIATE_BITS):
        head = format.round(mp.ln2, bits)
        doc = "`h` and `t` with `ln 2 = h (1 + t)`, where `h` is so short that its multiples "
        doc += f"are exact in `{format.name}`."
        out.parts(f"SHORT_LN2_{format.name.upper()}", doc, [head, format.round(mp.ln2 / head - 1)])

    out.constant("ERFCX_REACH", "Where the table of `erfcx` gives way to `ASYMPTOTIC`.", ERFCX_REACH, F32)
    doc = "`P` with `erfcx a ~ q + q P(q^2)` and `q = c / a`, where `c` is `1 / sqrt(pi)`, rounded; "
    doc += "the error is relative."
    both("ASYMPTOTIC", doc, erfcx_asymptotic(F32, 1), erfcx_asymptotic(F64, 4))

    doc = "`P` with `erfcinv(2^-w) ~ sqrt(ln 2) (sqrt(w) + P(log2(w / {})))`; the error is relative to the whole."
    out.polynomial("TAIL_F32", doc.format(32), quantile_tail(F32, 5, 6))
    out.polynomial("TAIL_F64", doc.format(128), quantile_tail(F64, 7, 18, immediates=6))
    for format in F32, F64:
        for name, square, value in ("ERFINV", "ln 2", mp.ln2), ("PROBIT", "2 ln 2", 2 * mp.ln2):
            doc = f"`sqrt({square})` as an `{format.name}` head and tail."
            out.parts(f"{name}_TAIL_FACTOR_{format.name.upper()}", doc, format.split(mp.sqrt(value), 2))

    out.polynomial("LOG2_F32", "`P` with `log2(1 + m) ~ m P(m)`; the error is absolute.", log2_single(7))
    doc = "`P` with `log2(1 + m) ~ s P(s^2)` and `s = m / (2 + m)`; the error is absolute."
    out.polynomial("LOG2_F64", doc, log2_double(6, immediates=3))
