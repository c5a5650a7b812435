"""The quick stages of the correctly rounded `f64` functions. They compute in two words, to about 67 bits."""

from mpmath import mp

from recipes.formats import F64, Real
from recipes.minimax import IMMEDIATE_BITS
from recipes.output import Output
from recipes.sollya import fit

EXP_CELLS = 128
SIN_CELLS = 256


def short_tailed(value: Real) -> list[Real]:
    """A head, and a tail that a GPU loads as one word."""
    head = F64.round(value)
    return [head, F64.round(value - head, IMMEDIATE_BITS)]


def recipe(out: Output) -> None:
    powers = [short_tailed(2 ** (mp.mpf(cell) / EXP_CELLS)) for cell in range(EXP_CELLS)]
    out.table("POWERS", f"Rows of the heads and the tails of `2^(j/{EXP_CELLS})`.", zip(*powers, strict=True), F64)
    out.parts("EXP_STEP", f"`ln 2 / {EXP_CELLS}` as a head and a tail.", F64.split(mp.ln2 / EXP_CELLS, 2))
    reach = mp.mpf("0.5001") * mp.ln2 / EXP_CELLS
    p = fit("exp(x)", (-reach, reach), range(2, 7), lead="1 + x", immediates=2, relative=False)
    out.polynomial("EXP", "`P` with `exp(r) ~ 1 + r + r^2 P(r)`; the error is absolute.", p)

    p = fit("log1p(x)", (-(2.0**-7), 2.0**-7), range(3, 10), lead="x - x^2/2", immediates=2)
    out.polynomial("CUBIC", "`P` with `ln(1 + r) ~ r - r^2/2 + r^3 P(r)`; the error is relative to the whole.", p)

    turns = [mp.mpf(cell) / SIN_CELLS for cell in range(SIN_CELLS)]
    waves = [[*short_tailed(mp.sinpi(turn)), *short_tailed(mp.cospi(turn))] for turn in turns]
    doc = f"Rows of the heads and the tails of `sin(j pi/{SIN_CELLS})`, and then of the cosines."
    out.table("WAVES", doc, zip(*waves, strict=True), F64)
    out.parts("SIN_STEP", f"`pi/{SIN_CELLS}` as a head and a tail.", F64.split(mp.pi / SIN_CELLS, 2))
    reach = mp.mpf("0.5001") * mp.pi / SIN_CELLS
    p = fit("sin(x)", (0, reach), range(3, 8, 2), lead="x", immediates=1)
    out.polynomial("SIN", "`S` with `sin r ~ r + r^3 S(r^2)`; the error is relative.", p)
    p = fit("cos(x)", (0, reach), range(2, 7, 2), lead="1", immediates=1, relative=False)
    out.polynomial("COS", "`C` with `cos r ~ 1 + r^2 C(r^2)`; the error is absolute.", p)
