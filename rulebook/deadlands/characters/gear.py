"""Corrections and additions to the gear lists."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.limits import Count
from rulebook.engine import Labels, OneOf, Table, fill, rule

RED_DOT_PRICE = 300
SEARCHLIGHT_MILES = 5
STARTING_A_FLIGHT_PACK = ("stowed", "deployed", "at full thrust")
TURNS_TO_FLY = len(STARTING_A_FLIGHT_PACK) - 1


class Fitting(NamedTuple):
    mounts: int
    places: tuple[str, ...]

    def __str__(self) -> str:
        *others, last = self.places
        return fill("{:Mount|Mounts} in the {}", self.mounts, f"{', '.join(others)} or {last}" if others else last)


FITTINGS = {"flight-pack": Fitting(1, ("torso",)), "searchlight": Fitting(1, ("head", "torso", "arms"))}


class Cartridge(NamedTuple):
    name: str
    size: str
    real_size: str

    def __str__(self) -> str:
        return self.size if self.size == self.real_size else f"{self.size} (the real round is {self.real_size})"


_SOVIET = Cartridge("7.62mm SA/SATO", "7.62x39", "7.62x39")
AMMUNITION = {
    "5.56mm-NATO": Cartridge("5.56mm NA/NATO", "5.56x54", "5.56x45"),
    "M4/M10": _SOVIET,
    "Kalashnikov/SK-70": _SOVIET,
    "GPMG": Cartridge("7.62mm NA/SA", "7.62x54", "7.62x51"),
}
GUN_NAMES = {gun: gun for gun in AMMUNITION} | {"5.56mm-NATO": "Any 5.56mm gun"}
Gun = Annotated[str, OneOf(AMMUNITION), Labels(GUN_NAMES)]


class Fit(NamedTuple):
    mounts: int | None

    def __str__(self) -> str:
        return "it does not fit there" if self.mounts is None else fill("it takes {:Mount|Mounts}", self.mounts)


class FlightPack(NamedTuple):
    state: str
    can_fly: bool

    def __str__(self) -> str:
        return f"{self.state}: you {'can' if self.can_fly else 'cannot'} fly"


class Sharing(NamedTuple):
    shared: bool

    def __str__(self) -> str:
        return "they share ammunition" if self.shared else "they take different rounds"


@rule
def fit_gear(
    table: Table, item: Annotated[str, OneOf(FITTINGS)], place: Literal["head", "torso", "arms", "legs"] = "torso"
) -> Fit:
    """See whether gear fits a place on a battlesuit, and how many Mounts it takes.

    Args:
        item: Gear
        place: Place
    """
    fitting = FITTINGS[item]
    table.say("A {} takes {}", item.replace("-", " "), fitting)
    return Fit(fitting.mounts if place in fitting.places else None)


@rule
def flight_pack(table: Table, turns: Count) -> FlightPack:
    """See how far a flight pack has got in starting up.

    Args:
        turns: Turns spent starting it, such as 1
    """
    table.say("{:turn|turns} spent, of the {} needed", turns, TURNS_TO_FLY)
    return FlightPack(STARTING_A_FLIGHT_PACK[min(turns, TURNS_TO_FLY)], can_fly=turns >= TURNS_TO_FLY)


@rule
def shared_ammunition(table: Table, gun: Gun, other: Gun) -> Sharing:
    """See whether a gun takes the same round as another.

    Args:
        gun: Your gun, such as M4/M10
        other: The other gun, such as Kalashnikov/SK-70
    """
    for name in (gun, other):
        table.say("{} takes {}", GUN_NAMES[name], AMMUNITION[name])
    return Sharing(AMMUNITION[gun] == AMMUNITION[other])
