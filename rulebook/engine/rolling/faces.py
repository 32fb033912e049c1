"""Where the faces of a real roll come from: a random roller, or dice that were already rolled."""

import re

from rulebook.engine.errors import RulebookError
from rulebook.engine.inputs.kinds import Whole
from rulebook.engine.typed import as_text, quote, tidy

MOST_FACES = 10_000
SEEDS = Whole(-(10**20), 10**20)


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

    def finish(self) -> None:
        """A roller has nothing left over."""


class Rolled:
    """Hands out faces that were typed in, and says which roll they do not fit."""

    def __init__(self, dice: object) -> None:
        text = " ".join(map(as_text, dice)) if isinstance(dice, list | tuple) else as_text(dice)
        if len(text) > 5 * MOST_FACES:
            raise _refusal(f"that is too long. Give up to {MOST_FACES:,} faces.")
        self._left: list[tuple[int, bool]] = []
        for word, gap in re.findall(r"([^ ,;+]+)([ ,;+]*)", tidy(text))[::-1]:
            if not re.fullmatch("[0-9]{1,4}", word):
                raise _refusal(f"{quote(word)} is not a face. Give numbers split by spaces, such as 4 5 6.")
            self._left.append((int(word), "+" in gap))
        self._last_roll = ""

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
        if joined and alone and self._left:
            raise _refusal(f"{number} is no ace on a d{sides}, so nothing is added to it, in {roll}.")
        return [*faces, *[sides] * aces, last]

    def finish(self) -> None:
        if self._left:
            extra = quote(" ".join(str(face) for face, _ in reversed(self._left)))
            when = f"after {self._last_roll}" if self._last_roll else "since nothing is rolled here"
            raise _refusal(f"too many faces. {extra} is left over {when}.")

    def _next(self, roll: str) -> tuple[int, bool]:
        if not self._left:
            raise _refusal(f"too few faces. Add the dice for {roll}.")
        self._last_roll = roll
        return self._left.pop()


def _refusal(problem: str) -> RulebookError:
    return RulebookError(problem, "dice")
