import json
from fractions import Fraction
from pathlib import Path

import pytest

from rulebook import RulebookError, ask

CASES = json.loads((Path(__file__).parent / "data/answers.json").read_text("utf-8"))


def answer_to(case):
    options = {key: case[key] for key in ("dice", "odds", "rulings") if key in case}
    return ask(case["rule"], case["inputs"], **options).as_dict()


def cases(wanted):
    return pytest.mark.parametrize("case", list(filter(wanted, CASES)), ids=lambda case: case["rule"])


@cases(lambda case: "refused" in case)
def test_what_the_rules_forbid_is_refused(case):
    with pytest.raises(RulebookError):
        answer_to(case)


@cases(lambda case: "odds" in case)
def test_odds_match(case):
    odds, expected = answer_to(case)["odds"], case["expect"]
    assert odds.keys() == expected.keys()
    assert max(abs(Fraction(odds[key]) - Fraction(expected[key])) for key in odds) <= case.get("within", 0)


@cases(lambda case: "expect" in case and "odds" not in case)
def test_results_match(case):
    result = answer_to(case)["result"]
    assert json.dumps({field: result[field] for field in case["expect"]}) == json.dumps(case["expect"])


def test_the_ways_to_roll_3d6_are_oeis_a056150():
    weights = ask("gurps/success-roll", {"skill": 10}, odds="total").odds.weights
    assert [weights[total] for total in range(3, 19)] == [1, 3, 6, 10, 15, 21, 25, 27, 27, 25, 21, 15, 10, 6, 3, 1]


def test_5d10_busts_856_times_in_100000():
    assert ask("deadlands/trait-roll", {"pool": "5d10"}, odds="bust").odds.chance() == Fraction(856, 100_000)
