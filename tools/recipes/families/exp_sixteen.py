"""The exponentials of 16-bit floats. The model follows `imf/src/exp/sixteen.rs`."""

import math
from collections.abc import Callable, Sequence
from functools import partial

import gmpy2
from mpmath import mp

from recipes.formats import F32, Format
from recipes.minimax import Mpfr
from recipes.output import Output
from recipes.sixteen import Model, floats, horner, near_ties, nearest_integer, to_odd, tune


def exponential(log2_base: Sequence[float], p: Sequence[Mpfr], x: Mpfr, _: Format) -> Mpfr:
    head, tail = log2_base
    k = nearest_integer(x, head)
    r = gmpy2.fma(x, tail, gmpy2.fma(x, head, -k))
    return to_odd(1 + float(r) * float(horner(p, r))) * 2.0**k


def recipe(out: Output) -> None:
    def table(name: str, what: str, model: Model, truth: Callable[[float], float]) -> None:
        p = tune(lambda r: (2**r - 1) / r, (-0.5, 0.5), 4, lambda r: r / 2**r, model, near_ties(truth))
        out.polynomial(name, f"`P` with `2^r ~ 1 + r P(r)`, tuned for {what}; the error is relative to `2^r`.", p)

    log2_e, log2_10 = F32.split(1 / mp.ln2, 2), F32.split(mp.log(10, 2), 2)
    out.parts("LOG2_OF_E", "`log2 e` as an `f32` head and tail.", log2_e)
    out.parts("LOG2_OF_10", "`log2 10` as an `f32` head and tail.", log2_10)
    table("EXP2", "`2^x`", partial(exponential, [1, 0]), lambda x: 2**x)
    table("EXP", "`e^x`", partial(exponential, floats(log2_e)), math.exp)
    table("EXP10", "`10^x`", partial(exponential, floats(log2_10)), lambda x: 10**x)
