"""Polynomials in named variables, with exact coefficients."""

from collections import Counter
from collections.abc import Iterable
from fractions import Fraction
from functools import cached_property

from .interval import Interval
from .tools import dyadic

Monomial = tuple[str, ...]


class Polynomial:
    def __init__(self, terms: Iterable[tuple[Monomial, Fraction]] = ()) -> None:
        sums: dict[Monomial, Fraction] = {}
        for monomial, coefficient in terms:
            sums[monomial] = sums[monomial] + coefficient if monomial in sums else coefficient
        self.terms = {monomial: coefficient for monomial, coefficient in sums.items() if coefficient}

    def __add__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial([*self.terms.items(), *other.terms.items()])

    def __neg__(self) -> "Polynomial":
        return Polynomial((monomial, -coefficient) for monomial, coefficient in self.terms.items())

    def __sub__(self, other: "Polynomial") -> "Polynomial":
        return self + -other

    def __mul__(self, other: "Polynomial") -> "Polynomial":
        return Polynomial((tuple(sorted(m + n)), a * b) for m, a in self.terms.items() for n, b in other.terms.items())

    def cancels(self, other: "Polynomial", monomial: Monomial) -> bool:
        """Whether this term loses more than half its size in the sum of the two."""
        mine, theirs = (terms.get(monomial, Fraction(0)) for terms in (self.terms, other.terms))
        return 2 * abs(mine + theirs) < abs(mine)

    def __str__(self) -> str:
        if not any(self.terms):
            return f"({dyadic(self.terms.get((), Fraction(0)))})"
        rest, name, quotient = self._horner
        product = name if quotient.terms == {(): 1} else f"{name} * {quotient}"
        return f"({rest} + {product})" if rest.terms else f"({product})"

    def range(self, ranges: dict[str, Interval]) -> Interval:
        """An interval that holds its value, given one for each variable."""
        if not any(self.terms):
            return Interval(value := self.terms.get((), Fraction(0)), value)
        rest, name, quotient = self._horner
        if not ranges[name].most:
            return rest.range(ranges)
        return rest.range(ranges) + ranges[name] * quotient.range(ranges)

    @cached_property
    def _horner(self) -> tuple["Polynomial", str, "Polynomial"]:
        """rest + variable * quotient: a step of Horner's form, on which interval arithmetic loses little."""
        counts = Counter(name for monomial in self.terms for name in monomial)
        # k and the rounding errors come out first, so that the terms of a slope cancel before its size is taken.
        name = max(counts, key=lambda name: (name[0] in "ke", counts[name]))
        rest = Polynomial((m, a) for m, a in self.terms.items() if name not in m)
        quotient = ((m[: m.index(name)] + m[m.index(name) + 1 :], a) for m, a in self.terms.items() if name in m)
        return rest, name, Polynomial(quotient)


def constant(value: Fraction | float) -> Polynomial:
    return Polynomial([((), Fraction(value))])


def variable(name: str) -> Polynomial:
    return Polynomial([((name,), Fraction(1))])
