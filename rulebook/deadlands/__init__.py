"""Deadlands: Hell on Earth house rules. Each rule is an attribute: `rulebook.deadlands.shot`."""

import sys
from typing import TYPE_CHECKING

from rulebook.engine.discovery import Shelf
from rulebook.engine.games import Game, Topic

GAME = Game(
    "Deadlands",
    sets={"deadlands": "Hell on Earth"},
    topics={
        folder: Topic(folder.capitalize(), ("deadlands",))
        for folder in ("basics", "characters", "turns", "shooting", "explosions")
    },
)

__getattr__ = Shelf(sys.modules[__name__]).attribute
