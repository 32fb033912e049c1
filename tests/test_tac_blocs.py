import json
from pathlib import Path

import pytest
from hypothesis import example, given, settings
from hypothesis import strategies as st

from rulebook import RulebookError, ask
from rulebook.deadlands.cards import DECK, RANKS
from rulebook.deadlands.posts.thread import LONGEST_THREAD
from rulebook.engine.typed import visible
from rulebook.formats.markup import MARKUPS

POSTS = json.loads((Path(__file__).parent / "data/blocs.json").read_text("utf-8"))
FIELDS = ("name", "card", "actions", "held", "running", "lines", "waits_for")

PIECES = [
    *"[b] [/color] [quote] [/quote] <orange> </b> <br> ** _ ` ~~ \\ &amp; > # | [*] [s] [/s] 🟠 @here".split(),
    *["King Club", "2 Actions", "1 held", "running", "Action 2:", "2)", "A1", ".Tac Bloc:", "Name:", "wait for 10"],
    *["Jack Diamond", "surprised", "♠", "(", ")", ":", "-", "3d8", " ", " ", "Ash"],
]
WORDS = st.lists(
    st.sampled_from(PIECES) | st.text(st.characters(exclude_categories=["C", "Zl", "Zp"]), max_size=4), max_size=6
)
PHRASES = WORDS.map(lambda words: visible("".join(words))[:60].strip()).filter(bool)
CARDS = st.sampled_from([*map(str, DECK), *RANKS])


def read(text):
    return ask("deadlands/read-tac-blocs", {"text": text}).as_dict()["result"]


def order(text, **inputs):
    result = ask("deadlands/turn-order", {"text": text, **inputs}).as_dict()["result"]
    return [f"{slot['name']} {slot['card']}" for slot in result["order"]], " ".join(result["flags"])


@pytest.mark.parametrize("post", POSTS, ids=lambda post: str(post["expect"]["name"]))
def test_messy_posts_are_read_rightly(post):
    [bloc] = read(post["text"])["blocs"]
    assert {field: bloc[field] for field in post["expect"]} == post["expect"]


def test_most_posts_that_the_reader_was_not_built_on_are_read_rightly():
    posts = json.loads((Path(__file__).parent / "data/blocs-held-out.json").read_text("utf-8"))
    right = sum(
        [{field: bloc[field] for field in post["expect"]} for bloc in read(post["text"])["blocs"]] == [post["expect"]]
        for post in posts
    )
    print(f"every field right: {right} of {len(posts)}")
    assert right >= 0.85 * len(posts)


def test_a_thread_reads_as_its_posts_do():
    blocs = read("\n\n".join(post["text"] for post in POSTS))["blocs"]
    assert [{field: bloc[field] for field in FIELDS[:5]} for bloc in blocs] == [post["expect"] for post in POSTS]


@settings(max_examples=400)
@given(
    st.fixed_dictionaries(
        {
            "name": PHRASES,
            "card": CARDS,
            "actions": st.integers(0, 9),
            "held": st.integers(0, 2),
            "move": st.sampled_from(["still", "moving", "running"]),
            "plan": st.lists(PHRASES, max_size=6),
            "waits_for": st.none() | CARDS,
        }
    ),
    st.sampled_from(list(MARKUPS)),
)
def test_whatever_the_writer_writes_the_reader_reads_back(inputs, markup):
    written = ask("deadlands/write-tac-bloc", inputs)
    [bloc] = read(written.render(markup))["blocs"]
    expected = inputs | {"running": inputs["move"] == "running", "lines": inputs["plan"]}
    assert {field: bloc[field] for field in FIELDS} == {field: expected[field] for field in FIELDS}


@settings(max_examples=400)
@given(st.lists(WORDS.map(" ".join), max_size=8).map("\n".join).filter(visible))
@example("Ash KC 1 action waiting for Briar\nBriar QC 1 action waiting for Ash")
@example("KC 1 action\nfiﬁrst: ſix ACTİON 1: K")
def test_any_thread_is_read_and_ordered_the_same_on_windows(text):
    assert read("\ufeff" + text.replace("\n", "\r\n")) == read(text)
    assert ask("deadlands/turn-order", {"text": text}).render().startswith("Order of the turn")


def test_lines_that_were_not_understood_are_kept():
    result = read("It was a dark night.\n\nAsh KC 1 action\n1. Draw\nEDIT: make that a dodge")
    assert result["other_lines"] == ["It was a dark night."]
    assert result["blocs"][0]["unread"] == ["EDIT: make that a dodge"]


def test_terminal_colors_are_dropped():
    assert read("\x1b[0;33mAsh: KC, 1 action\x1b[0m") == read("Ash: KC, 1 action")


def test_story_alone_holds_no_bloc():
    assert read("The king of clubs lay face up.\nJack was running late.\n1. He swore.")["blocs"] == []


def test_a_thread_past_the_limit_is_refused():
    assert read("x" * LONGEST_THREAD)["blocs"] == []
    with pytest.raises(RulebookError, match="500,000 characters"):
        read("x" * (LONGEST_THREAD + 1))


def test_suits_break_ties_and_jokers_go_at_the_ends():
    cards = ["black-joker", "2C", "KD", "KC", "KS", "KH", "red-joker", "AS", "10H"]
    slots, flags = order("\n".join(f"Fighter{n}: {card}, 1 action" for n, card in enumerate(cards)))
    assert [slot.split()[1] for slot in slots] == [
        "red-joker",
        "AS",
        "KS",
        "KH",
        "KD",
        "KC",
        "10H",
        "2C",
        "black-joker",
    ]
    assert "black joker" in flags


def test_a_missing_suit_is_flagged_only_when_it_matters():
    assert order("Ash: J, 1 action\nBriar: QH, 1 action")[1] == ""
    assert "Ash gave no suit" in order("Ash: J, 1 action\nBriar: JH, 1 action")[1]


def test_coordinate_moves_only_the_allies_named():
    thread = "Ash Gray: KC, 1 action\nBriar: 2H, 2 actions\nRaider: 9S, 1 action"
    assert order(thread, leader="ash", allies="Briar")[0] == ["Ash Gray KC", "Briar KC", "Raider 9S"]
    with pytest.raises(RulebookError, match="Did you mean Briar"):
        order(thread, leader="Ash", allies="Brier")


def test_the_deals_post_reads_back_and_a_players_bloc_replaces_it():
    names = ["Raider 1", "Raider 2", "Jack Diamond", "Running Wolf", "Marshal Dillon", "2nd Raider", "Raider (*big*)"]
    fighters = [*(f"{name} 2d6" for name in names), "Ash 3d8, rolled 8+3 2 1, ace spades, held"]
    dealt = ask("deadlands/deal", {"fighters": fighters}, seed=3)
    slots = [f"{one.name} {one.card}" for one in dealt.result.order]
    for markup in MARKUPS:
        assert order(dealt.render(markup))[0] == slots
    later, _ = order(f"{dealt.render()}\n\nAsh: AS, 1 action, waiting for 2")
    assert set(later) ^ set(slots) == {"Ash AS", "Ash 2"}


@pytest.mark.parametrize(
    ("held", "action", "keeps"),
    [
        (1, "Shoot", 1),
        (0, "Hold", 1),
        (0, "Save as hole card", 1),
        (0, "Hold action until he appears", 1),
        (0, "Hold the door", 0),
        (1, "Spend my held card to dodge", 0),
        (1, "Dodge (don't use my held card)", 1),
        (1, "Reload, and if he shoots I'll use my held card", 1),
    ],
)
def test_held_cards_carry_to_the_next_deal(held, action, keeps):
    inputs = {"fighters": "Ash 2d6", "last_turn": f"Ash: KC 1 action {held} held\nAction 1: {action}"}
    assert ask("deadlands/deal", inputs).result.order[0].held == keeps


@pytest.mark.parametrize(
    ("thread", "slots", "flag"),
    [
        ("Ash\n4C 2 Actions (1 Held Card)\nUsing held card to move up to Ace of Spades", ["Ash AS"], ""),
        ("OOC: does the raider on the Queen of Hearts have 2 actions or 3?\n\nAsh looks surprised", [], ""),
        ("Raider\nActing on 9H, 2 actions", ["Raider 9H"], ""),
        ("Briar\nJoker 3 Actions\nAction 1: Stab", [], "Briar: Which joker"),
        ("Ash: JH 1 action, waiting for Jack\nJack: 4C 1 action", ["Ash J", "Jack 4C"], "not the fighter"),
        (
            "Ash: JH 1 action, wait for Dog 2 to bite\nDog 1: 9C 1 action\nDog 2: 4C 1 action",
            ["Dog 1 9C", "Dog 2 4C", "Ash 4C"],
            "",
        ),
        ("Ash: JH 1 action\nAction 1: Wait for Barb on Ten", ["Ash JH"], "mentions waiting"),
        ("MG: 3H 2 actions\n1) Reload\n2) Lay grazing fire", [f"MG {rank}" for rank in "AJ852"], "takes every action"),
    ],
)
def test_loose_wording_invents_no_fighter_and_is_flagged_where_it_is_unclear(thread, slots, flag):
    found, flags = order(thread)
    assert found == slots and (flag in flags if flag else not flags)


def test_running_in_a_movement_lines_story_is_not_a_run():
    assert read("Ash: KC 1 action\nMoving to the bus to stop the raider running")["blocs"][0]["running"] is False


def test_a_full_deal_uses_each_card_once():
    dealt = ask("deadlands/deal", {"fighters": [f"Fighter{n} 2d6" for n in range(len(DECK))]}).result
    assert tuple(one.card for one in dealt.order) == DECK
