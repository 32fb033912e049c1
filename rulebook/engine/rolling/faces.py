"""Where the faces of a real roll come from: a random roller, or dice that were already rolled."""

import re

from rulebook.engine.errors import RulebookError
from rulebook.engine.inputs.kinds import Whole
from rulebook.engine.typed import as_text, quote, tidy

MOST_FACES = 10_000
SEEDS = Whole(-(10**20), 10**20)

_NUMBER = re.compile(r"[ ,;+]*(?P<face>[^ ,;+]+)(?=(?P<gap>[ ,;+]*))")
_FUDGE = re.compile(r"[ ,;]*(?P<face>[-+](?:[1-9][0-9]*)?|0|[0-9]+)")
_FUDGE_FACES = {"+": 1, "+1": 1, "1": 1, "0": 0, "-": -1, "-1": -1}


class Roller:
    """Rolls at random. One seed gives the same faces on every platform and version of Python."""

    def __init__(self, seed: object = None) -> None:
        from random import Random  # Odds and replays start sooner without it.

        try:
            self._random = Random(None if seed is None else SEEDS.read(seed)).random
        except RulebookError as error:
            raise RulebookError(error.problem, "seed") from None

    def face(self, sides: int, roll: str) -> int:
        # Of Random's methods, only `random` is promised never to change.
        return int(self._random() * sides) + 1

    def chain(self, sides: int, roll: str, *, alone: bool) -> list[int]:
        faces = [self.face(sides, roll)]
        while faces[-1] == sides:
            faces.append(self.face(sides, roll))
        return faces

    def fudge(self, roll: str) -> int:
        return self.face(3, roll) - 2

    def finish(self) -> None:
        """A roller has nothing left over."""


class Rolled:
    """Hands out faces that were typed in, and says which roll they do not fit."""

    def __init__(self, dice: object) -> None:
        text = " ".join(map(as_text, dice)) if isinstance(dice, list | tuple) else as_text(dice)
        if len(text) > 5 * MOST_FACES:
            raise _refusal(f"that is too long. Give up to {MOST_FACES:,} faces.")
        self._text, self._at, self._last_roll = tidy(text), 0, ""
        if stray := re.search(r"[^ ,;+]*[^ ,;+0-9-][^ ,;+]*|[0-9]{5,}", self._text):
            raise _not_a_face(stray[0])

    def face(self, sides: int, roll: str) -> int:
        face, _ = self._next(roll)
        if not 1 <= face <= sides:
            raise _refusal(f"a d{sides} cannot show {face}, in {roll}. Give each die, from 1 to {sides}.")
        return face

    def chain(self, sides: int, roll: str, *, alone: bool) -> list[int]:
        """One acing die, typed as `8 3`, `8+3` or `11`. If it stands `alone`, `5+3` is a mistake."""
        faces: list[int] = []
        number, joined = self._next(roll)
        while number == sides:
            faces.append(sides)
            number, joined = self._next(f"the ace in {roll}")
        aces, last = divmod(number, sides)
        if not last:
            raise _refusal(f"an acing d{sides} cannot stop on {number}, in {roll}. Give each face that it showed.")
        if joined and alone and self._rest:
            raise _refusal(f"{number} is no ace on a d{sides}, so nothing is added to it, in {roll}.")
        return [*faces, *[sides] * aces, last]

    def fudge(self, roll: str) -> int:
        typed = self._take(_FUDGE, roll)["face"]
        if typed not in _FUDGE_FACES:
            raise _refusal(f"a Fudge die cannot show {typed}, in {roll}. Give +, - or 0 for each.")
        return _FUDGE_FACES[typed]

    def finish(self) -> None:
        if self._rest:
            when = f"after {self._last_roll}" if self._last_roll else "since nothing is rolled here"
            raise _refusal(f"too many faces. {quote(self._rest)} is left over {when}.")

    @property
    def _rest(self) -> str:
        return self._text[self._at :].strip(" ,;+")

    def _next(self, roll: str) -> tuple[int, bool]:
        """A number, and whether a plus joins it to the next."""
        found = self._take(_NUMBER, roll)
        if not found["face"].isdigit():
            raise _not_a_face(found["face"])
        return int(found["face"]), "+" in found["gap"]

    def _take(self, pattern: re.Pattern[str], roll: str) -> re.Match[str]:
        if not (found := pattern.match(self._text, self._at)):
            raise _refusal(f"too few faces. Add the dice for {roll}.")
        self._at, self._last_roll = found.end(), roll
        return found


def _not_a_face(word: str) -> RulebookError:
    return _refusal(f"{quote(word)} is not a face. Give numbers split by spaces, such as 4 5 6.")


def _refusal(problem: str) -> RulebookError:
    return RulebookError(problem, "dice")
