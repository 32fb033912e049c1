"""A machine gun that keeps firing through the whole turn."""

from typing import NamedTuple

from rulebook.deadlands.cards import Card
from rulebook.deadlands.limits import Bursts, Count, RateOfFire
from rulebook.deadlands.shooting.bipods_and_recoil import BURST, check_bursts
from rulebook.engine import RulebookError, Ruling, Table, fill, rule

PHASES = tuple(map(Card, ("A", "J", "8", "5", "2")))
PHASE_CARDS = f"{', '.join(card.name for card in PHASES[:-1])} and {PHASES[-1].name}"
FEWEST_GIVEN_UP = 1

BURSTS_PER = Ruling(
    "grazing-bursts",
    "How many bursts does Grazing Fire put out in each phase?",
    {"per-action": "The chosen bursts for every action given up", "per-phase": "Just the chosen bursts"},
    reason="The house rule counts bursts by the phase, and in its next sentence by the action. "
    "Counting by the action rewards a good Quickness roll.",
)


class GrazingFire(NamedTuple):
    bursts_per_phase: int
    rounds: int

    def __str__(self) -> str:
        return fill("{:burst|bursts} in each phase; {} rounds this turn", *self)


@rule
def grazing_fire(table: Table, actions: Count, bursts: Bursts = 1, rof: RateOfFire | None = None) -> GrazingFire:
    """Find the schedule and the ammunition for a turn of Grazing Fire.

    Title: Grazing Fire

    Args:
        actions: Your actions this turn, such as 3. It takes them all.
        bursts: Bursts that you choose
        rof: ROF. It limits the bursts.
    """
    if actions < FEWEST_GIVEN_UP:
        raise RulebookError(fill("Grazing Fire needs at least {:action|actions}.", FEWEST_GIVEN_UP), "actions")
    check_bursts(bursts, rof)
    table.say("Gives up {:action|actions}, and fires on {}", actions, PHASE_CARDS)
    per_phase = bursts
    if table.ruling(BURSTS_PER) == "per-action":
        per_phase *= actions
        table.say("{:action|actions} × {:burst|bursts} = {} in each phase", actions, bursts, per_phase)
    rounds = len(PHASES) * per_phase * BURST
    table.say("{} phases × {:burst|bursts} × {} rounds = {}", len(PHASES), per_phase, BURST, rounds)
    return GrazingFire(per_phase, rounds)
