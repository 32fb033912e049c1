"""`rulebook check`: run every published example, and list the answers that a table's rulings change."""

from collections.abc import Iterator
from difflib import ndiff
from pathlib import Path

from rulebook.engine import RulebookError, fill
from rulebook.library.answer import Answer
from rulebook.library.files import read_text
from rulebook.library.home import Home
from rulebook.pages.examples import Outcome, find_examples, run_examples
from rulebook.pages.page import Page, find_pages


def check_command(home: Home, words: list[str]) -> int:
    if words:
        raise RulebookError("check takes no arguments. Run it in the folder that holds mkdocs.yml.")
    pages = find_pages(home.catalog)
    documents: dict[Path, Page | None] = {page.path: page for page in pages}
    documents |= dict.fromkeys(sorted((home.folder / "docs").rglob("*.md")))
    count, faults, changes = 0, [], []
    for path, page in documents.items():
        name = path.relative_to(home.folder) if path.is_relative_to(home.folder) else page and page.source
        examples = find_examples(read_text(path), name)
        if page and page.rules and not examples:
            faults.append(f"{name} has a rule but no example, so nothing checks it.")
        # Packaged pages were written for the default rulings, and a table's own for its own.
        packaged = page is not None and not page.game.own
        outcomes, _ = run_examples(examples, home.catalog, {} if packaged else home.rulings)
        count += len(outcomes)
        faults += [failure.report(name) for outcome in outcomes for failure in outcome.failures]
        if page and home.rulings:
            other, _ = run_examples(examples, home.catalog, home.rulings if packaged else {})
            usual, ours = (outcomes, other) if packaged else (other, outcomes)
            changes += [f"{name}, {change}" for change in _changes(home, usual, ours)]
    if home.rulings:
        print(fill("Your rulings change {:answer|answers}.", len(changes)), *changes, sep="\n\n", end="\n\n")
    print(*faults, fill("{:example|examples} run, {} failed.", count, len(faults)), sep="\n\n")
    return 1 if faults or not count else 0


def _changes(home: Home, usual: list[Outcome], ours: list[Outcome]) -> Iterator[str]:
    for before, after in zip(usual, ours, strict=True):
        pairs = [(before.output, after.output)]
        # A worked example names its rulings, so it stays as it is on the page. Ask it again by ours.
        pairs += [_asked_again(home, one) for one in before.printed if isinstance(one, Answer)]
        for old, new in pairs:
            if lines := [line for line in ndiff(old.splitlines(), new.splitlines()) if line[0] in "+-"]:
                yield "\n  ".join([f"line {before.example.line}: {old.splitlines()[0] if old else ''}", *lines])
                break


def _asked_again(home: Home, answer: Answer) -> tuple[str, str]:
    how = {"odds": answer.field} if answer.field else {"dice": answer.dice}
    try:
        again = home.catalog.ask(answer.rule, answer.inputs, rulings={**answer.rulings, **home.rulings}, **how)
    except RulebookError:
        return answer.post().title, "It takes other dice under your rulings."
    return str(answer), str(again)
