"""One card a turn, and a Quickness roll for how many actions happen on it."""

from typing import NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, check
from rulebook.deadlands.cards import Card
from rulebook.deadlands.limits import Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Table, fill, rule

MOST_ACTIONS = 5


class Actions(NamedTuple):
    actions: int

    def __str__(self) -> str:
        return fill("{:action|actions}", self.actions)


class Waiting(NamedTuple):
    card: Card

    def __str__(self) -> str:
        return f"you act on {self.card.name}, with all your actions"


@rule
def actions(table: Table, quickness: Pool, *, modifier: Modifier = 0) -> Actions:
    """Roll Quickness for this turn's actions.

    Args:
        quickness: Quickness, such as 3d8
        modifier: Modifier

    Dice: die by die, with an ace's reroll right after it.
    """
    return Actions(actions_for(check(table, "Quickness", quickness, FAIR, (modifier, "modifier"))))


def actions_for(roll: TraitRoll) -> int:
    if roll.bust:
        return 0
    return min(2 + roll.raises, MOST_ACTIONS) if roll.success else 1


@rule
def wait(table: Table, card: Card, until: Card) -> Waiting:
    """Put off your actions to a later card, at no cost.

    Args:
        card: Your card, such as JH
        until: Wait until, such as 10
    """
    if not can_wait(card, until):
        raise RulebookError(f"{until.name} comes before {card.name}. Name a later card.", "until")
    table.say("Dealt {}, and waits for {}", card.name, until.name)
    return Waiting(until)


def can_wait(card: Card, until: Card) -> bool:
    return until.place >= card.place or (until.rank == card.rank and card.lacks_suit)
