"""The logarithms of 16-bit floats. The model follows `imf/src/log/sixteen.rs`."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import gmpy2
from mpmath import mp

from recipes.formats import F32, Format, Real
from recipes.minimax import Mpfr
from recipes.output import Output
from recipes.sixteen import floats, horner, near_ties, to_odd, tune


def logarithm(log_2: Sequence[float], p: Sequence[Mpfr], x: Mpfr, _: Format) -> Mpfr:
    head, tail = log_2
    k = round(math.log2(x))
    m = gmpy2.mpfr(math.ldexp(x, -k) - 1)
    return to_odd(k * head + float(gmpy2.fma(horner(p, m), m, gmpy2.mpfr(k) * tail)))


def recipe(out: Output) -> None:
    def table(name: str, base: Real, truth: Callable[[float], float]) -> None:
        # A head of 16 bits has an exact product with any exponent.
        log_2 = F32.split(mp.log(2, base), 2, bits=16)
        if base != 2:
            out.parts(f"{name}_OF_2", f"`{name.lower()} 2` as a 16-bit head and an `f32` tail.", log_2)

        def f(m: Real) -> Real:
            return mp.log(1 + m, base) / m

        interval = (mp.sqrt(0.5) - 1, mp.sqrt(2) - 1)
        p = tune(f, interval, 8, lambda m: 1 / f(m), partial(logarithm, floats(log_2)), near_ties(truth))
        out.polynomial(name, f"`P` with `{name.lower()}(1 + m) ~ m P(m)`, tuned; the error is relative.", p)

    table("LOG2", 2, math.log2)
    table("LOG", mp.e, math.log)
    table("LOG10", 10, math.log10)
