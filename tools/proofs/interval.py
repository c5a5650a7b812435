"""Intervals with exact ends."""

from dataclasses import dataclass
from fractions import Fraction


@dataclass(frozen=True)
class Interval:
    low: Fraction
    high: Fraction

    def __neg__(self) -> "Interval":
        return Interval(-self.high, -self.low)

    def __add__(self, other: "Interval") -> "Interval":
        return Interval(self.low + other.low, self.high + other.high)

    def __mul__(self, other: "Interval") -> "Interval":
        products = [a * b for a in (self.low, self.high) for b in (other.low, other.high)]
        return Interval(min(products), max(products))

    def __str__(self) -> str:
        return f"[{float(self.low):.6g}, {float(self.high):.6g}]"

    @property
    def least(self) -> Fraction:
        """The least magnitude."""
        return max(self.low, -self.high, Fraction(0))

    @property
    def most(self) -> Fraction:
        """The greatest magnitude."""
        return max(self.high, -self.low)


def binade(value: Fraction) -> int:
    """The floor of the base-2 logarithm."""
    guess = value.numerator.bit_length() - value.denominator.bit_length()
    return guess if Fraction(2) ** guess <= value else guess - 1


def binary_below(value: Fraction, digits: int) -> Fraction:
    """A positive number, rounded down to so many digits."""
    unit = Fraction(2) ** (binade(value) + 1 - digits)
    return value // unit * unit


def ulp(value: Fraction) -> Fraction:
    return Fraction(2) ** (max(binade(value), -1022) - 52)
