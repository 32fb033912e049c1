"""The limits of GURPS inputs, set above what players bring."""

from typing import Annotated

from rulebook.engine import Whole

Skill = Annotated[int, Whole(-30, 50)]
Attribute = Annotated[int, Whole(1, 50)]
Margin = Annotated[int, Whole(-50, 50)]
MadeBy = Annotated[int, Whole(0, 50)]
Points = Annotated[int, Whole(0, 100_000)]
Shots = Annotated[int, Whole(1, 100_000)]
Recoil = Annotated[int, Whole(1, 100)]
