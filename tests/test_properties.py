"""What holds for every rule, whatever is sent to it."""

import json
from collections import Counter
from contextlib import suppress
from fractions import Fraction
from math import prod

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulebook import Catalog, RulebookError, ask
from rulebook.engine import AtLeast, Measure, OneOf, Table
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.rolling.faces import Roller
from rulebook.formats.card import card
from rulebook.formats.markup import MARKUPS

RULES = Catalog().rules()
RULINGS = st.fixed_dictionaries({key: st.sampled_from(list(one.choices)) for key, one in Catalog().rulings().items()})
every_rule = pytest.mark.parametrize("name", RULES)

NEARLY_RIGHT = st.from_regex(r"[-+]?[0-9l]{0,4}([dD][0-9]{0,2}([-+x][0-9]{1,3})?)?( cut|, [0-9]+)?", fullmatch=True)
ANY_TEXT = st.text(st.characters(), max_size=30) | NEARLY_RIGHT | st.sampled_from(["9" * 5000, "nan", "1e9", "٣", "²"])


def valid(found, sample):
    """Values that an input takes, out to its limits."""
    kind = found.kind
    if isinstance(kind, Measure):
        return st.integers(kind.low, kind.high) | st.integers(max(kind.low, 0), min(kind.high, 14))
    if isinstance(kind, OneOf | Flag):
        return st.sampled_from(list(getattr(kind, "choices", [True, False])))
    if kind.wants.startswith("dice"):
        return st.builds("{}d{}{:+}".format, st.integers(1, 6), st.sampled_from([4, 6, 8, 12, 20]), st.integers(-3, 3))
    return st.just(sample)


def questions(name):
    rule = RULES[name]
    changes = {key: valid(found, rule.sample.get(key)) for key, found in rule.inputs.items()}
    return st.fixed_dictionaries({}, optional=changes).map(lambda changed: rule.sample | changed)


def show_in_every_way(answer):
    json.dumps(answer.as_dict())
    card(answer.post(), answer.python()).encode()
    return [answer.render(markup) for markup in MARKUPS]


@every_rule
@settings(max_examples=40)
@given(data=st.data(), text=ANY_TEXT)
def test_any_text_gets_an_answer_or_a_rulebook_error(name, data, text):
    rule = RULES[name]
    target = data.draw(st.sampled_from([*rule.inputs, "dice", "seed", "odds"]))
    inputs, options = ({target: text}, {"seed": 1}) if target in rule.inputs else ({}, {target: text})
    with suppress(RulebookError):
        assert all(show_in_every_way(ask(name, rule.sample | inputs, **options)))


@every_rule
@settings(max_examples=12)
@given(data=st.data(), seed=st.integers(0, 10**9), rulings=RULINGS)
def test_a_roll_replays_from_its_own_dice_and_the_odds_give_it_its_due(name, data, seed, rulings):
    inputs = data.draw(questions(name))
    try:
        rolled = ask(name, inputs, seed=seed, rulings=rulings)
    except RulebookError:
        return
    record, chance_of_these_dice = rolled.as_dict(), chance_of(name, rolled, rulings)
    assert ask(name, record["inputs"], dice=record["dice"], rulings=record["rulings"]).as_dict() == record
    for field in data.draw(st.permutations(RULES[name].odds_fields))[:2]:
        try:
            answer = ask(name, inputs, odds=field, rulings=rulings)
            assert all(show_in_every_way(answer))
        except RulebookError as error:
            assert "too many outcomes" in str(error) or "4,000 digits" in str(error) or "need it" in str(error)
            continue
        value = bucketed(RULES[name].fields[field].get(rolled.result), answer.odds)
        assert answer.odds.chance(value) >= chance_of_these_dice - (0 if answer.exact else 1e-12)


def chance_of(name, rolled, rulings):
    """The chance of the very faces that were rolled. Their result can be no less likely."""
    table, sides = Table(dice="", rulings=rulings), []
    faces = iter(rolled.dice)
    table._faces = Roller(0)
    table._faces.face = lambda size: sides.append(size) or next(faces)
    RULES[name].play(table, rolled.inputs)
    return Fraction(1, prod(sides))


def bucketed(value, odds):
    last = next((last for last in odds.weights if isinstance(last, AtLeast)), None)
    return last if last is not None and value is not None and value >= last else value


@pytest.mark.parametrize("name", [name for name, rule in RULES.items() if rule.rolls and rule.odds_fields])
def test_rolls_follow_the_odds(name):
    rule, rolls = RULES[name], 600
    results = [ask(name, rule.sample, seed=seed).result for seed in range(rolls)]
    for field in rule.odds_fields:
        odds = ask(name, rule.sample, odds=field).odds
        seen = Counter(bucketed(rule.fields[field].get(result), odds) for result in results)
        for value, chance in odds.chances.items():
            assert abs(seen[value] - rolls * chance) <= 4 * float(rolls * chance * (1 - chance)) ** 0.5 + 2, (
                field,
                value,
            )


@given(st.text(max_size=40))
@example("gurps/" + "a" * 100_000)
def test_any_rule_name_gets_a_rulebook_error(name):
    with pytest.raises(RulebookError):
        ask(name, {"no such input": 1})
