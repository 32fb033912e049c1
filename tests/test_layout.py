"""The layout that docs/manual/code.md describes."""

import ast
import re
from graphlib import TopologicalSorter

import pytest

from rulebook import Catalog
from tests.conftest import ROOT

PACKAGE = ROOT / "rulebook"
GAMES = Catalog().games
MAY_IMPORT = {
    "engine": "",
    **dict.fromkeys(GAMES, "engine"),
    "formats": "engine",
    "library": "engine formats",
    "pages": "engine formats library",
    "browser": "engine formats library",
    "site": "engine formats library pages browser",
    "cli": "engine formats library pages browser site",
}
MODULES = {
    ".".join(path.relative_to(ROOT).with_suffix("").parts).removesuffix(".__init__"): path
    for path in PACKAGE.rglob("*.py")
}


def imports_of(module):
    """Every import, including those inside functions and those only for types."""
    for node in ast.walk(ast.parse(MODULES[module].read_text("utf-8"))):
        if isinstance(node, ast.Import):
            yield from (alias.name for alias in node.names)
        elif isinstance(node, ast.ImportFrom):
            assert not node.level, f"{module} has a relative import"
            inner = (f"{node.module}.{alias.name}" for alias in node.names)
            yield from (name if name in MODULES else node.module for name in inner)


def room(module):
    return module.split(".")[1] if "." in module else "library"  # The package itself is the library's door.


def test_every_module_has_a_room_and_imports_point_one_way():
    for module in MODULES:
        imported = set(imports_of(module))
        assert {room(name) for name in imported & MODULES.keys()} <= {room(module), *MAY_IMPORT[room(module)].split()}
        assert room(module) == "site" or not [name for name in imported if name.startswith("mkdocs")], module


def test_no_modules_import_each_other_in_a_circle():
    order = TopologicalSorter({module: set(imports_of(module)) & MODULES.keys() for module in MODULES})
    assert set(order.static_order()) == MODULES.keys()


@pytest.mark.parametrize("game", [game for game in GAMES.values() if game.notice], ids=lambda game: game.key)
def test_nothing_outside_a_games_folder_names_it(game):
    files = [path for path in PACKAGE.rglob("*.*") if path.suffix not in (".pyc", ".png")]
    outside = [path for path in files if path.relative_to(PACKAGE).parts[0] not in GAMES]
    assert [path.name for path in outside if re.search(game.key, path.read_text("utf-8"), re.IGNORECASE)] == []
