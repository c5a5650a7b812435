"""The phase of orders 0 and 1 in two words, and the coefficient functions of Debye's and Olver's expansions."""

from functools import cache
from itertools import product

from mpmath import mp

from recipes.families.bessel import UNIFORM_ENDS, from_mpfr, wave_correction
from recipes.formats import F64, Real
from recipes.minimax import fit
from recipes.output import Output

# The values of (n - x) / (n + x) at which Debye's forms do not apply and the result is in range, for n above 1024.
SHORTFALLS = (-0.44, 0.465)


def phase(out: Output, order: int) -> None:
    correction = wave_correction(order, from_mpfr(f"j{order}"), from_mpfr(f"y{order}"))
    interval, exact = (0, mp.mpf(UNIFORM_ENDS[-1]) ** -2), {0: mp.mpf(4 * order - 1) / 8}
    p = fit(lambda u: mp.arg(correction(u)) / mp.sqrt(u), interval, 16, F64, double_words=9, fixed=exact, points=100)
    doc = (
        f"`P` with `arg(J{order} + i Y{order}) ~ x - {2 * order + 1} pi/4 + P(1/x^2)/x`; the error is relative to `P`."
    )
    out.polynomial(f"PRECISE_PHASE_{order}", doc, p)


@cache
def debye_polynomial(k: int) -> list[Real]:
    """`U_k(t)`, by DLMF 10.41.9."""
    if k == 0:
        return [mp.one]
    result = [mp.zero] * (3 * k + 1)
    for power, c in enumerate(debye_polynomial(k - 1)):
        result[power + 1] += c * (power / mp.mpf(2) + 1 / mp.mpf(8 * (power + 1)))
        result[power + 3] -= c * (power / mp.mpf(2) + 5 / mp.mpf(8 * (power + 3)))
    return result


def debye(out: Output) -> None:
    """The logarithm of the series of `U_k(t) / t^k`, term by term, in `p = -t^2`."""
    terms = [[c * (-1) ** power for power, c in enumerate(debye_polynomial(k)[k::2])] for k in range(6)]
    logarithm = [[mp.zero]]
    for k in range(1, 6):
        logarithm.append(list(terms[k]))
        for j in range(1, k):
            for (a, first), (b, second) in product(enumerate(logarithm[j]), enumerate(terms[k - j])):
                logarithm[k][a + b] -= first * second * j / k
        doc = f"Term {k} of the logarithm of Debye's series, in `p`, lowest order first."
        out.parts(f"L{k}", doc, [F64.round(c) for c in logarithm[k]])


@cache
def olver(shortfall: Real) -> dict[str, Real]:
    """Q, and the coefficient functions of DLMF 10.20.10 and 10.20.11. Their terms cancel beside the turning point."""
    with mp.extraprec(mp.prec):
        s = 2 * mp.sqrt(mp.mpc(shortfall)) / (1 + shortfall)
        eta = mp.atanh(s) - s
        q = mp.cbrt((1.5 * eta / s**3).real)

        def convolution(k: int, of_slope: bool) -> Real:
            total, airy = 0, 1
            for j in range(k + 1):
                weight = mp.mpf(1 + 6 * j) / (1 - 6 * j) if of_slope else 1
                total += weight * airy * mp.polyval(debye_polynomial(k - j)[::-1], 1 / s)
                airy *= (6 * j + 1) * (6 * j + 5) / (72 * (j + 1) * eta)
            return total

        a = {f"A{k}": convolution(2 * k, True).real for k in (1, 2)}
        b = {f"B{k}": (-convolution(2 * k + 1, False) / (s * q)).real for k in (0, 1)}
        return {"Q": 2 * q / (1 + shortfall), **a, **b}


def coefficient_function(out: Output, name: str, degree: int, double_words: int = 0) -> None:
    p = fit(lambda t: olver(t)[name], SHORTFALLS, degree, F64, lambda _: 1, double_words, points=200)
    out.polynomial(name, f"`{name}` of Olver's expansion, in `(n - x) / (n + x)`; the error is absolute.", p)


def recipe(out: Output) -> None:
    for order in 0, 1:
        phase(out, order)
    debye(out)
    coefficient_function(out, "Q", 32, double_words=14)
    for name, degree in ("A1", 13), ("A2", 5), ("B0", 17), ("B1", 7):
        coefficient_function(out, name, degree)
    for order, name in enumerate(["values", "slopes"]):
        words = [*F64.split(mp.airyai(0, derivative=order), 2), *F64.split(-mp.airybi(0, derivative=order), 2)]
        out.parts(f"AIRY_{name.upper()}_AT_ZERO", f"The {name} of `Ai` and `-Bi` at zero, in two words each.", words)
