"""Holds a page against its code, for `rulebook check` and for pytest."""

from collections.abc import Iterator, Mapping
from pathlib import Path
from typing import NamedTuple

from rulebook.engine import RulebookError
from rulebook.engine.errors import place
from rulebook.library.audit import audit
from rulebook.library.files import read_text
from rulebook.library.games import Game
from rulebook.library.home import Home
from rulebook.library.shelf import GAME_FILE
from rulebook.pages.article import Article
from rulebook.pages.examples import find_examples, plain_doctests
from rulebook.pages.names import glossary
from rulebook.pages.numbers import Typed, typed_in_glossary, typed_in_page
from rulebook.pages.page import Page
from rulebook.pages.running import Outcome, run_examples
from rulebook.pages.toolkit import Toolkit


class Report(NamedTuple):
    """What was found in one file: the examples that were run, other faults, and what is only listed or noted."""

    name: str
    outcomes: list[Outcome]
    problems: list[str]
    listed: list[str]
    notes: list[str]

    @property
    def faults(self) -> list[str]:
        return [failure.report(self.name) for one in self.outcomes for failure in one.failures] + self.problems


def check_page(page: Page, home: Home, every_ruling: bool = False) -> Report:
    """Packaged pages are written for the default rulings, and a table's own for its own."""
    rulings = home.rulings if page.game.own else {}
    report = Report(page.place, [], [], [], [])
    try:
        article = Article(page, home, rulings)
        report.outcomes.extend(article.outcomes)
        report.outcomes.extend(_hidden(article))
        if every_ruling and not report.faults:
            report.problems.extend(_at_other_tables(article))
        report.notes.extend(audit_odds(article))
        _add_numbers(report, typed_in_page(page), page.game)
    except RulebookError as error:
        report.problems.append(str(error))
    return report


def audit_odds(article: Article) -> list[str]:
    """Hold a table's own rules against seeded rolls; the packaged ones have tests. Gives what was too large to hold."""
    answers, notes = [answer for outcome in article.outcomes for answer in outcome.answers], []
    for name in article.page.rules if article.game.own else ():
        examples = [answer.as_dict()["inputs"] for answer in answers if answer.rule == name]
        notes += audit(article.home.catalog, name, examples, article.rulings)
    return notes


def check_glossary(game: Game, home: Home) -> Report:
    report = Report(place(f"{game.shelf.folder}/{GAME_FILE}"), [], [], [], [])
    try:
        glossary(game, home.rulings)
    except RulebookError as error:
        report.problems.append(str(error))
    _add_numbers(report, typed_in_glossary(game), game)
    return report


def check_document(path: Path, name: str, home: Home) -> Report:
    """A page that is not a rule's has only examples to check."""
    try:
        examples = find_examples(plain_doctests(read_text(path)), name)
        return Report(name, run_examples(examples, Toolkit(home.catalog, home.rulings).names())[0], [], [], [])
    except RulebookError as error:
        return Report(name, [], [str(error)], [], [])


def _hidden(article: Article) -> Iterator[Outcome]:
    """Each part that an `#!if` hides is read and run under the ruling that shows it."""
    for stretch in article.stretches:
        if stretch not in article.shown:
            ours = {key: article.rulings.get(key, article.home.catalog.ruling(key).default) for key in stretch.when}
            other = _under(article, {key: some[0] for key, some in stretch.when.items() if ours[key] not in some})
            yield from (one for one in other.outcomes if stretch.start <= one.example.start < stretch.end)


def _at_other_tables(article: Article) -> Iterator[str]:
    """Under each choice of each ruling that it uses, the page must run, and its first example follow that choice."""
    for key in sorted(article.used):
        for choice in article.home.catalog.ruling(key).choices:
            other, name = _under(article, {key: choice}), f"With {key} = {choice}, {article.page.place}"
            yield from (failure.report(name) for one in other.outcomes for failure in one.failures if failure.raised)
            first = next((answer for one in other.outcomes for answer in one.answers), None)
            if first and key in first.differs:
                yield f"{name}: its first example does not follow the table. Leave `rulings` out of it."


def _under(article: Article, rulings: Mapping[str, object]) -> Article:
    return Article(article.page, article.home, {**article.rulings, **rulings})


def _add_numbers(report: Report, typed: list[Typed], game: Game) -> None:
    lines: dict[str, list[str]] = {}
    for number in typed:
        if not number.aside:
            lines.setdefault(place(str(number.path), number.line), []).append(number.text)
    found = [f"{where}: {', '.join(numbers)}" for where, numbers in lines.items()]
    if game.own:
        report.listed.extend(found)
    elif found:
        advice = "Take each of these numbers from the code with `#!value`, or mark it as no part of the rule:"
        report.problems.append("\n  ".join([advice, *found]))
