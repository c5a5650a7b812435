"""Logarithms by table: cells of `z` in `[3/4, 3/2)`, each with a short `1 / c`, and polynomials in `r = z / c - 1`."""

from mpmath import mp

from recipes.formats import F32, F64, Format, Real
from recipes.minimax import IMMEDIATE_BITS, fit
from recipes.output import Output

ROWS = "Rows of `1 / c`, and of the heads and the tails of `{} c`."
CELLS = {F32: 32, F64: 128}
# Sums of multiples of this stay exact in `f32` up to 128.
SINGLE_UNIT = mp.mpf(2) ** -17


def inverses(format: Format) -> list[Real]:
    """`1 / c` for each cell, in the order of the leading digits. It leaves `r` with no more digits than the format."""
    count, values = CELLS[format], []
    for cell in range(count):
        scale = 1 if 2 * cell < count else mp.mpf(0.5)
        low, high = (scale * (1 + mp.mpf(n) / count) for n in (cell, cell + 1))
        is_near_one = cell == 0 or cell >= count - 2
        inverse = mp.one if is_near_one else mp.nint(4 * count * scale / (low + high)) / (2 * count * scale)
        assert all(abs(z * inverse - 1) <= mp.one / count for z in (low, high))
        values.append(inverse)
    return values


def double_base(out: Output, name: str, scale: Real) -> None:
    cells = [(inverse, *F64.split(-scale * mp.log(inverse), 2, IMMEDIATE_BITS)) for inverse in inverses(F64)]
    log = name.lower()
    out.table(f"{name}_CELLS_F64", ROWS.format(log), zip(*cells, strict=True), F64)
    if name != "LOG2":
        out.parts(
            f"{name}_2_F64", f"`{log} 2` as a short head and a tail.", F64.split(scale * mp.ln2, 2, IMMEDIATE_BITS)
        )

    lead, reach = F64.round(scale), mp.one / CELLS[F64]
    p = fit(
        lambda r: scale * mp.log1p(r) / r - lead,
        (-reach, reach),
        6,
        F64,
        lambda r: r / (scale * mp.log1p(r)),
        fixed={0: F64.round(scale - lead, IMMEDIATE_BITS)},
        immediates=2,
    )
    doc = f"`P` with `{log}(1 + r) ~ l r + r P(r)`, where `l` is `{log}(e)`, rounded; "
    doc += "the error is relative to the whole."
    out.polynomial(f"{name}_F64", doc, p)


def single_words(value: Real) -> list[Real]:
    head = mp.nint(value / SINGLE_UNIT) * SINGLE_UNIT
    return [head, F32.round(value - head)]


def recipe(out: Output) -> None:
    for name, scale in ("LN", mp.one), ("LOG2", 1 / mp.ln2), ("LOG10", 1 / mp.ln10):
        double_base(out, name, scale)

    cells = [(inverse, *single_words(-mp.log(inverse))) for inverse in inverses(F32)]
    out.table("LN_CELLS_F32", ROWS.format("ln"), zip(*cells, strict=True), F32)
    out.parts("LN_2_F32", "`ln 2` as a short head and a tail.", single_words(mp.ln2))

    for format, degree, immediates in (F32, 3, 0), (F64, 5, 1):
        reach = mp.one / CELLS[format]
        p = fit(
            lambda r: (mp.log1p(r) - r + r**2 / 2) / r**3,
            (-reach, reach),
            degree,
            format,
            lambda r: r**3 / mp.log1p(r),
            immediates=immediates,
        )
        doc = "`P` with `ln(1 + r) ~ r - r^2/2 + r^3 P(r)`; the error is relative to the whole."
        out.polynomial(f"CUBIC_{format.name.upper()}", doc, p)
