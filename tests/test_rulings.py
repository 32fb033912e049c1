from concurrent.futures import ThreadPoolExecutor

import pytest

from rulebook import Catalog, ask

CATALOG = Catalog()
GUN = {"pool": "3d8", "weapon": "semiautomatic", "distance": 5, "range": 10}
FRAG = {"damage": "4d10", "radius": 5}
BLASTS = [
    ("deadlands/explosion", FRAG | {"distance": 7}, "dead"),
    ("deadlands/fall", {"damage": "3d6"}, "guts"),
    ("deadlands/grenade", FRAG | {"victims": "Ash 3 dive; Briar 8"}, "deaths"),
]
# Every rule that each ruling reaches, with a question whose answer it changes.
REACH = {
    "combat-reflexes-bonus": [
        ("gurps/flinch", {"will": 10, "combat_reflexes": True}, "penalty"),
        ("gurps/shot", {"skill": 12, "will": 10, "combat_reflexes": True}, "hits"),
    ],
    "defenseless-critical-defense": [("gurps/critical-defense", {}, "negated"), ("gurps/shot", {"skill": 12}, "hits")],
    "extreme-tie": [("gurps/extreme-critical", {}, "row")],
    "hand-parry-share": [("gurps/hand-parry", {"margin": 1, "basic_damage": 8}, "limb_damage")],
    "running-penalty": [
        ("deadlands/movement", {"pace": 8, "yards": 9}, "penalty"),
        ("deadlands/pick-up-the-pace", {"pace": 8}, "penalty"),
        ("deadlands/hip-shot", {"running": True}, "penalty"),
        ("deadlands/shot", GUN | {"running": True}, "hits"),
        ("deadlands/read-tac-blocs", {"text": "Ash: KC, 2 actions, running (-4)"}, "blocs"),
    ],
    "dodge-lasts": [("deadlands/dodge", {"pool": "3d8"}, "lasts")],
    "ambush-tn": [("deadlands/ambush", {"sneak": "2d8, 3d6"}, "tn")],
    "grazing-bursts": [("deadlands/grazing-fire", {"actions": 3}, "rounds")],
    "blast-damage-rolls": BLASTS,
    "blast-bonus-dice": BLASTS,
}


@pytest.mark.parametrize("key", CATALOG.rulings())
def test_a_ruling_switches_every_result_that_depends_on_it_through_cached_odds_too(key):
    choices = list(CATALOG.ruling(key).choices)
    for name, inputs, field in REACH[key]:
        first, again = ([ask(name, inputs, odds=field, rulings={key: choice}) for choice in choices] for _ in range(2))
        assert len({str(answer.as_dict()["odds"]) for answer in first}) == len(choices), name
        assert [answer.as_dict() for answer in again] == [answer.as_dict() for answer in first]
        assert [answer.rulings[key] for answer in again] == choices
        assert ask(name, inputs, odds=field).as_dict() == first[0].as_dict()


def test_drafted_posts_follow_the_running_penalty():
    ours = {"running-penalty": "−6"}
    bloc = ask("deadlands/write-tac-bloc", {"name": "Ash", "card": "KC", "actions": 1, "move": "running"}, rulings=ours)
    assert "−6" in bloc.render()
    assert "−6" in ask("deadlands/turn-order", {"text": bloc.render()}, rulings=ours).render()


def test_an_answer_lists_only_the_rulings_that_it_used():
    assert ask("gurps/flinch", {"will": 10}, rulings={"combat-reflexes-bonus": 1}).rulings == {}


def test_players_see_a_ruling_in_words_and_programs_see_its_key():
    answer = ask("deadlands/dodge", {"pool": "3d8"}, seed=1, rulings={"dodge-lasts": "next-action"})
    assert str(answer).endswith("Ruling: How long does a Dodge last? Until your next action")
    assert answer.as_dict()["rulings"] == {"dodge-lasts": "next-action"}


def test_threads_with_different_rulings_do_not_mix():
    def chance(job):
        distance, penalty = job
        inputs = GUN | {"pool": "7d10", "running": True, "distance": distance}
        return ask("deadlands/shot", inputs, odds="hits", rulings={"running-penalty": penalty}).odds.chance(1)

    jobs = [(distance, penalty) for distance in range(0, 600, 10) for penalty in (-4, -6)]
    with ThreadPoolExecutor(8) as pool:
        found = list(pool.map(chance, jobs))
    plain = [{"pool": "7d10", "tn": 5 + distance // 10, "modifier": penalty} for distance, penalty in jobs]
    assert found == [ask("deadlands/trait-roll", inputs, odds="success").odds.chance() for inputs in plain]
