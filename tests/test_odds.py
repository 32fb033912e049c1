"""Odds against two oracles: Icepool, and playing real rolls for every sequence of faces."""

from fractions import Fraction

import icepool
import pytest

from benchmarks import odds_icepool, odds_ours
from benchmarks.odds import TOPICS
from rulebook import Catalog, RulebookError, ask
from rulebook.engine.inputs.signature import read_inputs
from rulebook.engine.odds import effort
from tests.brute_force import assert_agrees, every_roll


@pytest.mark.parametrize("topic", TOPICS)
def test_odds_equal_icepools(topic):
    assert getattr(odds_ours, topic)() == getattr(odds_icepool, topic)()


@pytest.mark.parametrize(
    ("name", "inputs", "faintest"),
    [
        ("gurps/success-roll", {"skill": 5}, 0),
        ("gurps/damage", {"damage": "3d-4x2(2) cut", "dr": 7}, 0),
        ("gurps/flinch", {"will": 9, "choice": "ignore"}, 0),
        ("gurps/extreme-critical", {}, 0),
        ("gurps/melee-attack", {"skill": 14, "damage": "1d-1 imp", "dr": 1, "option": "cautious-defense"}, 0),
        ("gurps/striking-injury", {"attack_margin": 1, "ht": 10}, 0),
        ("deadlands/trait-roll", {"pool": "3d4+1", "tn": 7}, 1e-5),
        ("deadlands/chip-roll", {"pool": "2d4", "chip": "red", "tn": 7}, 1e-5),
        ("deadlands/interrupt", {"quickness": "2d4", "opponent": "1d6", "hip_fire": True}, 1e-5),
        ("deadlands/dodge", {"pool": "2d6", "tn": 6}, 1e-5),
        ("deadlands/ambush", {"sneak": "2d4, 1d6"}, 1e-5),
        ("deadlands/hit", {"damage": "1d4", "strength": "2d4", "av": -3, "size": 2, "area": "guts"}, 1e-5),
        ("deadlands/shot", {"pool": "1d4", "weapon": "semiautomatic", "fire": "double-tap", "distance": 0, "range": 5,
            "bead": 6, "damage": "1d4", "size": 1, "called": "guts"}, 1e-5),
    ],
)  # fmt: skip
def test_every_field_agrees_with_playing_every_roll(name, inputs, faintest):
    found = Catalog().find(name)[1]
    values = read_inputs(found.inputs, inputs)
    results, unfollowed = every_roll(lambda table: found.play(table, values), faintest=faintest)
    assert unfollowed < 0.02
    for field, how in found.fields.items():
        odds = ask(name, inputs, odds=field).odds
        assert_agrees(odds, [(how.get(result), chance) for result, chance in results], unfollowed)


def lumped(die, odds):
    return odds_icepool.spelled(die.clip(max_outcome=int(max(odds.weights))))


@pytest.mark.parametrize(("count", "sides"), [(1, 4), (3, 6), (5, 12), (12, 12)])
def test_an_open_ended_total_is_exact_and_ends_in_a_small_bucket(count, sides):
    answer = ask("deadlands/trait-roll", {"pool": f"{count}d{sides}"}, odds="total")
    *_, (last, chance) = answer.as_dict()["odds"].items()
    expected = odds_icepool.acing(sides, int(last[:-1])).pool(count).highest(1).sum()
    assert last.endswith("+") and Fraction(chance) < Fraction(1, 2000) and answer.exact
    assert odds_icepool.spelled(icepool.Die(answer.odds.weights) + 0) == lumped(expected, answer.odds)


@pytest.mark.parametrize("which", ["lowest", "average", "highest"])
def test_an_ambushs_tn_is_exact(which):
    answer = ask("deadlands/ambush", {"sneak": "1d6, 1d8, 1d6"}, odds="tn", rulings={"ambush-tn": which})
    cap = max(filter(None, answer.odds.weights))
    pick = {"lowest": min, "highest": max, "average": lambda rolls: sum(rolls) // 3}[which]
    dice = [odds_icepool.acing(sides, 3 * cap) for sides in (6, 8, 6)]
    expected = icepool.map(lambda *rolls: 0 if 1 in rolls else min(pick(rolls), int(cap)), *dice)
    assert answer.exact
    assert {int(value or 0): chance for value, chance in answer.odds.chances.items()} == {
        value: expected.probability(value) for value in expected
    }


def test_two_acing_totals_compared_are_within_1e_12_and_say_so():
    answer = ask("deadlands/opposed-roll", {"pool": "1d4", "opponent": "1d6"}, odds="winner")
    wins = icepool.map(lambda a, b: a >= 5 and a > b, odds_icepool.acing(4, 160), odds_icepool.acing(6, 160))
    assert not answer.exact and not answer.as_dict()["exact"]
    assert abs(answer.odds.chance("you") - wins.probability(True)) < 1e-12


@pytest.mark.parametrize("bonus", ["no", "yes"])
def test_damage_rolled_once_agrees_with_icepool(bonus):
    def wounds(total, dice):
        extra = sum([odds_icepool.acing(4, 20)] * dice * (bonus == "yes"), icepool.Die([0]))
        return extra.map(lambda more: min(max(total + more - 1, 0) // 2, 5))

    def dies(total):
        places = [
            wounds(total, 2).map(lambda n: (n, 0)),
            *(wounds(total, d).map(lambda n: (0, n)) for d in (0, 1)),
            (0, 0),
        ]
        hit, bodies = icepool.Die(places, times=[1, 10, 1, 8]), [icepool.Die([(0, 0)])]
        for _ in range(6):
            bodies.append(
                icepool.map(lambda a, b: (min(a[0] + b[0], 5), min(a[1] + b[1], 5)), bodies[-1], hit, star=False)
            )
        return icepool.Die(bodies[1:]).map(lambda body: 5 in body, star=False)

    expected = (2 @ odds_icepool.acing(4, 11)).clip(max_outcome=11).map(dies)
    rulings = {"blast-damage-rolls": "once", "blast-bonus-dice": bonus}
    odds = ask("deadlands/fall", {"damage": "2d4", "av": -1, "size": 2}, odds="dead", rulings=rulings).odds
    assert odds.chance() == expected.probability(True)


def test_a_grenades_deaths_are_its_victims_own_chances_combined():
    inputs = {"damage": "4d10", "radius": 5, "victims": "Ash 3 guts 1; Briar 8"}
    ash, briar = (victim.chance_of_dying for victim in ask("deadlands/grenade", inputs, seed=1).result.victims)
    chances = ask("deadlands/grenade", inputs, odds="deaths").odds.chances
    assert (chances[0], chances[2]) == ((1 - ash) * (1 - briar), ash * briar)


def test_a_rule_with_many_branches_keeps_its_odds():
    inputs = {"sneak": ", ".join(["1d6"] * 30)}
    assert ask("deadlands/ambush", inputs, odds="obvious").odds.chance(False) == Fraction(5, 6) ** 30


def test_what_is_in_the_cache_never_decides_whether_a_question_is_answered(monkeypatch):
    def left_after(shots):
        def asked():
            ask("gurps/shot", {"skill": 14, "shots": shots, "damage": "3d+1 pi+", "dodge": 9}, odds="injury")
            return effort.current().left

        return effort.within_bounds(asked)

    effort.forget()
    cold = left_after(20)
    assert left_after(20) == cold
    effort.forget()
    left_after(19)
    assert left_after(20) == cold
    monkeypatch.setattr(effort, "MOST_WORK", effort.MOST_WORK - cold - 1)
    for clear in (lambda: None, effort.forget, lambda: None):
        clear()
        with pytest.raises(RulebookError, match="too many outcomes"):
            left_after(20)


def test_every_cache_has_a_bound():
    assert all(cache.cache_info().maxsize for cache in effort.CACHES)
