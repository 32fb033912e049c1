"""Dice as rollers write them, such as `4d6kh3 + 2`."""

import operator
import re
from collections.abc import Callable
from functools import lru_cache
from typing import Any, NamedTuple

from rulebook.engine.errors import RulebookError
from rulebook.engine.rolling.handful import Counts, Handful
from rulebook.engine.typed import quote, tidy

MOST_DICE, MOST_SIDES, LONGEST = 1000, 1000, 200

_OPERATIONS = {"+": operator.add, "-": operator.sub, "*": operator.mul}
_SIGNS = {"+": "+", "-": "−", "*": "×"}
_DICE = re.compile(r"(?P<number>[0-9]{1,6}|l)? ?d ?(?P<sides>[0-9]{1,6}|%|f)")
_TEST = r" ?(?P<{0}_test>[<>]=|=)? ?(?P<{0}_value>[0-9]{{1,4}})"
_MODIFIERS = re.compile(
    rf"(?: ?(?P<acing>!!?)| ?(?P<reroll>r[or]){_TEST.format('reroll')})?"
    r"(?: ?(?P<keep>[kd][hl])(?: ?(?P<keep_value>[0-9]{1,4}))?)?"
    rf"(?: ?(?P<count>cs)(?= ?[<>=]){_TEST.format('count')})?"
)
# What rollers read in different ways, and the spellings that they agree on.
_DISPUTED = {
    r"r(?![or])": "ro1 to reroll once, or rr1 to reroll until it stops",
    r"r[or] ?[<>](?!=)": "the faces with <= or >=, as in ro<=2",
    r"(cs ?)?[<>=]|cs": "cs>=8 to count each die of 8 or more, cs<=2, or cs=6. For the chance of a total, ask for odds",
    r"k(?![hl])|d(?![hl])": "kh or kl to keep the highest or lowest, and dh or dl to drop them",
    r"x|e\b": "* to multiply, and ! to explode",
}


class Dice(NamedTuple):
    """A roll in the usual notation. Use it as an input's type, and pass it to `table.throw`."""

    text: str

    @classmethod
    def parse(cls, text: str) -> "Dice":
        """dice such as 2d6+3, 4d6kh3, 3d6! or 10d10cs>=8"""
        return cls(_spelled(_read(text), str, "{}"))

    def __str__(self) -> str:
        return self.text

    def thrown(self, throw: Callable[[Handful], int]) -> tuple[int, "Working | None"]:
        """Throw each handful, from left to right. Gives the total, and the sum that made it if there is one."""
        totals: list[int] = []

        def value(part: Any) -> int:
            if isinstance(part, Handful):
                totals.append(throw(part))
                return totals[-1]
            return part if isinstance(part, int) else _OPERATIONS[part[0]](value(part[1]), value(part[2]))

        tree = _read(self.text)
        return value(tree), None if isinstance(tree, Handful) else Working(tree, totals)


class Working(NamedTuple):
    """A roll with each handful's total in its place."""

    tree: Any
    totals: list[int]

    def __str__(self) -> str:
        totals = (f"(−{-total})" if total < 0 else str(total) for total in self.totals)
        return re.sub(r" ([-+*]) ", lambda sign: f" {_SIGNS[sign[1]]} ", _spelled(self.tree, lambda _: next(totals)))


def _spelled(part: Any, handful: Callable[[Handful], str], gap: str = " {} ") -> str:
    if isinstance(part, int | Handful):
        return str(part) if isinstance(part, int) else handful(part)
    sign, left, right = part
    sides = [_spelled(side, handful, gap) for side in (left, right)]
    for n, side in enumerate((left, right)):
        if type(side) is tuple and side[0] != "*" and (sign == "*" or n):
            sides[n] = f"({sides[n]})"
    return gap.format(sign).join(sides)


@lru_cache(maxsize=256)
def _read(text: str) -> Any:
    """A number, a handful, or a sign and its two sides."""
    if len(text) > LONGEST:
        raise RulebookError(f"that is too long. Give a roll of up to {LONGEST} characters.")
    reader = _Reader(tidy(text.replace("≥", ">=").replace("≤", "<=").replace("×", "*")))
    tree = reader.sum()
    if reader.rest:
        raise reader.refusal()
    return tree


class _Reader:
    def __init__(self, text: str) -> None:
        self.text = self.rest = text
        self.dice = 0

    def sum(self) -> Any:
        tree = 0 if self.rest.startswith(("+", "-")) else self._product()
        while sign := self._take("[-+]"):
            tree = sign[0], tree, self._product()
        return tree

    def refusal(self, problem: str = "") -> RulebookError:
        if not problem:
            part = f"{quote(self.rest)} cannot be read" if self.rest else "something is missing at the end"
            problem = f"{part}. Give {Dice.parse.__doc__}"
        return RulebookError(f"in {quote(self.text)}, {problem}.")

    def _take(self, pattern: str | re.Pattern[str]) -> re.Match[str] | None:
        if found := re.match(pattern, self.rest):
            self.rest = self.rest[found.end() :].lstrip()
        return found

    def _product(self) -> Any:
        tree = self._factor()
        while self._take(r"\*"):
            tree = "*", tree, self._factor()
        return tree

    def _factor(self) -> Any:
        if dice := self._take(_DICE):
            return self._handful(dice)
        if number := self._take(r"[0-9]{1,6}(?![0-9]| ?d)"):
            return int(number[0])
        if self._take(r"\("):
            tree = self.sum()
            if self._take(r"\)"):
                return tree
        raise self.refusal()

    def _handful(self, dice: re.Match[str]) -> Handful:
        number, kind = int((dice["number"] or "1").replace("l", "1")), dice["sides"]
        sides = {"%": 100, "f": 3}.get(kind) or int(kind)
        self.dice += number
        if self.dice > MOST_DICE or not 1 <= sides <= MOST_SIDES:
            raise self.refusal(f"the limits are {MOST_DICE:,} dice in all, of 1 to {MOST_SIDES:,} sides")
        if sides == 66:
            raise self.refusal("d66 is usually two dice. Write 1d6*10 + 1d6")
        said = self._take(_MODIFIERS)
        assert said is not None
        for pattern, clear in _DISPUTED.items():
            if re.match(pattern, self.rest):
                raise self.refusal(f"rollers disagree on {quote(self.rest)}. Write {clear}")
        spelling = f"{number}d{kind.upper() if kind in '%f' else sides}{said[0].replace(' ', '')}"
        handful = _modified(Handful(number, sides, fudge=kind == "f", spelling=spelling), said.groupdict(""))
        if problem := _problem(handful, said.groupdict("")):
            raise self.refusal(problem)
        return handful


def _modified(dice: Handful, said: dict[str, str]) -> Handful:
    dice = dice._replace(acing=bool(said["acing"]))
    if said["reroll"]:
        faces = filter(_counts(said["reroll_test"], said["reroll_value"]).has, range(1, dice.sides + 1))
        dice = dice._replace(rerolls=frozenset(faces), once=said["reroll"] == "ro")
    if said["keep"]:
        some = int(said["keep_value"] or 1)
        keep = some if said["keep"][0] == "k" else max(dice.number - some, 0)
        dice = dice._replace(keep=keep, lowest=said["keep"] in ("kl", "dh"))
    return dice._replace(counts=_counts(said["count_test"], said["count_value"])) if said["count"] else dice


def _counts(test: str, typed: str) -> Counts:
    value = int(typed)
    return Counts(0 if test == "<=" else value, value + 1, upward=test == ">=")


def _problem(dice: Handful, said: dict[str, str]) -> str | None:
    if dice.fudge and any(said.values()):
        return "Fudge dice can only be added"
    if said["acing"] == "!" and (said["keep"] or said["count"]):
        return "rollers disagree on whether a reroll is a die of its own, which is not offered. Write !! to add it on"
    if (dice.acing and dice.sides == 1) or (len(dice.rerolls) == dice.sides and not dice.once):
        return "every face is rolled again, so it would never stop"
    return None
