"""The working: the lines that say how an answer was reached."""

from collections.abc import Sequence
from fractions import Fraction
from typing import NamedTuple

Term = tuple[int, str]
"""An amount and what it is for, such as `(-2, "double tap")`."""

_COUNTS = "zero one two three four five six seven eight nine ten eleven twelve".split()
_COUNTS += "thirteen fourteen fifteen sixteen seventeen eighteen nineteen twenty".split()
_PLACES = dict(enumerate("first second third fourth fifth sixth seventh eighth ninth tenth".split(), 1))
NUMBER_WORDS = {
    "word": dict(enumerate(_COUNTS)),
    "times": {1: "once", 2: "twice"},
    "nth": _PLACES,
    "part": {n: f"a {place}" for n, place in _PLACES.items() if n > 2} | {2: "half", 4: "a quarter"},
}
_OTHER_NUMBERS = {"word": "{}", "times": "{:word} times", "nth": "number {}", "part": "1/{}"}


class Heading(str):
    """A line of working that starts a part, such as one victim of a grenade."""


class Beside(str):
    """A line of working with two sides: what was typed, and what was made of it."""

    sides: tuple[str, str]

    @classmethod
    def of(cls, left: str, right: str) -> "Beside":
        line = cls(f"{left} → {right}")
        line.sides = left, right
        return line


class Rings(str):
    """A line of working that a page draws: each ring's reach and label, and people at their distances."""

    rings: Sequence[tuple[int, str]]
    people: Sequence[tuple[str, float]]

    @classmethod
    def of(cls, rings: Sequence[tuple[int, str]], people: Sequence[tuple[str, float]]) -> "Rings":
        line = cls(", ".join(fill("{} out to {:yard|yards}", label, reach) for reach, label in rings))
        line.rings, line.people = rings, people
        return line


class Row(str):
    """A line of working that a page sets in a table with its neighbors, beside a bar of some size."""

    columns: Sequence[str]
    cells: Sequence[str]
    size: float

    @classmethod
    def of(
        cls, columns: Sequence[str], cells: Sequence[object], size: float | Fraction, *, start: str = "", text: str = ""
    ) -> "Row":
        """The first cell heads the row. Floats show two decimals. As text, it may `start` or be worded otherwise."""
        shown = [fill("{:.2f}" if isinstance(cell, float) else "{}", cell) for cell in cells]
        named = (f"{column.lower()} {cell}" for column, cell in zip(columns[1:], shown[1:], strict=True))
        line = cls(text or f"{start or shown[0]}: {', '.join(named)}")
        line.columns, line.cells, line.size = columns, shown, float(size)
        return line


class Draft(NamedTuple):
    """A post that a rule writes for its user. It is copied in place of the working."""

    lines: tuple[str, ...]
    color: str = ""


class Sum(NamedTuple):
    """A number and its modifiers, shown as `14 + 4 bead − 2 double tap = 16`."""

    base: int
    terms: tuple[Term, ...]
    name: str = ""

    @property
    def total(self) -> int:
        return added_up(self.base, self.terms)

    def __str__(self) -> str:
        start = fill("{} {}", self.base, self.name).strip()
        terms = [f"{'+' if n > 0 else '−'} {abs(n)} {why}".strip() for n, why in self.terms if n]
        return fill("{} {} = {}", start, " ".join(terms), self.total) if terms else start


def added_up(total: int, terms: tuple[Term, ...]) -> int:
    for amount, _ in terms:
        # Asking whether a pending amount is zero would split the odds, so only plain ones are skipped.
        if type(amount) is not int or amount:
            total += amount
    return total


def fill(template: str, *values: object) -> str:
    """Like `str.format`, with real minus signs, chances as percentages, and `{:hit|hits}` for counts.

    For 2, `{:word}` is two, `{:times}` twice, `{:nth}` second and `{:part}` half. `{:Word}` starts with a capital.
    """
    return template.format(*map(_Shown, values))


def percent(chance: Fraction) -> str:
    """A chance to one decimal, never rounded to impossible or to certain."""
    if chance in (0, 1):
        return f"{chance * 100}%"
    text = f"{float(chance):.1%}"
    return {"0.0%": "<0.1%", "100.0%": ">99.9%"}.get(text, text)


class _Shown:
    def __init__(self, value: object) -> None:
        self.value = value

    def __format__(self, spec: str) -> str:
        if isinstance(self.value, Fraction):
            return percent(self.value)
        if (style := spec.lower()) in NUMBER_WORDS:
            if not isinstance(self.value, int):
                raise TypeError(f"only a whole number has a {style}")
            words = NUMBER_WORDS[style].get(self.value) or fill(_OTHER_NUMBERS[style], self.value)
            return words if spec == style else words.capitalize()
        if "|" in spec:
            return fill("{} {}", self.value, spec.split("|")[self.value != 1])
        tidy = round(self.value, 10) if type(self.value) is float else self.value  # No 2.999999999999999.
        text = format(tidy, spec)
        return text.replace("-", "−") if isinstance(self.value, int | float) else text
