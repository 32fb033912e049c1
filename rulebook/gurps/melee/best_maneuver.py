"""Every way to attack, ranked for two given fighters."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod
from typing import Literal, NamedTuple

from rulebook.engine import Table, fill, report
from rulebook.gurps.limits import Points, Skill
from rulebook.gurps.melee.all_out_attack import ALL_OUT
from rulebook.gurps.melee.cautious_attack import CAUTIOUS
from rulebook.gurps.melee.committed_attack import COMMITTED, Maneuver
from rulebook.gurps.melee.grazing_wounds import OPTIONS, melee_attack
from rulebook.gurps.notation import Damage


class Choice(NamedTuple):
    """A way to attack: the chance that a blow lands, and the average injury dealt and taken in reply."""

    name: str
    hit: Fraction
    dealt: float
    taken: float

    def __str__(self) -> str:
        return fill("{}: hits {}, deals {:.2f}, takes {:.2f}", *self)


class Ranking(NamedTuple):
    best: str
    ranking: tuple[Choice, ...]

    def __str__(self) -> str:
        return f"{self.best} is best"


@report
def best_maneuver(
    table: Table,
    skill: Skill,
    damage: Damage,
    defense: Skill,
    foe_skill: Skill,
    foe_damage: Damage,
    foe_defense: Skill,
    dr: Points = 0,
    foe_dr: Points = 0,
    goal: Literal["trade", "hit", "injure", "survive"] = "trade",
) -> Ranking:
    """Rank all 35 ways to attack, against a foe who replies with one plain attack.

    Args:
        skill: Your skill, such as 13
        damage: Your damage, such as 1d+2 cut
        defense: Your defense, such as 9
        foe_skill: Foe's skill, such as 12
        foe_damage: Foe's damage, such as 2d cr
        foe_defense: Foe's defense, such as 9
        dr: Your DR, such as 2
        foe_dr: Foe's DR, such as 1
        goal: Your goal. The best trade is the most injury dealt, less injury taken.
    """
    attacks = {option: melee_attack.given(skill, damage, foe_defense, foe_dr, option) for option in OPTIONS}
    misses = {option: table.odds(attack, "hit").chance(False) for option, attack in attacks.items()}
    injury = {option: table.odds(attack, "injury").mean() for option, attack in attacks.items()}
    choices = []
    for blows, own_defense in _ways_to_attack():
        reply = melee_attack.given(foe_skill, foe_damage, None if own_defense is None else defense + own_defense, dr)
        hit, dealt = 1 - prod(map(misses.__getitem__, blows)), sum(map(injury.__getitem__, blows))
        name = f"all-out: {' + '.join(blows)}" if len(blows) > 1 else blows[0]
        name = name.replace("normal + normal", "two attacks")
        choices.append(Choice(name, Fraction(hit), float(dealt), float(table.odds(reply, "injury").mean())))

    def merit(choice: Choice) -> tuple[float | Fraction, float]:
        trade = choice.dealt - choice.taken
        goals: dict[str, float | Fraction] = {"hit": choice.hit, "injure": choice.dealt, "survive": -choice.taken}
        return goals.get(goal, trade), trade

    ranking = tuple(sorted(choices, key=merit, reverse=True))
    for place, choice in enumerate(ranking, 1):
        table.say("{}. {}", place, choice)
    return Ranking(ranking[0].name, ranking)


def _ways_to_attack() -> Iterator[tuple[tuple[str, ...], int | None]]:
    """The blows of each choice, and the modifier to your defense, if it leaves you one."""
    yield ("normal",), 0
    for maneuver in (CAUTIOUS, COMMITTED, ALL_OUT):
        for option in _options(maneuver):
            yield (option,), maneuver.own_defense
    for pair in [("normal", "normal"), *product(_options(CAUTIOUS), _options(COMMITTED))]:
        yield pair, ALL_OUT.own_defense


def _options(maneuver: Maneuver) -> list[str]:
    return [option for option in OPTIONS if option.startswith(maneuver.name.lower())]
