"""All-Out Attack: everything on the blow, and no defense."""

from typing import Annotated, NamedTuple

from rulebook.engine import Labels, OneOf, Table, fill, rule
from rulebook.gurps.melee.cautious_attack import CAUTIOUS, CautiousOption
from rulebook.gurps.melee.committed_attack import CommittedOption, Maneuver, Trade, committed_trade

ALL_OUT = Maneuver("All-Out", steps=2, in_a_contest=2, own_defense=None)
PLAIN_ATTACKS = 2
ALL_OUT_OPTIONS = ALL_OUT.labels | {
    "two-attacks": fill("{:word} plain attacks", PLAIN_ATTACKS),
    "cautious-and-committed": "a pair: Cautious and Committed",
}
AllOutOption = Annotated[str, OneOf(ALL_OUT_OPTIONS), Labels(ALL_OUT_OPTIONS)]


class AllOut(NamedTuple):
    attacks: tuple[Trade, ...]

    def __str__(self) -> str:
        blows = [fill("{:nth} attack: {}", *blow) for blow in enumerate(self.attacks, 1)]
        return f"{'; '.join(blows) if len(blows) > 1 else self.attacks[0]}; you have no defense"


@rule
def all_out_attack(
    table: Table,
    option: AllOutOption = "damage",
    contest: bool = False,
    *,
    cautious: CautiousOption = "damage",
    committed: CommittedOption = "damage",
) -> AllOut:
    """Give up your defense for a large bonus, or for a second attack.

    Title: All-Out Attack

    Args:
        option: Your option
        contest: The attack is settled by a contest of skills
        cautious: In a pair, the Cautious attack's penalty
        committed: In a pair, the Committed attack's bonus
    """
    if contest or option in ALL_OUT.options:
        return AllOut((ALL_OUT.trade(table, option, contest),))
    if option == "two-attacks":
        table.say("All-Out Attack: {}", ALL_OUT_OPTIONS[option])
        return AllOut((Trade(),) * PLAIN_ATTACKS)
    return AllOut((CAUTIOUS.trade(table, cautious, contest), committed_trade(table, committed, contest)))
