import pytest

import rulebook
from rulebook import RulebookError, Table, ask

SHOT = {"pool": "3d12+2", "weapon": "machine-gun", "distance": 15, "range": 10, "modifier": -2, "high_recoil": True}


@pytest.mark.parametrize(
    "typed",
    [
        {"pool": " 3D12 + 2 "},
        {"pool": "\ufeff３d12+2"},
        {"weapon": "Machine Gun"},
        {"weapon": "machine_gun"},
        {"weapon": "machine–gun"},
        {"distance": "15\r\n"},
        {"distance": 15.0},
        {"modifier": "−2"},
        {"modifier": "– 2"},
        {"high_recoil": "YES"},
        {"bead": " "},
        {"bead": None},
    ],
)
def test_input_as_people_type_it_reads_as_clean_input(typed):
    assert ask("Deadlands/Shot", SHOT | typed, seed=1).as_dict() == ask("deadlands/shot", SHOT, seed=1).as_dict()


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("2d6+1", "2d+1 cr"),
        ("ld6", "1d cr"),
        ("6DX3", "6d×3 cr"),
        ("3d + 1 * 2", "3d+1×2 cr"),
        ("2d−1 (2) Cutting", "2d-1(2) cut"),
        ("2d pi–", "2d pi-"),
        ("3 pi++", "3 pi++"),
    ],
)
def test_damage_notation(typed, clean):
    assert ask("gurps/damage", {"damage": typed}).as_dict()["inputs"]["damage"] == clean


@pytest.mark.parametrize(
    ("rule", "inputs", "options", "message"),
    [
        ("gurps/flinc", {}, {}, "Did you mean gurps/flinch?"),
        ("flinch", {}, {}, "Did you mean gurps/flinch?"),
        ("deadlands/shoot", {}, {}, "Did you mean deadlands/shot?"),
        ("gurps/flinch", {"wil": 12}, {}, "Did you mean will?"),
        ("gurps/flinch", {}, {}, "will: it is missing. Give a whole number from 1 to 50."),
        ("gurps/flinch", {"will": "11.5"}, {}, "will: '11.5' will not do"),
        ("gurps/flinch", {"will": True}, {}, "will: 'True' will not do"),
        ("gurps/flinch", {"will": 10**5000}, {}, "will: 'a huge number' will not do"),
        ("gurps/flinch", {"will": 11, "WILL": 12}, {}, "will: it is given twice"),
        ("gurps/flinch", {"will": 11}, {"odds": "penalti"}, "Did you mean penalty?"),
        ("gurps/flinch", {"will": 11}, {"odds": "penalty", "seed": 1}, "leave out dice and seed"),
        ("gurps/flinch", {"will": 11}, {"dice": "1", "seed": 1}, "not both"),
        ("gurps/flinch", {"will": 11}, {"seed": "x"}, "seed: 'x' will not do"),
        ("gurps/flinch", {"will": 11}, {"rulings": {"extreme-ty": "low"}}, "Did you mean extreme-tie?"),
        ("gurps/flinch", {"will": 11}, {"rulings": {"running-penalty": 4}}, "Choose -4 or -6."),
        ("gurps/damage", {"damage": "2d8"}, {}, "damage: '2d8' will not do. Give damage such as 2d+1 cut"),
        ("deadlands/blast", {"damage": "4d10", "radius": 5, "distance": "1,5"}, {}, "distance: '1,5' will not do"),
        ("deadlands/blast", {"damage": "4d10", "radius": 5, "distance": "1.000"}, {}, "distance: '1.000' will not do"),
        ("deadlands/grenade", {"damage": "4d10", "radius": 5, "victims": "Ash 3 dvie"}, {}, "'dvie' will not do"),
        ("deadlands/grenade", {"damage": "4d10", "radius": 5, "victims": "Ash, av 2"}, {}, "Give a name and yards"),
        ("deadlands/deal", {"fighters": "Ash 3d8; ash 2d6"}, {}, "Number them"),
        ("gurps/damage", {"damage": "101d"}, {}, "with up to 100 dice"),
        ("gurps/shot", {"skill": 12, "choice": "ignore"}, {}, "will: it is needed"),
        ("deadlands/deal", {"fighters": "Ash 3d8"}, {"odds": "order"}, "too varied to have odds"),
        ("gurps/success-roll", {"skill": 12}, {"dice": "3 4"}, "too few faces. Add the dice for Roll (3d6)."),
        ("gurps/success-roll", {"skill": 12}, {"dice": "3 4 5 6"}, "'6' is left over after Roll (3d6)"),
        ("gurps/success-roll", {"skill": 12}, {"dice": "3 4 7"}, "a d6 cannot show 7, in Roll (3d6)"),
        ("gurps/success-roll", {"skill": 12}, {"dice": "3 4 x"}, "'x' is not a face"),
        ("deadlands/actions", {"quickness": "2d8"}, {"dice": "3 8"}, "the ace in Quickness (2d8)"),
        ("deadlands/actions", {"quickness": "2d8"}, {"dice": "16 3"}, "cannot stop on 16"),
        ("deadlands/actions", {"quickness": "2d8"}, {"dice": "6+3"}, "6 is no ace on a d8"),
    ],
)  # fmt: skip
def test_bad_input_gets_a_message_that_says_what_would_do(rule, inputs, options, message):
    with pytest.raises(RulebookError) as refusal:
        ask(rule, inputs, **options)
    assert message in str(refusal.value)


@pytest.mark.parametrize("dice", ["8 3 2", "8+3, 2", "11 2", " 8 + 3,2\n", [8, 3, 2]])
def test_an_ace_may_be_typed_in_any_way(dice):
    assert ask("deadlands/trait-roll", {"pool": "2d8"}, dice=dice).dice == [8, 3, 2]


def test_a_seed_gives_the_faces_that_links_were_shared_with():
    assert ask("gurps/damage", {"damage": "8d"}, seed=7).dice == [2, 1, 4, 1, 4, 3, 1, 4]


@pytest.mark.parametrize(
    ("typed", "clean"),
    [
        ("Ash 3", "Ash: 3 yards"),
        ("Raider 2, 7.5 yds, Vest: 2, DIVES", "Raider 2: 7.5 yards, guts 2, dive"),
        (
            "Ash at 3 yards av −2 size 8 dodge 3D8",
            "Ash: 3 yards, head -2, guts -2, arms -2, legs -2, size 8, dive, dodge 3d8",
        ),
    ],
)
def test_victims_as_a_marshal_types_them(typed, clean):
    inputs = {"damage": "4d10", "radius": 5, "victims": f"\r\n{typed}\r\n\r\n"}
    assert ask("deadlands/grenade", inputs).as_dict()["inputs"]["victims"] == [clean]


def test_a_rule_called_as_a_function_checks_its_inputs_and_rulings():
    assert rulebook.deadlands.trait_roll(Table(dice="7 2"), "2d8").total == 7
    with pytest.raises(RulebookError, match="shots"):
        rulebook.gurps.rapid_fire_bonus(Table(), shots=0)
    with pytest.raises(RulebookError, match="Did you mean running-penalty"):
        Table(rulings={"runing-penalty": -6})
