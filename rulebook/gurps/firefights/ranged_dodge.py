"""The penalty to dodge things that are thrown, shot or fired."""

from typing import Annotated, Literal, NamedTuple

from rulebook.engine import Labels, Table, fill, rule

WEAPONS = {"thrown": "thrown weapon", "missile": "muscle-powered missile", "firearm": "firearm"}
VISIONS = {"normal": "normal vision", "peripheral": "Peripheral Vision", "360": "360° Vision"}

Attack = Annotated[Literal["thrown", "missile", "firearm"], Labels(WEAPONS)]
Facing = Literal["front", "side", "back"]
Vision = Annotated[Literal["normal", "peripheral", "360"], Labels(VISIONS)]

DODGE_PENALTY = {"thrown": 0, "missile": -1, "firearm": -2}
SEES = {"normal": ("front",), "peripheral": ("front", "side"), "360": ("front", "side", "back")}
FACING_PENALTY = -2


class RangedDodge(NamedTuple):
    allowed: bool
    modifier: int | None

    def __str__(self) -> str:
        if not self.allowed:
            return "no defense"
        return fill("Dodge at {}", self.modifier) if self.modifier else "Dodge with no penalty"


@rule
def ranged_dodge(table: Table, attack: Attack, facing: Facing = "front", vision: Vision = "normal") -> RangedDodge:
    """Find the modifier to dodge a ranged attack.

    Args:
        attack: Attack, such as firearm. Arrows, bolts and sling stones are muscle-powered missiles.
        facing: It comes from your
        vision: Your vision
    """
    table.say("Attacked from the {}, with {}: ", facing, VISIONS[vision])
    if facing in SEES[vision]:
        table.add_on("seen coming, so {} for a {}", DODGE_PENALTY[attack], WEAPONS[attack])
        return RangedDodge(allowed=True, modifier=DODGE_PENALTY[attack])
    if facing == "back" and vision == "normal":
        table.add_on("not seen at all, so no defense")
        return RangedDodge(allowed=False, modifier=None)
    table.add_on("barely seen, so {} whatever the weapon", FACING_PENALTY)
    return RangedDodge(allowed=True, modifier=FACING_PENALTY)
