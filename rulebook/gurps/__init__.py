"""GURPS house rules, from two tables. Each rule is an attribute: `rulebook.gurps.flinch`."""

import sys
from typing import TYPE_CHECKING

from rulebook.engine.discovery import Shelf
from rulebook.engine.games import Game, Topic

GAME = Game(
    "GURPS",
    sets={"gurps-4e": "4th edition", "gurps-3e": "3rd edition"},
    topics={
        "basics": Topic("Basics", ("gurps-4e", "gurps-3e")),
        "firefights": Topic("Firefights", ("gurps-4e",)),
        "criticals": Topic("Criticals", ("gurps-4e",)),
        "melee": Topic("Melee", ("gurps-3e",)),
    },
)

__getattr__ = Shelf(sys.modules[__name__]).attribute
