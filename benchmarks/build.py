"""The build: with and without its examples, and with ten times the rules."""

import re
import shutil
import subprocess
import sys
from functools import partial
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
    """Add nine renamed copies of each page and module, as a table's own rules."""
    for copy in range(1, 10):
        for page in find_pages(Catalog()):
            code, text = read_text(page.path.with_suffix(".py")), read_text(page.path)
            for name, rule in page.rules.items():
                function, renamed = rule.function.__name__, f"{page.game.key}_{rule.function.__name__}_{copy}"
                code = code.replace(f"def {function}(", f"def {renamed}(") + f"\n{function} = {renamed}\n"
                text = text.replace(f'"{name}"', f'"house/{renamed}"')
            for ruling in page.rulings:
                code, text = (part.replace(f'"{ruling.key}"', f'"{ruling.key}-{copy}"') for part in (code, text))
            path = folder / "rules" / f"{page.game.key}_{page.path.stem}_{copy}.md"
            path.parent.mkdir(exist_ok=True)
            path.write_text(re.sub(r"\[([^]]+)\]\(\S+\.md\)", r"\1", text), "utf-8")
            path.with_suffix(".py").write_text(code, "utf-8")
    return folder


def main() -> None:
    with TemporaryDirectory() as scratch:
        bare, usual, large = (_copy(Path(scratch, name)) for name in ("bare", "usual", "large"))
        build(usual)  # Fills the runtime's cache.
        times = in_turns(3, *(partial(build, site) for site in (_without_examples(bare), usual, _tenfold(large))))
    ratios = ["", f"{times[1] / times[0]:.2f}×", f"{times[2] / times[1]:.1f}×"]
    names = ["without examples", "as published", "ten times the rules"]
    table(["Build", "Time", "Against the row above"], zip(names, times, ratios, strict=True))
