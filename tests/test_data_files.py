"""Which of a GM's files go to browsers with his rules."""

import pytest

from rulebook import RulebookError
from rulebook.browser.data import MOST_MEGABYTES, needed_files

FILES = [
    *"loot.json loot.md secrets.json notes.txt map.png .env .obsidian/app.json npc_orc.csv plot.csv".split(),
    *"tables/orc.json tables/elf.txt tables/about.md tables/.old.json tables/deep/imp.json pulp/cars.toml".split(),
    "100% [sic] é.txt",
]


@pytest.fixture
def rules(tmp_path):
    for name in FILES:
        (tmp_path / "rules" / name).parent.mkdir(parents=True, exist_ok=True)
        (tmp_path / "rules" / name).write_text("{}")
    return tmp_path / "rules"


def published(rules, code, module="loot.py"):
    (rules / module).write_text(f"import rulebook\nHERE = Path(__file__).parent\n{code}", "utf-8")
    modules = [path for path in rules.rglob("*.py") if "rulebook" in path.read_text()]
    return {name for name in needed_files(rules, modules) if not name.endswith((".py", "game.toml"))}


@pytest.mark.parametrize(
    ("code", "files"),
    [
        ('"""See notes.txt."""\ntable.say(f"{n} tables.", "tables", f"{n}d", a / b, "{}", ", ".join(x), "-" + y)', ""),
        ('HERE / "loot.json"', "loot.json"),
        ('def load(name): return HERE / name\nload("loot.json")', "loot.json"),
        ('open("rules/loot.json")', "loot.json"),
        ('open(os.path.dirname(__file__) + "/loot.json")', "loot.json"),
        ('Path(__file__).with_name("loot.json").read_text()', "loot.json"),
        ('Path(__file__).with_suffix(".json")', "loot.json"),
        ('Path(__file__).resolve().with_suffix(".json")', "loot.json"),
        ('HERE / ".env", HERE / "loot.md"', ".env loot.md"),
        ('HERE / f"npc_{kind}.csv"', "npc_orc.csv"),
        ('HERE / ("npc_%s.csv" % kind)', "npc_orc.csv"),
        ('HERE / "npc_{}.csv".format(kind)', "npc_orc.csv"),
        ('HERE / "tables" / f"{kind}.json"', "tables/orc.json"),
        ('(HERE / "tables" / kind).with_suffix(".json")', "tables/orc.json"),
        ('TABLES: Path = HERE / "tables"\nEND = ".json"\nTABLES / (kind + END)', "tables/orc.json"),
        ('os.path.join(os.path.dirname(__file__), "tables", kind + ".json")', "tables/orc.json"),
        ('HERE.glob("*.csv")', "npc_orc.csv plot.csv"),
        ('glob.glob(f"{HERE}/tables/*.json")', "tables/orc.json"),
        ('(HERE / "tables").rglob("*.json")', "tables/orc.json tables/deep/imp.json"),
        ('(HERE / "tables").iterdir()', "tables/orc.json tables/elf.txt"),
        ('os.listdir(HERE / "tables")', "tables/orc.json tables/elf.txt"),
    ],
)
def test_the_files_that_a_rule_spells_are_published_and_no_others(code, files, rules):
    assert published(rules, code) == set(files.split())


def test_a_name_may_look_like_a_pattern(rules):
    assert published(rules, 'HERE / "100% [sic] é.txt"') == {"100% [sic] é.txt"}


def test_a_game_reads_from_its_own_folder_and_from_above(rules):
    code = 'HERE.glob("*.toml"), HERE / "../loot.json"'
    assert published(rules, code, "pulp/chase.py") == {"pulp/cars.toml", "loot.json"}


def test_helpers_and_indexes_count_and_other_scripts_do_not(rules):
    (rules / "_helpers.py").write_text('open("loot.json")')
    (rules / "handouts.py").write_text('open("secrets.json")')
    (rules / "loot.json").write_text('{"more": "tables/elf.txt", "picture": "map.png", "and": "my-notes.txt"}')
    assert published(rules, "from ._helpers import load") == {"loot.json", "tables/elf.txt"}


def test_too_much_data_is_refused_by_name(rules):
    (rules / "plot.csv").write_bytes(bytes(MOST_MEGABYTES * 1_000_000))
    assert published(rules, 'HERE / "plot.csv"') == {"plot.csv"}
    with pytest.raises(RulebookError, match=r"rules/plot\.csv.*10 MB"):
        published(rules, 'HERE.glob("*.csv")')
