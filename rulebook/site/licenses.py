"""The licenses of other people's software that a site carries, as one text file.

A text comes from the installed package where that has it. The rest are in `license-texts/`: Pyodide's package holds
none, and neither MkDocs nor the theme has those of the scripts that it bundles.
"""

import json
from collections.abc import Iterable, Iterator, Mapping
from importlib.metadata import Distribution, distribution, entry_points
from pathlib import Path
from textwrap import fill

from rulebook.browser.runtime import PYODIDE

LICENSES = "licenses.txt"
_TEXTS = Path(__file__).with_name("license-texts")
_UNCHANGED = "Unchanged."


def licenses(runtime: Mapping[str, tuple[str, bytes]]) -> bytes:
    """It starts with a byte-order mark, since many hosts name no encoding for plain text."""
    sections = [*(_runtime(runtime["pyodide-lock.json"][1]) if runtime else ()), *_pages()]
    return "\n\n".join(["This site carries the software below, each under its own license.", *sections]).encode(
        "utf-8-sig"
    )


def _runtime(lock: bytes) -> Iterator[str]:
    built = json.loads(lock)["info"]
    yield _section(
        f"Pyodide {PYODIDE.version}",
        f"https://github.com/pyodide/pyodide/tree/{PYODIDE.version}",
        "Unchanged, but for its python_stdlib.zip: see Python, below.",
        [_TEXTS / "pyodide.txt"],
    )
    yield _section(
        f"Python {built['python']}, with the libraries built into it",
        f"https://github.com/python/cpython/tree/v{built['python']}",
        "This is Pyodide's build, whose patches are in the cpython folder of its source. We packed the standard "
        "library again, with the modules that calculators import compiled to bytecode in place of their source.",
        [_TEXTS / "python.txt"],
    )
    source = "https://github.com/emscripten-core/emscripten"
    yield _section("Emscripten's runtime", source, "As built into Pyodide.", [_TEXTS / "emscripten.txt"])


def _pages() -> Iterator[str]:
    yield _section("Lunr", "https://github.com/olivernn/lunr.js", _UNCHANGED, [_TEXTS / "lunr.txt"])
    themes = [
        one.dist for one in entry_points(group="mkdocs.themes") if one.module == "material.templates" and one.dist
    ]
    for theme in themes:
        yield _installed(theme, "Its files are unchanged; we add styles, scripts and templates of our own.")
    bundled = "The scripts that the theme bundles"
    yield _section(bundled, "as for the theme", _UNCHANGED, [_TEXTS / "theme-scripts.txt"])
    yield _installed(distribution("mkdocstrings-python"), "Only its stylesheet is here, unchanged.")


def _installed(package: Distribution, changes: str) -> str:
    links = dict(link.split(", ", 1) for link in package.metadata.get_all("Project-URL", []))
    texts = [Path(file.locate()) for file in package.files or () if file.stem == "LICENSE"]
    texts.sort(key=lambda path: len(path.parts))  # Its own, and then those of its icons.
    return _section(f"{package.name} {package.version}", links.get("Source") or links["Repository"], changes, texts)


def _section(title: str, source: str, changes: str, texts: Iterable[Path]) -> str:
    head = f"{'=' * 80}\n{title}\nSource: {source}\n{fill(f'Changes: {changes}', 80)}\n{'=' * 80}"
    return "\n\n".join([head, *(path.read_text("utf-8") for path in texts)])
