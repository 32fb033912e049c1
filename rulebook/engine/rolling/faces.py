"""Where the faces of a real roll come from, and the random roller that is one such place."""

from collections.abc import Sequence
from typing import Protocol

from rulebook.engine.errors import RulebookError
from rulebook.engine.inputs.kinds import Whole
from rulebook.engine.rolling.handful import Handful, Thrown

SEEDS = Whole(-(10**20), 10**20)


class Faces(Protocol):
    """`roll` names the roll, for messages."""

    def throw(self, dice: Handful, roll: str, alone: bool) -> Thrown:
        """Each die's faces. If the dice stand `alone`, it matters which die a face belongs to."""

    def place(self, things: Sequence[object], roll: str, numbered: bool) -> int:
        """Which thing comes up. Where they are `numbered`, a number that was typed is a place, counted from 1."""

    def finish(self) -> None:
        """Refuse any that are left over."""


class Roller:
    """Rolls at random. One seed gives the same faces on every platform and version of Python."""

    def __init__(self, seed: object = None) -> None:
        from random import Random  # Odds and replays start sooner without it.

        try:
            self._random = Random(None if seed is None else SEEDS.read(seed)).random
        except RulebookError as error:
            raise RulebookError(error.problem, "seed") from None

    def face(self, sides: int) -> int:
        # Of Random's methods, only `random` is promised never to change.
        return int(self._random() * sides) + 1

    def throw(self, dice: Handful, roll: str, alone: bool) -> Thrown:
        thrown = []
        for _ in range(dice.number):
            thrown.append(die := [dice.shown[self.face(dice.sides) - 1]])
            while dice.goes_on(die):
                die.append(self.face(dice.sides))
        return thrown

    def place(self, things: Sequence[object], roll: str, numbered: bool) -> int:
        return self.face(len(things)) - 1

    def finish(self) -> None:
        pass
