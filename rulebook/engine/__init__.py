"""The terms that rules are written in. The engine knows no game."""

from rulebook.engine.distribution import AtLeast
from rulebook.engine.errors import RulebookError
from rulebook.engine.kinds import Measure, OneOf, Several, Text, Whole
from rulebook.engine.rules import rule, step
from rulebook.engine.rulings import Ruling
from rulebook.engine.table import Table
from rulebook.engine.working import Sum, Term, fill

__all__ = [
    "AtLeast",
    "Measure",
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
    "rule",
    "step",
]
