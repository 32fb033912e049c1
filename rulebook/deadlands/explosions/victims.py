"""The people near an explosion, as a Marshal lists them."""

import re
from typing import Annotated, NamedTuple

from rulebook.deadlands import limits
from rulebook.deadlands.basics.locations import Area
from rulebook.deadlands.basics.wounds import HUMAN
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Several
from rulebook.engine.typed import quote, tidy, visible


class Suit(NamedTuple):
    """AV in each area."""

    head: int
    guts: int
    arms: int
    legs: int

    @classmethod
    def of(cls, av: int, *by_area: int | None) -> "Suit":
        return cls(*(av if given is None else given for given in by_area))

    def at(self, area: Area) -> int:
        return {"head": self.head, "guts": self.guts, "arm": self.arms, "leg": self.legs}[area.rpartition("-")[2]]


_YARDS = r"[0-9.]+ ?(?:yards?|yds?|y)?"
_DETAIL = re.compile(
    r" ?(?:(?:(?:av|armou?r) )?(?P<key>av|armou?r|head|helmet|guts|torso|vest|arms?|legs?|size)(?: av)?[ :=]*"
    r"(?P<number>[+-]? ?[0-9]+)"
    r"|(?P<dive>div(?:es?|ing))|dodge[ :=]*(?P<dodge>[0-9l]*d[0-9]+(?: ?[+-] ?[0-9]+)?))(?![\w.])"
)
_START = re.compile(
    rf"(?P<name>.+?)[ ,:]+(?:at |- )?(?P<yards>{_YARDS})(?![\w.])(?![ ,:]+(?:at )?[0-9])", re.IGNORECASE
)
_SYNONYMS = {
    "armor": "av",
    "armour": "av",
    "helmet": "head",
    "torso": "guts",
    "vest": "guts",
    "arm": "arms",
    "leg": "legs",
}


class Victim(NamedTuple):
    name: str
    distance: float
    suit: Suit
    size: int = HUMAN
    dives: bool = False
    dodge: Pool | None = None

    @classmethod
    def parse(cls, text: str) -> "Victim | None":
        """a name and yards, then any of: av, head, guts, arms, legs or size with a number; dive; dodge with dice"""
        if not (start := _START.match(visible(text))):
            return None
        if re.search(
            r"\b(?:av|armou?r|head|helmet|guts|torso|vest|arms?|legs?|size)[ :=]*(?:\W?[0-9]|$)", start["name"]
        ):
            return None  # A detail has come before the distance, or in its place.
        rest, numbers, dives, dodge = tidy(start.string[start.end() :].replace(",", " ")), {}, False, None
        while rest:
            if not (detail := _DETAIL.match(rest)):
                raise RulebookError(f"in {quote(text)}, {quote(rest.strip())} will not do. Give {cls.parse.__doc__}.")
            if key := _SYNONYMS.get(detail["key"], detail["key"]):
                numbers[key] = limits.read(limits.Size if key == "size" else limits.Armor, detail["number"])
            if detail["dodge"] and not (dodge := Pool.parse(detail["dodge"])):
                return None
            dives, rest = dives or bool(detail["dive"] or dodge), rest[detail.end() :]
        suit = Suit.of(numbers.get("av", 0), *map(numbers.get, Suit._fields))
        distance = limits.read(limits.Distance, start["yards"].lower().rstrip("yards "))
        return cls(limits.read(limits.Name, start["name"]), distance, suit, numbers.get("size", HUMAN), dives, dodge)

    def __str__(self) -> str:
        details = [f"{area} {av}" for area, av in self.suit._asdict().items() if av]
        details += [f"size {self.size}"] * (self.size != HUMAN) + ["dive"] * self.dives
        return ", ".join([f"{self.name}: {self.distance} yards", *details, *[f"dodge {self.dodge}"] * bool(self.dodge)])


Victims = Annotated[
    tuple[Victim, ...],
    Several(limits.LONGEST_LIST, lines=True, sample="Ash 3, guts 1, dive\nBriar 8\nCorvin 12, av -2"),
]
