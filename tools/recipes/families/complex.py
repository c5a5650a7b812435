"""What the complex functions need beyond the real ones' kernels: sinh and atan to more than a word."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import fit, power_of_two
from recipes.output import Output


def sinh(out: Output, format: Format, degree: int) -> None:
    def excess(square: Real) -> Real:
        return mp.hyp1f2(1, 2, mp.mpf(5) / 2, square / 4) / 6

    doc = "`P` with `sinh(x) / x ~ 1 + x^2 P(x^2)`; the error is absolute."
    out.polynomial(f"SINH_{format.name.upper()}", doc, fit(excess, (0, 1), degree, format, weight=lambda s: s))


def atan(out: Output, format: Format, degree: int, double_words: int) -> None:
    def excess(square: Real) -> Real:
        return -mp.hyp2f1(1, mp.mpf(3) / 2, mp.mpf(5) / 2, -square) / 3

    suffix = format.name.upper()
    p = fit(excess, (0, 0.172), degree, format, weight=lambda s: s, double_words=double_words)
    doc = f"`P` with `atan(t) / t ~ 1 + t^2 P(t^2)` up to `tan(π/8)`; absolute error `{power_of_two(p.error)}`."
    out.table(f"ATAN_{suffix}", doc, p.coefficients, format)
    out.table(f"ATAN_TAILS_{suffix}", "The tails of its first coefficients.", p.tails[:double_words], format)
    out.parts(f"QUARTER_PI_{suffix}", f"`π/4` as an `{format.name}` head and tail.", format.split(mp.pi / 4, 2))


def recipe(out: Output) -> None:
    sinh(out, F32, 3)
    sinh(out, F64, 6)
    atan(out, F32, 5, 2)
    atan(out, F64, 12, 3)
