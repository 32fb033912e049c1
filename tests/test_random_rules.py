"""The odds of random rules, against brute force. `RANDOM_RULES=5000 pytest -s -k random_rules` runs long."""

import os
from collections import Counter

import pytest

from rulebook.engine.errors import TooManyOutcomes
from rulebook.engine.odds import branches, effort
from tests.brute_force import assert_agrees, every_roll, odds_of
from tests.random_rules import PRELUDE, random_rule

COUNT = int(os.environ.get("RANDOM_RULES", 100))


def test_odds_equal_those_of_plain_integers(monkeypatch):
    monkeypatch.setattr(effort, "MOST_WORK", effort.MOST_WORK // 2)
    exec(PRELUDE, prelude := {"__name__": __name__})
    seen = Counter()
    for seed in range(COUNT):
        exec(source := random_rule(seed), names := dict(prelude))
        results, unfollowed = every_roll(names["case"], most=4000, faintest=1e-7)
        # A rule this small is never crowded, so the shortcut for crowds is forced on it too.
        for crowded in (2000, 2):
            monkeypatch.setattr(branches, "CROWDED", crowded)
            effort.forget()
            try:
                odds = odds_of(names["case"])
                assert_agrees(odds, results, unfollowed)
                seen["equal" if not unfollowed else "within 0.1%" if unfollowed < 0.001 else "loose"] += 1
            except TooManyOutcomes:
                seen["refused"] += 1
            except Exception as error:
                pytest.fail(f"Rule {seed}, crowded at {crowded}: {error!r}\n{source}")
    effort.forget()
    print(dict(seen))
    assert seen["equal"] and seen["refused"] + seen["loose"] < COUNT / 4
