"""The penalty to dodge things that are thrown, shot or fired."""

from typing import Literal, NamedTuple

from rulebook.engine import Table, fill, rule

Attack = Literal["thrown", "missile", "firearm"]
Facing = Literal["front", "side", "back"]
Vision = Literal["normal", "peripheral", "360"]

PENALTY = {"thrown": 0, "missile": -1, "firearm": -2}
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
        attack: Attack, such as firearm. A missile is muscle-powered, like an arrow.
        facing: It comes from your
        vision: Your vision
    """
    if facing in SEES[vision]:
        table.say("A {} attack, seen coming from the {}: {}", attack, facing, PENALTY[attack])
        return RangedDodge(allowed=True, modifier=PENALTY[attack])
    if facing == "back" and vision == "normal":
        table.say("From the back, unseen: no defense")
        return RangedDodge(allowed=False, modifier=None)
    table.say("From the {}, half seen: {} for facing, and nothing for the weapon", facing, FACING_PENALTY)
    return RangedDodge(allowed=True, modifier=FACING_PENALTY)
