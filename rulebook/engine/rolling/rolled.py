"""Fits dice that were already rolled to the rolls that a rule asks for."""

import re
from collections import deque
from collections.abc import Sequence
from itertools import islice, takewhile
from typing import Any

from rulebook.engine.errors import MoreDice, RulebookError
from rulebook.engine.rolling.handful import MOST_FACES, Handful, Thrown, Total
from rulebook.engine.rolling.pasted import Set, Word, read_pasted, words_in
from rulebook.engine.typed import as_text, quote, squash

LONGEST_NAME = 5  # In words, as in "Queen of Hearts".
_ONE_WORD = re.compile("[0-9]*[A-Za-z]+(-[a-z]+)?")  # A name that is sure to be read back, as 10H is.


class Rolled:
    """Hands out the faces, and says which roll they do not fit.

    Args:
        dice: Faces, totals or a roller's lines.
        rerolls_last: Whether rerolls come after all the dice, where the text does not say. Left unsaid, typed ones
            come right after their own die, and a roller's are refused if it matters.
        in_form: They are being typed a roll to a line, so a roll may not straddle lines. Faces that are left over
            are no error there: `spare` says why they were not needed.
    """

    def __init__(self, dice: object, rerolls_last: bool | None = None, in_form: bool = False) -> None:
        parts = list(map(as_text, dice)) if isinstance(dice, list | tuple) else [as_text(dice)]
        text = ("\n" if any(" " in part for part in parts) else " ").join(parts)
        if len(text) > 5 * MOST_FACES:
            raise _refusal(f"that is too long. Give up to {MOST_FACES:,} faces.")
        items = list(read_pasted(text))
        self._lines, self._left = [line for line, _ in items], deque(item for _, item in items)
        self._rerolls_last, self._in_form = rerolls_last, in_form
        self._roll = self.spare = ""
        self._read: list[Thrown | str] = []

    def spelled(self) -> str:
        """All the dice, a roll to a line, with each reroll that has been read joined to its die."""
        rolls = [one if isinstance(one, str) else _spelled(one) for one in self._read]
        return "\n".join(filter(None, [*rolls, " ".join(item.text for item in self._left)]))

    def throw(self, dice: Handful, roll: str, alone: bool) -> Thrown:
        self._roll, self._dice = f"{roll} ({dice})", dice
        start, total = len(self._lines) - len(self._left), self._total()
        self._read.append(thrown := total or [])
        apart = 0  # Faces that may each be a die of their own, as the 6 of `8+6` cannot.
        while not total and (len(thrown) < dice.number or any(map(dice.goes_on, thrown))):
            if not any(dice.fudge or item.text != "+" for item in self._left):
                raise _wanted(dice, apart, roll)
            if isinstance(item := self._left[0], Set):
                self._left.popleft()
                thrown[:] = self._with_set(thrown, item, alone)
                apart = len(thrown)
            else:
                apart += dice.fudge or item.text != "+"
                self._add(thrown, self._left, dice.number, bool(self._rerolls_last), alone)
        if self._in_form:
            self._check_lines(start, len(self._lines) - len(self._left))
        return thrown

    def place(self, things: Sequence[Any], roll: str, numbered: bool) -> int:
        self._roll = roll
        if not self._left:
            raise MoreDice(f"too few faces. Add {roll}, such as {things[0]}.", f"{roll}, such as {things[0]}")
        words = [item.text for item in islice(self._left, LONGEST_NAME)]
        start = 2 if words[0] == "-" else 1
        words[start:] = takewhile(lambda word: not word.isdigit(), words[start:])  # A number starts the next roll.
        if isinstance(self._left[0], Set) or (numbered and words[0].isdigit() and not _named(things, words, 2)):
            place = self.throw(Handful(1, len(things)), roll, False)[0][0] - 1
            if all(_ONE_WORD.fullmatch(str(thing)) for thing in things):
                self._read[-1] = str(things[place])
            return place
        if not (found := _named(things, words, 1)):
            raise _refusal(f"{quote(words[0])} is not left to draw, for {roll}. Give one such as {things[0]}.")
        self._read.append(" ".join(self._left.popleft().text for _ in range(found[1])))
        return found[0]

    def finish(self) -> None:
        if rest := " ".join(item.text for item in self._left).strip("+ "):
            when = f"after {self._roll}" if self._roll else "since nothing is rolled here"
            self.spare = f"{quote(rest)} is left over {when}."
            if not self._in_form:
                raise _refusal(f"too many faces. {self.spare}")

    def _check_lines(self, start: int, end: int) -> None:
        """A roll that takes several lines must take them whole, or a face has been missed or doubled."""
        before, first, *_, last, after = [0, *self._lines, 0][start : end + 2] if end - start > 1 else (0, 0, 0, 0)
        if first != last and (before == first or last == after):
            raise _refusal(f"{self._roll} would run from line {first} into line {last}. Give each roll a line.")

    def _total(self) -> Thrown | None:
        """A total that stands for the whole roll."""
        dice, item = self._dice, self._left[0] if self._left else Word("")
        if isinstance(item, Set) and item.total is not None:
            self._check(item, item.number == dice.number)
            total = item.total
        elif re.fullmatch("=[0-9]{1,6}", item.text):
            total = int(item.text[1:])
        elif isinstance(item, Word) and item.alone and re.fullmatch("[0-9]{1,6}", item.text) and dice.only_added:
            if dice.number < 2 or (total := int(item.text)) <= dice.sides:
                return None
        else:
            return None
        if not dice.only_added:
            raise _refusal(f"a total will not do for {self._roll}. Give each die.")
        if not dice.number <= total <= dice.number * dice.sides:
            raise _refusal(f"{self._roll} cannot total {total}. Give {dice.number} to {dice.number * dice.sides}.")
        self._left.popleft()
        return [[Total(total)]]

    def _with_set(self, thrown: Thrown, printed: Set, alone: bool) -> Thrown:
        """A set brings dice that are still wanted, or else the rerolls of those that are there."""
        dice, size = self._dice, len(re.findall("[0-9]+", printed.faces))
        room = dice.number - len(thrown) or sum(map(dice.goes_on, thrown))
        self._check(printed, printed.total is None and (printed.number or 0) <= room)
        upto = min(len(thrown) + (printed.number or room), dice.number)
        last = printed.rerolls_last
        if last is None:  # With a face for each die, or no die left to fill, none can follow its own.
            last = size == upto - len(thrown) or len(thrown) == dice.number or (size > room and self._rerolls_last)
        readings, fault = [], None
        for order in (False, True) if last is None else (last,):
            reading, words = [die.copy() for die in thrown], deque[Word | Set](words_in(printed.faces))
            try:
                while words:
                    self._add(reading, words, upto, order, alone=False)
                if printed.number and len(reading) < upto:
                    raise _refusal(f"{quote(printed.faces)} is too few faces for {printed.number}d{printed.sides}.")
                readings.append(reading)
            except RulebookError as error:
                fault = error
        if len(readings) > 1 and alone and readings[0] != readings[1]:
            one, other = map(_spelled, readings)
            raise _refusal(f"{quote(printed.faces)} can be read in two ways, in {self._roll}. Type {one}, or {other}.")
        if not readings:
            raise fault  # type: ignore[misc]
        return readings[0]

    def _check(self, printed: Set, fits: bool) -> None:
        if not fits or printed.sides not in (None, self._dice.sides):
            raise _refusal(f"that line rolled {printed.number}d{printed.sides}, but this is {self._roll}.")

    def _add(self, thrown: Thrown, words: deque[Word | Set], upto: int, rerolls_last: bool, alone: bool) -> None:
        """Take one face, for a new die or for one that goes on."""
        dice, joined = self._dice, False
        while not dice.fudge and len(words) > 1 and words[0].text == "+":
            joined = bool(words.popleft())
        faces = self._fudge(words) if dice.fudge else self._faces(words.popleft().text)
        if thrown and dice.goes_on(thrown[-1]) and (joined or not rerolls_last):
            thrown[-1] += faces
        elif joined and thrown and alone and dice.acing:
            problem = f"{thrown[-1][-1]} is no ace on a d{dice.sides}, so nothing is added to it"
            raise _refusal(f"{problem}, in {self._roll}.")
        elif len(thrown) < upto:
            thrown.append(faces)
        elif waiting := list(filter(dice.goes_on, thrown)):
            min(waiting, key=len).extend(faces)
        else:
            raise _refusal(f"that line has more dice than {self._roll}.")

    def _faces(self, word: str) -> list[int]:
        """An acing die may be typed as its total."""
        dice, sides = self._dice, self._dice.sides
        if word.startswith("="):
            raise _refusal(f"a total stands for a whole roll, and {self._roll} has begun. Give its other faces.")
        if not re.fullmatch("[0-9]{1,7}", word):
            raise _refusal(f"{quote(word)} is not a face. Give numbers split by spaces, such as 4 5 6.")
        if 1 <= (number := int(word)) <= sides:
            return [number]
        aces, last = divmod(number, sides)
        if not dice.acing:
            total = f", or their total as ={number}" * (dice.only_added and 0 < number <= dice.number * sides)
            raise _refusal(f"a d{sides} cannot show {word}, in {self._roll}. Give each die, from 1 to {sides}{total}.")
        if not last or aces > MOST_FACES:
            raise _refusal(f"an acing d{sides} cannot stop on {word}, in {self._roll}. Give each face that it showed.")
        return [*[sides] * aces, last]

    def _fudge(self, words: deque[Word | Set]) -> list[int]:
        word = words.popleft()
        if isinstance(word, Word) and word.text in "+-" and word.glued:
            word = Word(word.text + words.popleft().text)
        if (face := {"+": 1, "+1": 1, "1": 1, "0": 0, "-": -1, "-1": -1}.get(word.text)) is None:
            raise _refusal(f"a Fudge die cannot show {quote(word.text)}, in {self._roll}. Give +, - or 0 for each.")
        return [face]


def _wanted(dice: Handful, given: int, roll: str) -> MoreDice:
    """What is still missing from a roll."""
    if (missing := dice.number - given) > 0:
        more = f" ({missing} more)" if given else ""
        return MoreDice(f"too few faces. Add the dice for {roll} ({dice}).", f"{roll}, {dice}{more}")
    again = "ace" if dice.acing else "reroll"
    problem = f"too few faces. Add the dice for the {again} in {roll} ({dice})."
    return MoreDice(problem, f"{roll}, {'reroll the ace' if dice.acing else 'reroll'}, d{dice.sides}")


def _named(things: Sequence[Any], words: list[str], fewest: int) -> tuple[int, int] | None:
    """The place of the thing that the first words name, and how many words that took."""
    read = getattr(type(things[0]), "parse", lambda _: None)
    for count in range(len(words), fewest - 1, -1):
        text = " ".join(words[:count]).replace("- ", "-").replace(" -", "-")
        name = squash(str(read(text) or text))
        for place, thing in enumerate(things):
            if squash(str(thing)) == name:
                return place, count
    return None


def _spelled(thrown: Thrown) -> str:
    return " ".join("+".join(map(str, die)) for die in thrown)


def _refusal(problem: str) -> RulebookError:
    return RulebookError(problem, "dice")
