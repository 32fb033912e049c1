from typing import Annotated, NamedTuple

from rulebook.engine import Table, Whole, rule
from rulebook.gurps.basics.success_rolls import attempt


class Fumble(NamedTuple):
    dropped: bool
    yards: int


@rule
def fumble(table: Table, dx: Annotated[int, Whole(1, 30)], gloves: bool = False) -> Fumble:
    """See whether a fumbled weapon flies from your hand.

    Args:
        dx: Your DX, such as 11
        gloves: Wearing gloves

    Dice: 3d6 for DX; then 1d6 for yards, if you drop it.
    """
    grip = table.add("Grip", (dx, "DX"), (-2 if gloves else 0, "gloves"))
    if attempt(table, "Grip", grip).success:
        return Fumble(dropped=False, yards=0)
    return Fumble(dropped=True, yards=table.roll(1, 6, "Yards"))
