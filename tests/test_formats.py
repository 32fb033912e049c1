import re
from fractions import Fraction
from html.parser import HTMLParser

import markdown
import pytest

from rulebook import Catalog, ask
from rulebook.engine.working import percent
from rulebook.formats.card import card

NAME = "[url=x]<img src=y> *a* _b_ `c` @everyone &lt;"
ANSWERS = [
    ask("deadlands/grenade", {"damage": "4d10", "radius": 5, "victims": [f"{NAME} 3"]}, seed=1),
    ask("deadlands/write-tac-bloc", {"name": NAME, "card": "KC", "actions": 1, "plan": NAME}),
    ask("deadlands/deal", {"fighters": [f"{NAME} 3d8"]}, seed=1),
    ask("deadlands/read-tac-blocs", {"text": f"Ash KC 1 action\n1. {NAME}\n\n{NAME}"}),
    ask("deadlands/turn-order", {"text": "Ash KC 1 action\n1. &#91;url=x] &lt;img src=y> \\*a\\* @everyone"}),
]
with_markup_in_names = pytest.mark.parametrize("answer", ANSWERS, ids=lambda answer: answer.rule)


def tags_in(html):
    parser, found = HTMLParser(), set()
    parser.handle_starttag = lambda tag, _: found.add(tag)
    parser.feed(html)
    return found


@with_markup_in_names
def test_typed_markup_stays_text_on_forums(answer):
    assert set(re.findall(r"\[/?(\w+)", answer.render("bbcode"))) <= {"b", "color"}
    assert tags_in(answer.render("rpol")) <= {"b", "orange"}
    assert "url=x" in answer.render("bbcode")


@with_markup_in_names
def test_typed_markup_stays_text_in_markdown(answer):
    text = answer.render("markdown")
    assert tags_in(markdown.markdown(text)) <= {"p", "strong", "br"}
    assert "@everyone" not in text


@with_markup_in_names
def test_typed_markup_stays_text_in_html(answer):
    assert "img" not in tags_in(card(answer.post(), answer.python()))


@pytest.mark.parametrize("name", Catalog().rules())
def test_the_copied_python_gives_the_same_answer(name, capsys):
    answer = ask(name, Catalog().find(name)[1].sample)
    exec(answer.python(), {})
    assert capsys.readouterr().out == f"{answer}\n"


def test_a_chance_is_never_rounded_to_impossible_or_certain():
    chances = [0, Fraction(1, 10**6), Fraction(1, 3), 1 - Fraction(1, 10**6), 1]
    assert [percent(Fraction(chance)) for chance in chances] == ["0%", "<0.1%", "33.3%", ">99.9%", "100%"]


def test_long_odds_are_grouped_without_losing_any():
    bars = ask("gurps/damage", {"damage": "40d"}, odds="basic").post().lines[1:]
    assert len(bars) <= 40 and abs(sum(bar.size for bar in bars) - 1) < 1e-12
