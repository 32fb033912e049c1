"""Every way to attack, ranked for two given fighters."""

from collections.abc import Iterator
from fractions import Fraction
from itertools import product
from math import prod
from operator import attrgetter
from typing import Annotated, Literal, NamedTuple

from rulebook.engine import Labels, Table, report
from rulebook.engine.working import Row
from rulebook.gurps.limits import Points, Skill
from rulebook.gurps.melee.all_out_attack import ALL_OUT, ALL_OUT_OPTIONS, PLAIN_ATTACKS
from rulebook.gurps.melee.cautious_attack import CAUTIOUS
from rulebook.gurps.melee.committed_attack import COMMITTED, Maneuver
from rulebook.gurps.melee.grazing_wounds import OPTION_WORDS, OPTIONS, melee_attack
from rulebook.gurps.notation import Damage

GOALS = {
    "trade": "come out ahead on injury",
    "hit": "land a blow",
    "injure": "deal the most injury",
    "survive": "take the least injury",
}
Goal = Annotated[Literal["trade", "hit", "injure", "survive"], Labels(GOALS)]


class Way(NamedTuple):
    """A way to attack: what players call it, its blows, and the modifier to your defense, if it leaves you one."""

    words: str
    blows: tuple[str, ...]
    own_defense: int | None


def _ways_to_attack() -> Iterator[tuple[str, Way]]:
    yield "normal", Way(OPTION_WORDS["normal"], ("normal",), own_defense=0)
    for maneuver in (CAUTIOUS, COMMITTED, ALL_OUT):
        for option in _options(maneuver):
            yield option, Way(OPTION_WORDS[option], (option,), maneuver.own_defense)
    words = f"All-Out ({ALL_OUT_OPTIONS['two-attacks']})"
    yield "all-out: two attacks", Way(words, ("normal",) * PLAIN_ATTACKS, ALL_OUT.own_defense)  # aside
    for pair in product(_options(CAUTIOUS), _options(COMMITTED)):
        words = f"All-Out pair: {' and '.join(OPTION_WORDS[blow] for blow in pair)}"
        yield f"all-out: {' + '.join(pair)}", Way(words, pair, ALL_OUT.own_defense)


def _options(maneuver: Maneuver) -> list[str]:
    return [option for option in OPTIONS if option.startswith(maneuver.name.lower())]


WAYS = dict(_ways_to_attack())
WayName = Annotated[str, Labels({name: way.words for name, way in WAYS.items()})]


class Choice(NamedTuple):
    """How a way to attack does: the chance that a blow lands, and the average injury dealt and taken in reply."""

    name: str
    hit: Fraction
    dealt: float
    taken: float

    @property
    def words(self) -> str:
        return WAYS[self.name].words

    @property
    def net(self) -> float:
        return self.dealt - self.taken


# Each goal's column, and its figure. Only of injury taken is less better.
SORTED_BY = {
    "trade": ("Net", attrgetter("net")),
    "hit": ("Hits", attrgetter("hit")),
    "injure": ("Deals", attrgetter("dealt")),
    "survive": ("Takes", attrgetter("taken")),
}


class Ranking(NamedTuple):
    best: WayName
    ranking: tuple[Choice, ...]

    @property
    def best_in_words(self) -> str:
        return WAYS[self.best].words

    def __str__(self) -> str:
        return f"{self.best_in_words} is best"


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
    goal: Goal = "trade",
) -> Ranking:
    """Rank all `#!value len(WAYS)` ways to attack, against a foe who replies with a plain attack.

    Args:
        skill: Your skill, such as 13
        damage: Your damage, such as 1d+2 cut
        defense: Your defense, such as 9
        foe_skill: Foe's skill, such as 12
        foe_damage: Foe's damage, such as 2d cr
        foe_defense: Foe's defense, such as 9
        dr: Your DR, such as 2
        foe_dr: Foe's DR, such as 1
        goal: You want to. Coming out ahead counts the injury that you deal, less the injury that you take.
    """
    attacks = {option: melee_attack.given(skill, damage, foe_defense, foe_dr, option) for option in OPTIONS}
    misses = {option: table.odds(attack, "hit").chance(False) for option, attack in attacks.items()}
    injury = {option: table.odds(attack, "injury").mean() for option, attack in attacks.items()}
    choices = []
    for name, (_, blows, own_defense) in WAYS.items():
        reply = melee_attack.given(foe_skill, foe_damage, None if own_defense is None else defense + own_defense, dr)
        hit, dealt = 1 - prod(map(misses.__getitem__, blows)), sum(map(injury.__getitem__, blows))
        choices.append(Choice(name, Fraction(hit), float(dealt), float(table.odds(reply, "injury").mean())))

    column, figure = SORTED_BY[goal]

    def merit(choice: Choice) -> tuple[float, float]:
        return -choice.taken if goal == "survive" else figure(choice), choice.net

    ranking = tuple(sorted(choices, key=merit, reverse=True))
    table.say("Best first, to {}. Injury is an average, with misses counted", GOALS[goal])
    for place, choice in enumerate(ranking, 1):
        figures = {column: figure(choice)} | {"Hits": choice.hit, "Deals": choice.dealt, "Takes": choice.taken}
        table.show(Row.of(["Attack", *figures], [f"{place}. {choice.words}", *figures.values()], figure(choice)))
    return Ranking(ranking[0].name, ranking)
