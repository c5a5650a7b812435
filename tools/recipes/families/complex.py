"""What the complex functions need beyond the real ones' kernels: polynomials good to more than a word."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import Function, Interval, fit, power_of_two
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


def in_two_words(
    out: Output, name: str, meaning: str, f: Function, interval: Interval, degrees: tuple[int, int], double_words: int
) -> None:
    for format, degree in zip((F32, F64), degrees, strict=True):
        suffix = format.name.upper()
        p = fit(f, interval, degree, format, double_words=double_words, fixed={0: f(mp.mpf(0))})
        doc = f"`P` with `{meaning}`; relative error `{power_of_two(p.error)}`."
        out.table(f"{name}_{suffix}", doc, p.coefficients, format)
        out.table(f"{name}_TAILS_{suffix}", "The tails of its first coefficients.", p.tails[:double_words], format)


def expm1(out: Output) -> None:
    def exp(r: Real) -> Real:
        return mp.hyp1f1(1, 2, r)

    def sine(square: Real) -> Real:
        return mp.hyp0f1(mp.mpf(3) / 2, -square / 4)

    def versine(square: Real) -> Real:
        return sine(square / 4) ** 2 / 2

    in_two_words(out, "EXPM1", "exp(r) - 1 ~ r P(r)", exp, (-0.347, 0.347), (8, 13), 4)
    in_two_words(out, "SINE", "sin(r) ~ r P(r^2)", sine, (0, 0.64), (5, 8), 3)
    in_two_words(out, "VERSINE", "1 - cos(r) ~ r^2 P(r^2)", versine, (0, 0.64), (5, 8), 3)


def precise_logarithm(out: Output) -> None:
    def hyperbolic(square: Real) -> Real:
        return 2 * mp.hyp2f1(1, mp.mpf(1) / 2, mp.mpf(3) / 2, square)

    def circular(square: Real) -> Real:
        return hyperbolic(-square) / 2

    for name, meaning, f, reach, degree, double_words in [
        ("PRECISE_ATANH", "2 atanh s ~ s P(s^2)", hyperbolic, 0.0295, 13, 8),
        ("PRECISE_ATAN", "atan t ~ t P(t^2)", circular, 0.172, 20, 15),
    ]:
        p = fit(f, (0, reach), degree, F64, double_words=double_words, fixed={0: f(mp.zero)}, points=120)
        out.table(name, f"`P` with `{meaning}`; relative error `{power_of_two(p.error)}`.", p.coefficients, F64)
        out.table(f"{name}_TAILS", "The tails of its first coefficients.", p.tails[:double_words], F64)


def recipe(out: Output) -> None:
    sinh(out, F32, 3)
    sinh(out, F64, 6)
    atan(out, F32, 5, 2)
    atan(out, F64, 12, 3)
    expm1(out)
    precise_logarithm(out)
