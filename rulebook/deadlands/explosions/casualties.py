"""What massive damage has done, to one victim and to several."""

from fractions import Fraction
from typing import NamedTuple

from rulebook.deadlands.basics.wounds import Wounds
from rulebook.deadlands.notation import Pool
from rulebook.engine import fill


class Massive(NamedTuple):
    dice: Pool | None
    locations: int
    wounds: Wounds

    @property
    def dead(self) -> bool:
        return self.wounds.dead

    def __str__(self) -> str:
        return fill("{} to {:location|locations}: {}", *self) if self.locations else "unharmed"


class Casualty(NamedTuple):
    name: str
    harm: Massive
    chance_of_dying: Fraction

    @property
    def dead(self) -> bool:
        return self.harm.dead


class Grenade(NamedTuple):
    victims: tuple[Casualty, ...]
    deaths: int

    def __str__(self) -> str:
        return "; ".join(f"{victim.name}: {victim.harm.wounds}".replace("; dead", ", dead") for victim in self.victims)
