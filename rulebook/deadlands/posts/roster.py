"""The fighters in a turn, as a Marshal lists them."""

import re
from typing import Annotated, NamedTuple

from rulebook.deadlands import limits
from rulebook.deadlands.cards import DECK, Card
from rulebook.deadlands.notation import Pool
from rulebook.engine import Several
from rulebook.engine.typed import tidy, visible

_START = re.compile(r"(?P<name>.+?)[ ,:]+(?:quickness:? )?(?P<pool>[0-9l]+ ?d[0-9]+(?: ?[+−–-] ?[0-9]+)?)\b", re.I)
_ROLLED = re.compile(
    r"\b(?:rolled|rolls|dice):? ([0-9]+(?:[ +]+[0-9]+\b(?! ?(?:[♠♥♦♣]|of |spade|heart|diamond|club)))*)"
)
_HELD = re.compile(r"\b(?:(?P<no>no|0) |1 )?held(?: cards?)?\b")


class Fighter(NamedTuple):
    name: str
    quickness: Pool
    card: Card | None = None
    rolled: str = ""
    held: bool | None = None

    @classmethod
    def parse(cls, text: str) -> "Fighter | None":
        """a name and Quickness, then any of: a card already drawn; rolled with its faces; held or no held"""
        if not (start := _START.match(visible(text))) or not (quickness := Pool.parse(start["pool"])):
            return None
        rest = tidy(re.sub(r"[,()]", " ", start.string[start.end() :]))
        held, rest = _HELD.search(rest), _HELD.sub("", rest, count=1)
        rolled, rest = _ROLLED.search(rest), _ROLLED.sub("", rest, count=1).strip()
        if (card := Card.parse(rest)) not in DECK and rest:
            return None
        name = limits.read(limits.Name, start["name"])
        return cls(name, quickness, card, rolled[1] if rolled else "", not held["no"] if held else None)

    def __str__(self) -> str:
        extras = [
            self.card,
            self.rolled and f"rolled {self.rolled}",
            {True: "held", False: "no held", None: ""}[self.held],
        ]
        return ", ".join([f"{self.name} {self.quickness}", *(str(extra) for extra in extras if extra)])


Fighters = Annotated[
    tuple[Fighter, ...],
    Several(most=len(DECK), lines=True, sample="Ash 3d8, held\nBriar 2d10, QH, rolled 9 4\nRaider 2d6"),
]
