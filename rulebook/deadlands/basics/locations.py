"""Where a hit lands."""

from typing import Literal, NamedTuple

from rulebook.engine import Table, step

Area = Literal["head", "guts", "left-arm", "right-arm", "left-leg", "right-leg"]
AREAS: tuple[Area, ...] = ("head", "guts", "left-arm", "right-arm", "left-leg", "right-leg")
LOCATION_SIDES = 20
LOCATION_DIE = f"d{LOCATION_SIDES}"


class Location(NamedTuple):
    name: str
    area: Area
    bonus_dice: int = 0


GIZZARDS = Location("gizzards", "guts", bonus_dice=1)
NOGGIN = Location("noggin", "head", bonus_dice=2)


def location_at(roll: int) -> Location:
    """The book's table. Each limb has an even number of rows, so odd rolls can be left and even ones right."""
    if roll <= 4:
        return Location("left leg", "left-leg") if roll % 2 else Location("right leg", "right-leg")
    if roll <= 9:
        return Location("lower guts", "guts")
    if roll == 10:
        return GIZZARDS
    if roll <= 14:
        return Location("left arm", "left-arm") if roll % 2 else Location("right arm", "right-arm")
    return Location("upper guts", "guts") if roll <= 19 else NOGGIN


@step
def locate(table: Table, called: Area | None = None) -> Location:
    if called:
        location = NOGGIN if called == "head" else Location(called.replace("-", " "), called)
        table.say("Location: the {}, as called", location.name)
    else:
        location = location_at(table.roll(1, LOCATION_SIDES, "Location"))
        table.add_on(", the {}", location.name)
    return location
