"""The sine and the cosine of 16-bit floats. The model follows `imf/src/trig/sixteen.rs`."""

import math
from collections.abc import Sequence
from functools import partial

import gmpy2
from mpmath import mp

from recipes.formats import F32, Format
from recipes.minimax import Mpfr
from recipes.output import Output
from recipes.sixteen import BF16, floats, horner, near_ties, nearest_integer, tune


def sine(phase: float, pi: Sequence[float], p: Sequence[Mpfr], x: Mpfr, format: Format) -> Mpfr:
    """`sin(x + phase pi)`."""
    one_over_pi = float(F32.round(1 / mp.pi))
    if format == BF16 and abs(x) >= 2**16:
        half_turns = mp.mpf(float(x)) / mp.pi + phase
        k = int(mp.nint(half_turns))
        r = gmpy2.mpfr(float(half_turns - k)) * float(F32.round(mp.pi))
    else:
        k = nearest_integer(x + phase * float(F32.round(mp.pi)), one_over_pi)
        r = gmpy2.fma(k - phase, -pi[1], gmpy2.fma(k - phase, -pi[0], x))
    r = -r if k % 2 else r
    return gmpy2.fma(horner(p, r * r), r, r)


def recipe(out: Output) -> None:
    # With the head below pi both words are positive, and subtracting 0 times each keeps the sign of a zero.
    head = mp.floor(mp.pi * 2**22) / 2**22
    pi = [head, F32.round(mp.pi - head)]
    out.parts("PI_WORDS", "`pi` as an `f32` head and tail, both positive.", pi)
    bits = int(mp.floor(mp.ldexp(1 / mp.pi, 192)))
    words = [bits >> shift & (2**64 - 1) for shift in (128, 64, 0)]
    out.words("ONE_OVER_PI", "The binary fraction of `1/pi`, most significant word first.", words, 64)

    # `k` comes from a rounded product, so `r` can overshoot `pi/2` a little.
    squares = (0, (mp.mpf("1.004") * mp.pi / 2) ** 2)
    for name, phase, truth in ("SIN", 0.0, math.sin), ("COS", 0.5, math.cos):
        model = partial(sine, phase, floats(pi))
        p = tune(
            lambda t: mp.sinc(mp.sqrt(t)) - 1, squares, 4, lambda t: 1 / mp.sinc(mp.sqrt(t)), model, near_ties(truth)
        )
        out.polynomial(
            name, f"`P` with `sin r ~ r + r P(r^2)`, tuned for `{name.lower()} x`; the error is relative.", p
        )
