"""Damage as GURPS writes it."""

import re
from typing import NamedTuple

from rulebook.engine.typed import tidy

MOST_DICE = 100
_SPELLED_OUT = {
    "crushing": "cr",
    "crush": "cr",
    "cutting": "cut",
    "impaling": "imp",
    "piercing": "pi",
    "burning": "burn",
}
_NOTATION = re.compile(
    r"(?:(?P<dice>[0-9]{0,3}|l) ?d6?(?: ?(?P<adds>[+-] ?[0-9]{1,3}))?|(?P<flat>[0-9]{1,5}))"
    r"(?: ?[x×*] ?(?P<times>[1-9][0-9]{0,2}))?"
    r"(?: ?\( ?(?P<divisor>[1-9][0-9]{0,2}) ?\))?"
    rf" ?(?P<kind>cr|cut|imp|burn|pi ?(?:-|\+\+?)?|{'|'.join(_SPELLED_OUT)})?"
)


class Damage(NamedTuple):
    """Six-sided dice plus adds, times a multiplier, with an armor divisor and a damage type."""

    dice: int
    adds: int = 0
    times: int = 1
    divisor: int = 1
    kind: str = "cr"

    @classmethod
    def parse(cls, text: str) -> "Damage | None":
        """damage such as 2d+1 cut, 6dx3, 2d-1(2) pi or 3 imp, with up to `#!value MOST_DICE` dice"""
        if not (found := _NOTATION.fullmatch(tidy(text))):
            return None
        part = {name: value.replace(" ", "") for name, value in found.groupdict("").items()}
        dice = 0 if part["flat"] else int(part["dice"].replace("l", "1") or 1)
        if not part["flat"] and not 1 <= dice <= MOST_DICE:
            return None
        adds, kind = int(part["adds"] or part["flat"] or 0), _SPELLED_OUT.get(part["kind"], part["kind"])
        return cls(dice, adds, int(part["times"] or 1), int(part["divisor"] or 1), kind or "cr")

    def __str__(self) -> str:
        roll = f"{self.dice}d{self.adds:+}".removesuffix("+0") if self.dice else str(self.adds)
        times = f"×{self.times}" if self.times > 1 else ""
        divisor = f"({self.divisor})" if self.divisor > 1 else ""
        return f"{roll}{times}{divisor} {self.kind}"
