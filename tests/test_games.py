import json
import re
from html import unescape
from itertools import product

import pytest

from rulebook import Catalog, RulebookError
from rulebook.browser.runtime import ASSETS
from rulebook.library.games import Game
from rulebook.site.colors import stylesheet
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


def test_a_games_words_stay_text_and_its_notice_is_the_only_one(pulp, home):
    odd = '<i>*{}*: "[a]" & C#'
    (pulp / "game.toml").write_text(
        f"title = '{odd.format('Game')}'\nnotice = 'Pulp is *ours*.'\n"
        f"sets = {{ a = '{odd.format('Set')}', b = 'B' }}\n"
        f"topics.chases = {{ title = '{odd.format('Topic')}', sets = ['a'] }}"
    )
    (pulp / "chases").mkdir()
    (pulp / "chases/cars.md").write_text('# Cars_1\n\nFast.\n\n!!! open "Boats"\n    Not said.\n')
    configure(home, "")
    build(home)
    texts = {
        name: (home / "site" / name / "index.html").read_text("utf-8")
        for name in ("", "pulp/screen", "pulp/chases/cars", "rulings", "notices")
    }
    for name, html in texts.items():
        # Wherever one of the names shows, it shows whole.
        shown = re.findall(r".{0,4}(?:Game|Set|Topic)\W[^\n]{0,12}", unescape(re.sub("<[^>]*>", "\n", html)))
        assert shown and set(shown) <= {
            odd.format(word) + end for word in ("Game", "Set", "Topic") for end in ("", " ")
        }
        assert "<i>" not in html and "Cars\\_1" not in html, name
        assert "Pulp is <em>ours</em>." in html.partition("<footer")[2]
    assert texts["notices"].count("Pulp is <em>ours</em>.") == 2
    texts["rules.md"] = (home / "site/rules.md").read_text("utf-8")
    assert "Pulp is *ours*." in texts["rules.md"] and "## &lt;i&gt;" in texts["rules.md"]
    assert not re.search("(?i)gurps|deadlands|trademark|unofficial|other tables", "".join(texts.values()))


def test_each_packaged_games_notice_is_published(site):
    for name in ("index.html", "notices/index.html", "rules.md"):
        text = (site / name).read_text("utf-8")
        assert "trademark of Steve Jackson Games" in text and "trademarks of Pinnacle" in text
    assert "belong to the GMs who wrote them" in text


def test_the_starter_lists_every_set(home):
    assert "sets: [gurps-4e, gurps-3e, deadlands" in (home / "mkdocs.yml").read_text()


def test_any_color_is_readable_in_both_themes():
    def luminance(color):
        parts = [int(color[n : n + 2], 16) / 255 for n in (1, 3, 5)]
        linear = [part / 12.92 if part <= 0.04045 else ((part + 0.055) / 1.055) ** 2.4 for part in parts]
        return 0.05 + sum(weight * part for weight, part in zip((0.2126, 0.7152, 0.0722), linear, strict=True))

    def accents(color):
        return re.findall(r"--accent: (#\w+)", stylesheet([Game("pulp", None, True, "Pulp", color=color)]))

    grounds = re.findall(r"--(?:paper|card|tint): (#\w{6});\n", (ASSETS / "theme.css").read_text("utf-8"))
    for parts in product(["00", "55", "AA", "ff"], repeat=3):
        light, dark = accents("#" + "".join(parts))
        assert min(luminance(ground) / luminance(light) for ground in grounds[:3]) >= 4.5
        assert min(luminance(dark) / luminance(ground) for ground in grounds[3:]) >= 4.5
    assert accents("#14606b")[0] == "#14606b"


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
        ('title = "P"\n[topics]\ncarz = {}', "topics: 'carz' is not a folder of this game. Did you mean cars?"),
        ('title = "P"\n[topics]\ncars = { sets = ["2e"] }', "topics.cars: '2e' is not one of this game's sets"),
    ],
)
def test_a_mistake_in_a_games_file_names_it(text, message, pulp):
    (pulp / "cars").mkdir()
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


def test_commands_follow_the_table_from_inside_its_rules(pulp, home, run, monkeypatch):
    (home / "rulings.toml").write_text("running-penalty = -6")
    monkeypatch.chdir(pulp)
    assert "running: −6" in run("deadlands", "movement", "--pace", 8, "--yards", 12)[1]
    assert run("check", "attack.py")[1].endswith("1 example run, 0 failed.\n")


@pytest.mark.parametrize(
    ("file", "old", "new", "message"),
    [
        (
            "attack.py",
            "from rulebook",
            "import yaml\nfrom rulebook",
            "attack.py, line 1: players' browsers have no yaml",
        ),
        ("attack.py", "table: Table, ", "", "attack.py, line 4: its first parameter must be `table: Table`"),
        ("attack.py", "@rule", "", "see that it has `@rule` above it"),
        ("attack.md", "2d6 and", "#!value DICE and", "rules/pulp/attack.md, line 3: #!value DICE would be published"),
        ("attack.md", "2d6 and", "`#value DICE` and", "line 3: `#value DICE` would be published"),
    ],
)
def test_check_names_an_ordinary_mistake(file, old, new, message, pulp, home, run):
    configure(home, "", calculators=True)
    (pulp / file).write_text((pulp / file).read_text().replace(old, new, 1))
    Catalog("rules").games["house"].shelf.forget()
    status, *said = run("check", *[] if "yaml" in new else [pulp])
    assert status and message in "".join(said)
