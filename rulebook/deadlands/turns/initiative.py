"""One card a turn, and a Quickness roll for how many actions happen on it."""

from typing import NamedTuple

from rulebook.deadlands.basics.trait_rolls import FAIR, TraitRoll, check
from rulebook.deadlands.cards import Card
from rulebook.deadlands.limits import Modifier
from rulebook.deadlands.notation import Pool
from rulebook.engine import RulebookError, Table, fill, rule

QUICKNESS_TN = FAIR
BUST_ACTIONS, FAILURE_ACTIONS, SUCCESS_ACTIONS = 0, 1, 2
RAISE_ACTIONS = 1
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
    roll = check(table, "Quickness", quickness, QUICKNESS_TN, (modifier, "modifier"))
    if roll.raises:
        table.say(
            "A success gives {} and each raise {} more, up to {} actions", SUCCESS_ACTIONS, RAISE_ACTIONS, MOST_ACTIONS
        )
    else:
        table.say("A {} gives {:action|actions}", roll, actions_for(roll))
    return Actions(actions_for(roll))


def actions_for(roll: TraitRoll) -> int:
    if roll.bust:
        return BUST_ACTIONS
    return min(SUCCESS_ACTIONS + roll.raises * RAISE_ACTIONS, MOST_ACTIONS) if roll.success else FAILURE_ACTIONS


@rule
def wait(table: Table, card: Card, until: Card) -> Waiting:
    """Put off your actions to a later card, at no cost.

    Args:
        card: Your card, such as JH. JH is the Jack of Hearts.
        until: Wait until, such as 10
    """
    if not can_wait(card, until):
        raise RulebookError(f"{until.name} comes before {card.name}. Name a later card.", "until")
    table.say("You wait from {} until {}, which costs nothing", card.name, until.name)
    return Waiting(until)


def can_wait(card: Card, until: Card) -> bool:
    return until.place >= card.place or (until.rank == card.rank and card.lacks_suit)
