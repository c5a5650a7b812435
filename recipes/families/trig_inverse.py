"""The arcsine and the arctangent of a reduced argument."""

from mpmath import mp

from recipes.families.trig import of_square
from recipes.formats import F32, F64, Format, Real
from recipes.minimax import fit, power_of_two
from recipes.output import Output

# The largest reduced slope: a little over 64/117.
SLOPE = mp.mpf("0.5471")
FACTOR_BITS = 12


def arcsine(out: Output, name: str, format: Format, degree: int, immediates: int = 0) -> None:
    asin, weight = of_square(lambda z: (mp.asin(z) - z) / z**3), of_square(lambda z: z**3 / mp.asin(z))
    p = fit(asin, (0, 0.25), degree, format, weight, immediates=immediates)
    out.polynomial(name, "`P` with `asin z ~ z + z^3 P(z^2)`; the error is relative to `asin z`.", p)


def arctangent(out: Output, name: str, format: Format, degree: int, limit: Real, immediates: int = 0) -> None:
    atan, weight = of_square(lambda z: (mp.atan(z) - z) / z**3), of_square(lambda z: z**3 / mp.atan(z))
    p = fit(atan, (0, limit**2), degree, format, weight, immediates=immediates)
    out.polynomial(name, "`P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.", p)


def quarter_pi_factors(out: Output, format: Format) -> None:
    """Tries every short factor, which gains about as many bits as it has."""
    shorts = (mp.ldexp(digits, 1 - FACTOR_BITS) for digits in range(2 ** (FACTOR_BITS - 1), 2**FACTOR_BITS))
    pairs = ([short, format.round(mp.pi / 4 / short)] for short in shorts)
    error, factors = min((abs(short * long / (mp.pi / 4) - 1), [short, long]) for short, long in pairs)
    doc = (
        f"Two `{format.name}` values whose exact product is `pi/4`, to a relative error of `{power_of_two(error)}`. "
        f"The first has {FACTOR_BITS} bits."
    )
    out.parts(f"QUARTER_PI_FACTORS_{format.name.upper()}", doc, factors)


def recipe(out: Output) -> None:
    arcsine(out, "ASIN_F32", F32, 4)
    arcsine(out, "ASIN_F64", F64, 12, immediates=8)
    arcsine(out, "LA_ASIN_F64", F64, 11, immediates=8)
    arctangent(out, "ATAN_F32", F32, 4, SLOPE)
    arctangent(out, "ATAN2_F32", F32, 5, SLOPE)
    arctangent(out, "ATAN_F64", F64, 12, SLOPE, immediates=6)
    arctangent(out, "LA_ATAN_F64", F64, 11, SLOPE, immediates=7)
    arctangent(out, "LA_WIDE_ATAN_F32", F32, 7, 1)
    quarter_pi_factors(out, F32)
    quarter_pi_factors(out, F64)
