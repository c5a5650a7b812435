"""The arcsine and the arctangent of a reduced argument."""

from mpmath import mp

from recipes.families.trig import of_square
from recipes.formats import F32, F64, Format, Real
from recipes.minimax import fit
from recipes.output import Output

# The largest reduced slope: a little over 64/117.
SLOPE = mp.mpf("0.5471")
# `atanf` turns fewer slopes.
SINGLE_SLOPE = mp.mpf(5) / 8
FACTOR_BITS = 12


def arcsine(out: Output, name: str, format: Format, degree: int, immediates: int = 0) -> None:
    asin, weight = of_square(lambda z: (mp.asin(z) - z) / z**3), of_square(lambda z: z**3 / mp.asin(z))
    p = fit(asin, (0, 0.25), degree, format, weight, immediates=immediates)
    out.polynomial(name, "`P` with `asin z ~ z + z^3 P(z^2)`; the error is relative to `asin z`.", p)


def arctangent(out: Output, name: str, format: Format, degree: int, limit: Real, immediates: int = 0) -> None:
    atan, weight = of_square(lambda z: (mp.atan(z) - z) / z**3), of_square(lambda z: z**3 / mp.atan(z))
    p = fit(atan, (0, limit**2), degree, format, weight, immediates=immediates)
    out.polynomial(name, "`P` with `atan z ~ z + z^3 P(z^2)`; the error is relative to `atan z`.", p)


def recipe(out: Output) -> None:
    arcsine(out, "ASIN_F32", F32, 4)
    arcsine(out, "ASIN_F64", F64, 11, immediates=8)
    arcsine(out, "ASINPI_F64", F64, 12, immediates=7)
    arctangent(out, "ATAN_F32", F32, 5, SINGLE_SLOPE)
    arctangent(out, "ATAN2_F32", F32, 5, SLOPE)
    arctangent(out, "ATAN_F64", F64, 12, SLOPE, immediates=6)
    arctangent(out, "LA_ATAN_F32", F32, 4, SLOPE)
    arctangent(out, "LA_ATAN_F64", F64, 11, SLOPE, immediates=7)
    arctangent(out, "LA_WIDE_ATAN_F32", F32, 7, 1)
    for format in F32, F64:
        out.factors("QUARTER_PI", "pi/4", mp.pi / 4, FACTOR_BITS, format)
        doc = f"`1/pi` as an `{format.name}` head and tail."
        out.parts(f"INVERSE_PI_{format.name.upper()}", doc, format.split(1 / mp.pi, 2))
