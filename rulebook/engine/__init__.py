"""The terms that rules are written in. The engine knows no game."""

from rulebook.engine.distribution import AtLeast, Odds
from rulebook.engine.errors import RulebookError
from rulebook.engine.inputs.choices import Labels
from rulebook.engine.inputs.kinds import Measure, OneOf, Several, Text, Whole
from rulebook.engine.inputs.signature import NeededFor
from rulebook.engine.rolling.notation import Dice
from rulebook.engine.rolling.table import Table
from rulebook.engine.rules import report, rule, step
from rulebook.engine.rulings import Ruling
from rulebook.engine.working import Sum, Term, fill

__all__ = [
    "AtLeast",
    "Dice",
    "Labels",
    "Measure",
    "NeededFor",
    "Odds",
    "OneOf",
    "RulebookError",
    "Ruling",
    "Several",
    "Sum",
    "Table",
    "Term",
    "Text",
    "Whole",
    "fill",
    "report",
    "rule",
    "step",
]
