import base64
import gzip
import json

import pytest

from rulebook.pages.private import is_private, without_comments
from tests.conftest import configure, mkdocs


@pytest.mark.parametrize(
    ("matter", "private"),
    [
        ("publish: false", True),
        ("tags: [a\nDG-Publish : 'False' # for now", True),
        ("draft: yes", True),
        ("publish: true\ndraft: false", False),
        ("title: 'draft: true'", False),
    ],
)
def test_front_matter_marks_a_note_as_private(matter, private):
    assert is_private(f"\n---\n{matter}\n---\nText") is private


@pytest.mark.parametrize(
    ("text", "shown"),
    [
        ("a %%b%% c %%d%%", "a  c "),
        ("a\n%%\n```\nb\n```\n%%\nc", "a\n\n\n\n\n\nc"),
        ("`%%` a\n```\n%% b\n```\n", "`%%` a\n```\n%% b\n```\n"),
        ("a %% b\nc", "a \n"),
    ],
)
def test_comments_go_and_code_stays(text, shown):
    assert without_comments(text) == shown


RULE = """\
from rulebook.engine import Ruling, Table, rule
from .{0} import N
{2}
@rule
def {1}(table: Table) -> int:
    return N
"""
EXAMPLE = '\n```pycon\n>>> result("house/{}")\n1\n```\n'
PRIVATE = "\ufeff---\r\npublish: false\r\n---\r\n"
FILES = {
    "rules/jams.md": "%%GHOUL ![](ghoul%20lair.svg)%% See [foes](foes.md). ![](map.svg)\n" + EXAMPLE.format("jams"),
    "rules/jams.py": RULE.format("shared", "jams", ""),
    "rules/shared.py": "N = 1",
    "rules/foes.md": f"{PRIVATE}# GHOUL\n\n![[map.svg]] ![[den/map.svg]]\n" + EXAMPLE.format("ghoul"),
    "rules/foes.py": RULE.format("den.shared", "ghoul", "A, B = Ruling('ghoul', '?', {1: 'Yes'}, ''), 'loot.json'"),
    "rules/den/shared.py": "import rulebook\nN = 1  # GHOUL",
    "rules/loot.json": '"GHOUL"',
    "rules/script.py": "# GHOUL",
    "rules/.trash/old.md": "GHOUL ![[old.svg]]",
    "rules/next/game.toml": "title = 'GHOUL'\n[slang]\nghoul = ['mayor']",
    "rules/next/plans.md": "---\ndraft: true\n---\nGHOUL",
    "docs/plans.md": f"{PRIVATE}GHOUL ![](plans.svg)",
    "docs/about.md": "# About\n\nWe meet on Tuesdays. %%GHOUL",
    "rules/map.svg": "<svg/>",
    **dict.fromkeys(["rules/ghoul lair.svg", "rules/den/map.svg", "rules/old.svg", "docs/plans.svg"], "GHOUL"),
}


def test_nothing_private_reaches_the_site_and_the_build_lists_it(home):
    for name, text in FILES.items():
        (home / name).parent.mkdir(exist_ok=True)
        (home / name).write_text(text, "utf-8", newline="")
    configure(home, "", calculators=True)
    built, said = mkdocs(home)
    assert built, said
    site = {str(path.relative_to(home)): path.read_bytes() for path in (home / "site").rglob("*") if path.is_file()}
    bundle = json.loads(gzip.decompress(next(site[name] for name in site if name.endswith(".bin"))))
    site |= {name: base64.b64decode(content) for name, content in bundle.items()}
    assert [name for name, content in site.items() if b"ghoul" in (name.encode() + content).lower()] == []
    assert {"site/house/map.svg", "rules/jams.py", "rules/shared.py"} <= site.keys()
    assert b"See foes." in site["site/house/jams/index.html"]
    for line in ("rules/foes.md: it is marked", "of rules/jams.md: 1 comment", "den/map.svg", "line 3 hides all"):
        assert line in said
