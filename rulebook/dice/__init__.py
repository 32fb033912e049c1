"""Dice for any game. Each rule is an attribute: `rulebook.dice.roll`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # For editors and type checkers.
    from rulebook.dice.any_roll import roll
