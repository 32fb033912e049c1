import json

import pytest

from rulebook import Catalog, RulebookError
from tests.conftest import ROOT, build, configure
from tests.test_manual import follow


@pytest.fixture
def pulp(home, run, monkeypatch):
    follow(ROOT / "docs/manual/games.md", run, monkeypatch)
    return home / "rules/pulp"


def test_a_third_game_has_its_own_menu_screen_glossary_and_commands(pulp, home, run):
    (noir := home / "rules/Film Noir").mkdir()
    (noir / "game.toml").write_bytes('Title = "Noir <1940>"\r\norder = 1\r\n'.encode("utf-8-sig"))
    (noir / "attack.py").write_text((pulp / "attack.py").read_text().replace(">= 8", ">= 12"))
    (noir / "attack.md").write_text('Shoot.\n\n```pycon\n>>> result("film-noir/attack", "6 6")\nTrue\n```\n')
    assert "Result: yes" in run("pulp", "attack", "--dice", "4 4")[1]
    assert "Result: no" in run("Film Noir", "attack", "--dice", "4 4")[1]
    assert run("check")[0] == 0
    configure(home, "")
    build(home)
    site = home / "site"
    published = json.loads((site / "rules.json").read_text("utf-8"))["rules"]
    assert [rule["address"] for rule in published] == ["film-noir/attack/", "pulp/attack/"]
    assert not (site / "gurps").exists() and not (site / "house").exists()
    assert "Pulp Heroes GM screen" in (site / "pulp/screen/index.html").read_text("utf-8")
    attack = (site / "pulp/attack/index.html").read_text("utf-8")
    assert 'title="How much you can take before you drop."' in attack and "Catalog(&#x27;rules&#x27;)" in attack
    assert [path for path in site.rglob("*.html") if "<1940>" in path.read_text("utf-8")] == []


def test_the_rules_folder_may_have_a_title_of_its_own(home):
    (home / "rules/game.toml").write_text('title = "Tuesday night"')
    assert Catalog("rules").games["house"].title == "Tuesday night"


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("", "it needs a title"),
        ("title = Pulp", "line 1"),
        ('titel = "Pulp"', "Did you mean title?"),
        ("title = 7", "title: '7' will not do. Give text in quotes."),
        ('title = "P"\ncolor = "red; x"', "color: give six hex digits"),
        ('title = "P"\n[slang]\ncar = "auto"', "slang.car: 'auto' will not do. Give a list"),
        ('title = "P"\n[topics]\ncars = { sets = ["2e"] }', "topics.cars: '2e' is not one of this game's sets"),
    ],
)
def test_a_mistake_in_a_games_file_names_it(text, message, pulp):
    (pulp / "game.toml").write_text(text)
    with pytest.raises(RulebookError, match=r"^rules/pulp/game\.toml: ") as refusal:
        Catalog("rules")
    assert message in str(refusal.value)


@pytest.mark.parametrize("name", ["GURPS", "check", "house", "manual"])
def test_a_game_cannot_take_a_name_that_is_in_use(name, pulp):
    pulp.rename(pulp.with_name(name))
    with pytest.raises(RulebookError, match=f"rules/{name}/game.toml: the name .* is taken"):
        Catalog("rules")


def test_a_rule_declared_twice_in_one_game_names_both_files(pulp):
    (pulp / "melee.py").write_text((pulp / "attack.py").read_text())
    with pytest.raises(RulebookError, match=r"attack\.py, line 4 and rules/pulp/melee\.py, line 4: attack is declared"):
        Catalog("rules").rules()
