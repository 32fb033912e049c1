import json

import pytest

from rulebook import RulebookError, ask
from rulebook.formats.markup import MARKUPS

GUN = {"pool": "4d10", "weapon": "semiautomatic", "distance": 15, "range": 10}


@pytest.mark.parametrize(
    ("vary", "values"),
    [
        ({"fire": ["single", "Double Tap"]}, ["single", "Double Tap"]),
        ("Fire", ["single", "double-tap"]),
        ({"bead": None}, list("0123456")),
        ("hip", ["no", "yes"]),
        ({"distance": range(0, 30, 20)}, ["0", "20"]),
        ("distance = 10–30 by 10, 55", ["10", "20", "30", "55"]),
        ("modifier=−1 to -3", ["-1", "-2", "-3"]),
        ("pool=3d8, 4d8", ["3d8", "4d8"]),
    ],
)
def test_each_value_gets_the_odds_that_it_would_alone(vary, values):
    record = ask("deadlands/shot", GUN, odds="hits", vary=vary).as_dict()
    alone = {one: ask("deadlands/shot", GUN | {record["vary"]: one}, odds="hits").as_dict()["odds"] for one in values}
    assert list(record["varied"].items()) == list(alone.items())


@pytest.mark.parametrize(
    ("how", "message"),
    [
        ({"vary": "fire"}, "name a field"),
        ({"odds": "hits", "vary": "fier"}, "Did you mean fire?"),
        ({"odds": "hits", "vary": "distance"}, "give values of distance"),
        ({"odds": "hits", "vary": "distance=0 to 9999"}, "up to 41 values"),
        ({"odds": "hits", "vary": "bead=1, 9"}, "vary: '9' will not do"),
        ({"odds": "hits", "vary": "fire=single, bursts"}, "only an automatic"),
        ({"odds": "hits", "vary": {"fire": None, "bead": None}}, "give one input"),
        ({"odds": "dead"}, "damage: the odds of dead need it"),
    ],
)
def test_what_cannot_be_compared_is_refused(how, message):
    with pytest.raises(RulebookError) as refusal:
        ask("deadlands/shot", GUN, **how)
    assert message in str(refusal.value)


def test_a_comparison_gives_at_least_figures_and_needs_no_value_of_its_own(run):
    command = ["dice", "roll", "--odds", "total", "--vary", "roll=2d2cs=2, 1d3cs=3"]
    assert run(*command)[1].splitlines()[1:] == [
        "Dice 2d2cs=2: average 1.00, 1+ 75.0%, 2+ 25.0%",
        "Dice 1d3cs=3: average 0.33, 1+ 33.3%, 2+ 0%",
        "Result: total, average: highest with Dice 2d2cs=2, lowest with Dice 1d3cs=3",
    ]
    assert json.loads(run(*command, "--format", "json")[1])["varied"]["1d3cs=3"] == {"0": "2/3", "1": "1/3"}


def test_a_short_copy_has_the_result_and_its_key_sum(run):
    assert run("deadlands", "double-tap", "--pool", "4d10", "--dice", "2 9 14 3", "--in-short")[1].splitlines()[1:] == [
        "14 − 2 double tap = 12 vs TN 5: 1 raise, landing 2 of 2 rounds",
        "Result: 2 hits",
    ]


def test_a_long_markdown_copy_comes_in_parts_that_discord_takes():
    victims = [f"🧟 Raider_{n} 2" for n in range(30)]
    post = ask("deadlands/grenade", {"damage": "4d10", "radius": 5, "victims": victims}, seed=1).post()
    parts = post.parts(MARKUPS["markdown"])
    assert len(parts) > 2 and all(len(part.encode("utf-16-le")) <= 4000 for part in parts)
    assert " ".join(parts).split() == post.render(MARKUPS["markdown"]).split()
    assert post.parts(MARKUPS["bbcode"]) == [post.render(MARKUPS["bbcode"])]
