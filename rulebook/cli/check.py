"""`rulebook check`: hold every page against its code, try the build, and list what a table's rulings change."""

from collections.abc import Callable, Iterator
from difflib import ndiff
from functools import partial
from pathlib import Path

import rulebook
from rulebook.engine import RulebookError, fill
from rulebook.engine.typed import choose
from rulebook.library.home import CONFIG, Home, find_table
from rulebook.library.shelf import GAME_FILE
from rulebook.pages.article import Article
from rulebook.pages.checks import Report, check_document, check_glossary, check_page
from rulebook.pages.page import Page, find_pages
from rulebook.pages.update import update
from rulebook.site.rehearsal import build_faults, docs_folder

PACKAGE = Path(rulebook.__file__).resolve().parent


def check_command(words: list[str]) -> int:
    options = [choose(f"--{word.lstrip('-–—')}", ["--update"], "an option") for word in words if _is_option(word)]
    only = [Path(word).resolve() for word in words if not _is_option(word)]
    home = Home(find_table(Path.cwd().resolve()))
    pages = find_pages(home.catalog)
    beside = {Path(str(page.module.__file__)).resolve(): page.path.resolve() for page in pages if page.module}
    only = [beside.get(path, path) for path in only]
    pages = [page for page in pages if _among(page.path, only)]
    checks = {path: check for path, check in _checks(home, pages).items() if _among(path, only)}
    if missing := [one for one in only if not any(_among(path, [one]) for path in checks)]:
        raise RulebookError("it is not a page of this table, or a folder of them.", str(missing[0]))

    reports = {path: check() for path, check in checks.items()}
    if options:
        changed = [path for path, report in reports.items() if _is_ours(path, home) and _update(path, report)]
        reports |= {path: checks[path]() for path in changed}
        print(fill("{:page|pages} updated.\n", len(changed)))
    if listed := [line for report in reports.values() for line in report.listed]:
        print("These numbers are typed, so they will not follow your code:", *listed, sep="\n  ", end="\n\n")
    for note in (note for report in reports.values() for note in report.notes):
        print(note, end="\n\n")
    faults = [fault for report in reports.values() for fault in report.faults]
    if home.rulings and not faults:
        changes = [change for page in pages for change in _changes(page, home)]
        print(fill("Your rulings change {:answer|answers}.", len(changes)), *changes, sep="\n\n", end="\n\n")
    if faults or only or not (home.folder / CONFIG).exists():
        why = "" if faults or only else f", since there is no {CONFIG}"
        print(f"The build was not tried{why}, so links are unchecked.\n")
    else:
        faults = build_faults(home.folder)
    count = sum(len(report.outcomes) for report in reports.values())
    print(*faults, fill("{:example|examples} run, {} failed.", count, len(faults)), sep="\n\n")
    return 1 if faults or not (count or only) else 0


def _checks(home: Home, pages: list[Page]) -> dict[Path, Callable[[], Report]]:
    """How to check each file."""
    checks: dict[Path, Callable[[], Report]] = {}
    for page in pages:
        checks[page.path] = partial(check_page, page, home, not page.game.own and _is_ours(page.path, home))
    for game in home.catalog.games.values():
        checks[Path(game.shelf.folder, GAME_FILE)] = partial(check_glossary, game, home)
    for path in sorted(docs_folder(home.folder).rglob("*.md")):
        checks[path] = partial(check_document, path, path.relative_to(home.folder).as_posix(), home)
    return checks


def _is_option(word: str) -> bool:
    return word.startswith(("-", "–", "—"))


def _among(path: Path, only: list[Path]) -> bool:
    return not only or any(path.resolve().is_relative_to(one) for one in only)


def _is_ours(path: Path, home: Home) -> bool:
    """Packaged pages are a folder's own only in the project itself, and not in an environment inside a table."""
    return PACKAGE.parent == home.folder or not path.resolve().is_relative_to(PACKAGE)


def _update(path: Path, report: Report) -> bool:
    mended = update(path, report.outcomes)
    for one in mended:
        print(f"Updated {report.name}, line {one.line}", *_difference(one.expected, one.actual), sep="\n  ", end="\n\n")
    return bool(mended)


def _changes(page: Page, home: Home) -> Iterator[str]:
    usual = {one.example: one.output for one in Article(page, home, {}).outcomes}
    for after in Article(page, home).outcomes:
        if lines := _difference(usual.get(after.example, ""), after.output):
            title = after.output.partition("\n")[0]
            yield "\n  ".join([f"{page.place}, line {after.example.line}: {title}", *lines])


def _difference(old: str, new: str) -> list[str]:
    return [line for line in ndiff(old.splitlines(), new.splitlines()) if line[0] in "+-"]
