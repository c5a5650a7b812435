"""The constants of the 192-bit type."""

from mpmath import mp

from recipes.formats import Real
from recipes.output import Output

LAST_ORDER = 41


def words(fraction: Real) -> list[int]:
    """The three words of a number below 1, most significant first."""
    digits = int(mp.nint(mp.ldexp(fraction, 192)))
    return [(digits >> shift) % 2**64 for shift in (128, 64, 0)]


def recipe(out: Output) -> None:
    out.words("LN_2", "`ln 2`, in units of `2^-192`.", words(mp.ln2), 64)
    out.words("QUARTER_PI", "`pi/4`, in units of `2^-192`.", words(mp.pi / 4), 64)
    terms = [word for order in range(2, LAST_ORDER + 1) for word in words(1 / mp.factorial(order))]
    out.words("INVERSE_FACTORIALS", f"`1/n!` for `n` from 2 to {LAST_ORDER}, in three words each.", terms, 64)
