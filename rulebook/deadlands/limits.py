"""The limits of Deadlands inputs, set above what players bring."""

from typing import Annotated, Any

from rulebook.engine import Measure, Text, Whole

HIGHEST_TN = 100
LONGEST_LIST = 30
LONGEST_NAME = 60
LONGEST_PLAN = 3000

TN = Annotated[int, Whole(1, HIGHEST_TN)]
Modifier = Annotated[int, Whole(-40, 40)]
Count = Annotated[int, Whole(0, 20)]
Armor = Annotated[int, Whole(-30, 20)]
Size = Annotated[int, Whole(1, 40)]
Pace = Annotated[int, Whole(1, 200)]
Yards = Annotated[int, Whole(0, 10_000)]
Reach = Annotated[int, Whole(1, 10_000)]
Distance = Annotated[float, Measure(0, 10_000)]
Bursts = Annotated[int, Whole(1, 10)]
RateOfFire = Annotated[int, Whole(1, 100)]
Digit = Annotated[int, Whole(0, 9)]
Name = Annotated[str, Text(LONGEST_NAME)]


def read(kind: Any, text: str) -> Any:
    """Read part of a longer input by one of these limits."""
    return kind.__metadata__[0].read(text)
