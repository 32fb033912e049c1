"""All-Out Attack: everything on the blow, and no defense."""

from typing import Annotated, NamedTuple

from rulebook.engine import OneOf, Table, rule
from rulebook.gurps.melee.cautious_attack import CAUTIOUS, CautiousOption
from rulebook.gurps.melee.committed_attack import CommittedOption, Maneuver, Trade, committed_trade

ALL_OUT = Maneuver("All-Out", steps=2, in_a_contest=2, own_defense=None)
AllOutOption = Annotated[str, OneOf([*ALL_OUT.options, "two-attacks", "cautious-and-committed"])]


class AllOut(NamedTuple):
    attacks: tuple[Trade, ...]

    def __str__(self) -> str:
        return f"{'; then '.join(map(str, self.attacks))}; you have no defense"


@rule
def all_out_attack(
    table: Table,
    option: AllOutOption = "damage",
    contest: bool = False,
    *,
    cautious: CautiousOption = "damage",
    committed: CommittedOption = "damage",
) -> AllOut:
    """Give up your defense for two steps of bonus, or for a second attack.

    Args:
        option: Spend it on
        contest: The technique is a contest of skills
        cautious: In a pair, the Cautious attack pays in
        committed: In a pair, the Committed attack gains
    """
    if contest or option in ALL_OUT.options:
        return AllOut((ALL_OUT.trade(table, option, contest),))
    if option == "two-attacks":
        table.say("All-Out Attack: two plain attacks")
        return AllOut((Trade(), Trade()))
    return AllOut((CAUTIOUS.trade(table, cautious, contest), committed_trade(table, committed, contest)))
