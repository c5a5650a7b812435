"""The binary floating-point formats, and rounding to them."""

from dataclasses import dataclass
from typing import Any, TypeAlias

from mpmath import mp

Real: TypeAlias = Any
"""An `mpmath.mpf`, or as an argument anything that converts to one. mpmath is untyped."""


@dataclass(frozen=True)
class Format:
    """An IEEE 754 format, named as in Rust. Results stay `mpf`, so that arithmetic on them keeps all 256 bits."""

    name: str
    precision: int
    max_exponent: int

    def round(self, x: Real, bits: int | None = None) -> Real:
        """The nearest value of this format (ties to even) that has at most `bits` significant bits."""
        bits = self.precision if bits is None else bits
        if not 1 <= bits <= self.precision:
            raise ValueError(f"{self.name} cannot hold {bits} significant bits")
        x = mp.mpf(x)
        if not mp.isfinite(x):
            raise ValueError(f"{x} is not finite")
        least_subnormal = 2 - self.max_exponent - self.precision
        last_place = max(mp.frexp(x)[1] - bits, least_subnormal)
        rounded = mp.ldexp(mp.nint(mp.ldexp(x, -last_place)), last_place)
        if abs(rounded) >= mp.ldexp(1, self.max_exponent + 1):
            raise OverflowError(f"{mp.nstr(x)} overflows {self.name}")
        return rounded

    def split(self, x: Real, parts: int, bits: int | None = None) -> list[Real]:
        """`x` as a sum of `parts` values, largest first.

        `bits` shortens all but the last, so that their products with small integers are exact.
        """
        values: list[Real] = []
        rest = mp.mpf(x)
        for index in range(parts):
            values.append(self.round(rest, bits if index < parts - 1 else None))
            rest -= values[-1]
        return values

    def factors(self, x: Real, bits: int) -> tuple[list[Real], Real]:
        """Two values whose exact product is nearest to `x`, the first of only `bits` bits, and the relative error.

        Trying every short factor gains about as many bits as it has.
        """
        shorts = (mp.ldexp(digits, 1 - bits) for digits in range(2 ** (bits - 1), 2**bits))
        pairs = ([short, self.round(x / short)] for short in shorts)
        error, factors = min((abs(short * long / x - 1), [short, long]) for short, long in pairs)
        return factors, error


F32 = Format("f32", precision=24, max_exponent=127)
F64 = Format("f64", precision=53, max_exponent=1023)
