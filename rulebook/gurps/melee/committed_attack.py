"""Committed Attack, and the rate at which all three maneuvers trade."""

from itertools import combinations_with_replacement
from typing import Annotated, Literal, NamedTuple

from rulebook.engine import Labels, Table, fill, rule


class Trade(NamedTuple):
    """Modifiers to your damage, your skill and the foe's defense."""

    damage: int = 0
    skill: int = 0
    foe_defense: int = 0

    def __str__(self) -> str:
        named = zip(self, ("{:+} damage", "{:+} skill", "foe defends at {:+}"), strict=True)
        return ", ".join(fill(words, amount) for amount, words in named if amount) or "no modifier"


ONE_STEP = {"damage": Trade(damage=1), "skill": Trade(skill=2), "defense": Trade(foe_defense=-1)}


class Maneuver(NamedTuple):
    """How many steps a maneuver gains or gives up, and what it does to a contest and to your defense."""

    name: str
    steps: int
    in_a_contest: int
    own_defense: int | None

    @property
    def options(self) -> dict[str, Trade]:
        """Every way to spend its steps, named as `damage` or `skill-defense`."""
        sign = self.steps // abs(self.steps)
        return {
            "-".join(dict.fromkeys(spent)): Trade(
                *(sign * sum(amounts) for amounts in zip(*map(ONE_STEP.get, spent), strict=True))
            )
            for spent in combinations_with_replacement(ONE_STEP, abs(self.steps))
        }

    @property
    def labels(self) -> dict[str, str]:
        """Each option as a player sees it."""
        return {option: str(trade) for option, trade in self.options.items()}

    def trade(self, table: Table, option: str, contest: bool) -> Trade:
        trade = Trade(skill=self.in_a_contest) if contest else self.options[option]
        table.say("{} Attack{}: {}", self.name, " in a contest of skills" if contest else "", trade)
        return trade


OPENING = -2
COMMITTED = Maneuver("Committed", steps=1, in_a_contest=1, own_defense=OPENING)
CommittedOption = Annotated[
    Literal["damage", "skill", "defense", "combination"], Labels(COMMITTED.labels | {"combination": "a Combination"})
]
SPLIT_DEFENSES = 2  # How many a Cautious Attack may make.


class Stance(NamedTuple):
    """An attack's modifiers, and the modifier to your own defenses this turn."""

    attack: Trade
    own_defense: int
    two_defenses: bool = False

    def __str__(self) -> str:
        if self.two_defenses:
            return fill("{}; you make {:word} defenses, each at {:+}", self.attack, SPLIT_DEFENSES, self.own_defense)
        return fill("{}; you defend at {:+}", self.attack, self.own_defense)


@rule
def committed_attack(table: Table, option: CommittedOption = "damage", contest: bool = False) -> Stance:
    """Give up some defense for a better attack.

    Title: Committed Attack

    Args:
        option: Your bonus
        contest: The attack is settled by a contest of skills
    """
    return Stance(committed_trade(table, option, contest), OPENING)


def committed_trade(table: Table, option: str, contest: bool) -> Trade:
    if option == "combination" and not contest:
        table.say("A Combination: its rules were never written down, so ask the GM")
        return Trade()
    return COMMITTED.trade(table, option, contest)
