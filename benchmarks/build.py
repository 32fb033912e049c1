"""The build: with and without its examples, and with ten times the rules."""

import re
import shutil
import subprocess
import sys
from functools import partial
from itertools import product
from pathlib import Path
from tempfile import TemporaryDirectory

from benchmarks.report import in_turns, table
from rulebook import Catalog
from rulebook.library.files import read_text
from rulebook.pages.examples import find_examples
from rulebook.pages.page import find_pages


def build(folder: Path, *options: object) -> None:
    command = [sys.executable, "-m", "mkdocs", "build", "--strict", *map(str, options)]
    if (done := subprocess.run(command, cwd=folder, capture_output=True, text=True)).returncode:
        sys.exit(done.stderr)


def _copy(folder: Path) -> Path:
    for name in ("rulebook", "docs"):
        shutil.copytree(name, folder / name)
    shutil.copy("mkdocs.yml", folder)
    return folder


def _without_examples(folder: Path) -> Path:
    for path in (folder / "rulebook").glob("*/*/*.md"):
        text = read_text(path)
        if examples := find_examples(text):
            for example in reversed(examples):
                text = text[: example.start] + text[example.end :]
            # A page must have one, so each keeps one that does nothing.
            path.write_text(re.sub("`#!value [^`]+`", "", text) + "\n```pycon\n>>> pass\n```\n", "utf-8")
    return folder


def _tenfold(folder: Path) -> Path:
    """Add nine copies of each game, as a table's own. Their odds are then held against rolls, too."""
    for copy, page in product(range(1, 10), find_pages(Catalog())):
        game, name = page.game, f"{page.game.key}{copy}"
        if not (home := folder / "rules" / name).exists():
            shutil.copytree(game.shelf.folder, home, ignore=shutil.ignore_patterns("__*"))
        path = home / page.path.relative_to(game.shelf.folder)
        text = re.sub(r"\]\(#.*?\)", "](#top)", read_text(path).replace(f'"{game.key}/', f'"{name}/'))
        path.write_text(text, "utf-8")
        # A ruling can be declared only once, so the copy takes the packaged one.
        rulings = [key for key, thing in vars(page.module).items() if any(thing is one for one in page.rulings)]
        with path.with_suffix(".py").open("a", encoding="utf-8") as module:
            module.writelines(f"from {page.rulings[0].home} import {key}\n" for key in rulings)
    return folder


def main() -> None:
    with TemporaryDirectory() as scratch:
        bare, usual, large = (_copy(Path(scratch, name)) for name in ("bare", "usual", "large"))
        build(usual)  # Fills the runtime's cache.
        times = in_turns(3, partial(build, _without_examples(bare)), partial(build, usual))
        times += in_turns(1, partial(build, _tenfold(large)))
    ratios = ["", f"{times[1] / times[0]:.2f}×", f"{times[2] / times[1]:.1f}×"]
    names = ["without examples", "as published", "ten times the rules"]
    table(["Build", "Time", "Against the row above"], zip(names, times, ratios, strict=True))
