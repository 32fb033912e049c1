"""A table's site is an ordinary MkDocs site: what it sets is honored, or the build stops and names the file."""

import json
import re
from itertools import groupby

import pytest

from rulebook.cli.main import main
from rulebook.site.menu import MOST_UNPRUNED
from tests.conftest import build, configure, edit, mkdocs, write

THEME = """name: material
  custom_dir: overrides
  font: { text: Roboto, code: Roboto Mono }
  features: [navigation.expand]
  icon: { repo: material/git }
  palette: { primary: teal }
extra_css: [mine.css]
extra_javascript: [mine.js]
hooks: [hook.py]
docs_dir: notes
exclude_docs: |
  /rulings.md
  /reference.md
not_in_nav: /aside.md
validation: { anchors: ignore }
"""
FENCES = """
```pycon exec="on"
>>> print("ran", 6 * 7)
```

```pycon title="demo"
>>> 1 + 1
2
```

```python exec="on" source="tabbed-left" session="one"
print("tab", 6 * 8)
```
"""
ODD_NAMES = ["map #1", "why? 100%", "a%20b"]


@pytest.fixture(scope="module")
def custom(tmp_path_factory):
    """One site with many of a table's own settings."""
    home = tmp_path_factory.mktemp("custom")
    main(["init", str(home)])
    configure(home, "")
    edit(home / "mkdocs.yml", "name: material\n", THEME)
    edit(
        home / "mkdocs.yml", "markdown_extensions:", "markdown_extensions:\n  - pymdownx.highlight: { linenums: true }"
    )
    edit(home / "mkdocs.yml", "- search", "- search\n  - blog: { blog_dir: diary, archive: false }")
    files = {
        "notes/diary/index.md": "# Diary",
        "notes/diary/posts/one.md": "---\ndate: 2026-01-01\n---\n# First night",
        "overrides/main.html": '{% extends "base.html" %}{% block announce %}Game on Friday{% endblock %}',
        "overrides/partials/copyright.html": "Our own footer",
        "overrides/bare.html": "Bare {{ page.content }}",
        "hook.py": "def on_page_markdown(markdown, **_):\n    return markdown + '\\n\\nHooked.'",
        "rules/luck #2.md": "# Luck\n\nRoll again.",
        "notes/README.md": "# Welcome",
        "notes/rulings.md": "# Left out",
        "notes/aside.md": "---\nsearch: { exclude: true }\n---\n# Aside\n\n[Lost](README.md#nowhere)",
        "notes/handout.md": "---\ntemplate: bare.html\n---\n# Handout",
        "notes/lore/python.md": f"# Python\n{FENCES}",
        **{f"notes/{name}.md": "# Odd\n\n## Part\n\n[Up](#part)" for name in ODD_NAMES},
        **dict.fromkeys(["notes/mine.css", "notes/mine.js", "notes/dungeon.map"], "mine"),
    }
    write(home, files)
    (home / "notes/old.html").write_bytes("<p>Café</p>".encode("latin-1"))
    build(home)
    return home / "site"


def page(site, address=""):
    return (site / address / "index.html").read_text("utf-8")


def menu(site):
    nav = page(site).partition("md-nav--primary")[2].partition("md-sidebar--secondary")[0]
    return [title for title, _ in groupby(re.findall(r'md-ellipsis">\s*(.*?)\s*<', nav))]


def test_overrides_and_hooks_add_to_the_site(custom):
    html = page(custom, "house/luck-2")
    assert all(part in html for part in ("Game on Friday", "Our own footer", "Hooked.", "/main.js", "/search.js"))
    assert html.index("/games.css") < html.index("mine.css") and "mine.js" in html
    assert page(custom, "handout").startswith("Bare")


def test_theme_settings_are_merged_with_ours(custom):
    html = page(custom)
    features = json.loads(re.search(r'id="__config"[^>]*>(.*?)</script>', html, re.DOTALL)[1])["features"]
    assert {"navigation.expand", "navigation.instant"} <= set(features) and "navigation.prune" not in features
    assert '--md-text-font:"Roboto"' in html and 'data-md-color-primary="teal" data-md-color-accent="custom"' in html


def test_a_tables_files_are_published_as_it_asks(custom):
    assert "Welcome" in page(custom) and "rb-directory" in page(custom)
    assert [path.name for path in custom.rglob("*.map")] == ["dungeon.map"]
    assert all("Odd" in page(custom, name) for name in ODD_NAMES)
    assert "Left out" not in page(custom, "rulings") and not (custom / "reference").exists()
    assert "Aside" in page(custom, "aside") and "Aside" not in menu(custom)
    assert menu(custom)[-3:] == ["Lore", "Python", "Notices"]
    assert "Diary" in menu(custom) and "Posts" not in menu(custom) and "First night" in page(custom, "diary")
    index = (custom / "search/search_index.json").read_text("utf-8")
    assert "Handout" in index and "Aside" not in index


def test_markdown_exec_does_what_its_own_docs_say(custom):
    html = page(custom, "lore/python")
    assert all(part in html for part in ("ran 42", '<span class="filename">demo', "tab 48", "tabbed-set", "linenos"))


def test_check_runs_only_the_fences_that_markdown_exec_does_not(home, run):
    configure(home, "")
    edit(home / "mkdocs.yml", "plugins:", "docs_dir: notes\nplugins:")
    write(home, {"notes/python.md": FENCES})
    assert run("check")[0] == 0
    write(home, {"notes/python.md": FENCES.replace("\n2\n", "\n3\n")})
    status, out, _ = run("check")
    assert status == 1 and "notes/python.md, line 7" in out and " 1 failed" in out
    assert run("check", "--update")[0] == 0 and (home / "notes/python.md").read_text() == FENCES


def test_a_nav_places_the_pages_that_it_lists(home):
    configure(home, "")
    nav = "nav:\n  - Start: index.md\n  - Often: [Again: house/luck.md, rulings.md]\n  - Shop: https://example.org\n"
    edit(home / "mkdocs.yml", "plugins:", f"{nav}plugins:")
    edit(home / "mkdocs.yml", "name: material", "name: material\n  features: [navigation.expand]")
    write(home, {"rules/luck.md": "Roll again.", "rules/fate.md": "Do not."})
    build(home)
    assert menu(home / "site")[:8] == [
        *("Start", "Our table", "GM screen", "Fate"),
        *("Often", "Again", "Rulings and open points", "Shop"),
    ]


def stops(home):
    configure(home, "")
    passed, said = mkdocs(home)
    assert not passed and "Traceback" not in said
    return said


@pytest.mark.parametrize(
    "names",
    [
        "docs/rulings.md",
        "docs/Rulings/index.md",
        "docs/notices.md",
        "docs/rules.json",
        "docs/404.html",
        "docs/manifest.webmanifest",
        "docs/search",
        "rules/screen.md",
        "docs/house/luck.md rules/Luck.md",
        "docs/house/map.png rules/map.png",
    ],
)
def test_a_file_that_would_hide_another_is_named(names, home):
    write(home, dict.fromkeys(names.split(), "Mine."))
    assert re.search(f"{' and '.join(names.split())}: .* Rename", stops(home))


@pytest.mark.parametrize(
    ("old", "new", "message"),
    [
        ("name: material", "name: readthedocs", "need the theme material"),
        ("plugins:", "use_directory_urls: false\nplugins:", "use_directory_urls must be true"),
        ("plugins:", "exclude_docs: secret.md\nplugins:", "cannot leave out house/secret.md"),
        ("  - mkdocstrings\n", "", "need mkdocstrings"),
        ("[python, pycon]", "[python]", "need python and pycon"),
        ("- search", "- search: { lang: de }", "no lang setting"),
    ],
)
def test_a_setting_that_cannot_work_is_refused(old, new, message, home):
    write(home, {"rules/secret.md": "The butler did it."})
    edit(home / "mkdocs.yml", old, new)
    assert re.search(f"mkdocs.yml: .*{message}", stops(home))


def test_an_override_that_drops_our_scripts_is_named(home):
    edit(home / "mkdocs.yml", "name: material", "name: material\n  custom_dir: overrides")
    write(home, {"overrides/main.html": '{% extends "base.html" %}{% block scripts %}{% endblock %}'})
    assert re.search(r"overrides/main.html: .* scripts block.*super\(\)", stops(home))


def test_dead_links_are_still_found_on_a_page_with_an_odd_name(home):
    write(home, {"docs/map #1.md": '<a href="../gone/">Gone</a> <a href="#lost">Lost</a>'})
    said = stops(home)
    assert "map #1/index.html links to ../gone/, which does not exist" in said and "#lost, which has no such" in said


def test_a_big_sites_pages_do_not_each_carry_the_whole_menu(home):
    configure(home, "")
    write(home, {f"docs/lore/{n}.md": f"# Town {n}" for n in range(MOST_UNPRUNED)})
    build(home)
    assert "Town 7" not in page(home / "site") and "Town 7" in page(home / "site", "lore/0")
