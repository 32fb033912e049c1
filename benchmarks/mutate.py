"""Changes each page's code, and then its words, and counts the changes that its check lets through."""

import signal
import sys
from collections.abc import Sequence
from importlib.machinery import SourceFileLoader
from io import StringIO
from multiprocessing import Pool
from pathlib import Path
from types import CodeType
from typing import Any, NamedTuple

from benchmarks.mutants import Mutant, code_mutants, prose_mutants, typed_numbers
from rulebook import Catalog, RulebookError
from rulebook.library import files
from rulebook.library.home import Home
from rulebook.pages.article import Article
from rulebook.pages.checks import check_page
from rulebook.pages.page import find_pages
from rulebook.pages.update import updated

ENOUGH = 0.9
PATIENCE = 60


class Trial(NamedTuple):
    """Whether the check failed, whether it passed once the outputs were pasted in, and what a reader was then told."""

    failed: bool
    mended: bool = False
    words: str = ""


def trial(mutant: Mutant) -> Trial:
    """Runs in a process of its own, which sees the changed text in place of the file."""
    seen = {mutant.path: mutant.text}
    _pretend(mutant, seen)
    Catalog().forget()
    try:
        home = Home(Path(__file__).parent)
        page = next(page for page in find_pages(home.catalog) if page.source == mutant.page)
        report = check_page(page, home)
        if report.faults:
            seen[page.path] = updated(files.read_text(page.path).encode(), report.outcomes).decode()
            if check_page(page, home).faults:
                return Trial(failed=True)
        return Trial(bool(report.faults), True, _words(Article(page, home)))
    except (RulebookError, TimeoutError):
        return Trial(failed=True)


def _pretend(mutant: Mutant, seen: dict[Path, str]) -> None:
    usual = SourceFileLoader.get_code

    def get_code(loader: Any, name: str) -> CodeType | None:
        return compile(mutant.text, loader.path, "exec") if Path(loader.path) == mutant.path else usual(loader, name)

    def opened(path: str, encoding: str) -> StringIO:
        return StringIO(seen.get(Path(path)) or Path(path).read_text(encoding))

    def give_up(*_: object) -> None:
        raise TimeoutError

    setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010
    vars(files)["open"] = opened
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(PATIENCE)


def _words(article: Article) -> str:
    rules = [(rule.summary, rule.labels, rule.dice_order) for rule in article.page.rules.values()]
    rulings = [(ruling.question, ruling.choices, ruling.reason) for ruling in article.page.rulings]
    return str([article.lead, article.prose, rules, rulings])


def tell(fault: str, found: Sequence[Mutant], among: int) -> None:
    print(*(f"  {mutant.where}\n" for mutant in found), f"{fault}: {len(found)} of {among}\n", sep="")


def main() -> None:
    wanted = sys.argv[1:] or [""]
    pages = {one.source: one for one in find_pages(Catalog()) if one.module and any(w in one.source for w in wanted)}
    unchanged = [Mutant(source, page.path, files.read_text(page.path), source) for source, page in pages.items()]
    code = [mutant for page in pages.values() for mutant in code_mutants(page)]
    prose = [mutant for page in pages.values() for mutant in prose_mutants(page)]
    with Pool(maxtasksperchild=1) as pool:
        before = dict(zip(pages, pool.map(trial, unchanged, chunksize=1), strict=True))
        if not pages or any(one.failed for one in before.values()):
            sys.exit("No page has that name, or one fails with no change made.")
        tried = dict(zip(code + prose, pool.map(trial, code + prose, chunksize=1), strict=True))

    missed = [one for one in code if not tried[one].failed]
    pasted = [one for one in code if tried[one].failed and tried[one].mended]
    stale = [one for one in pasted if one.was in typed_numbers(pages[one.page])]
    # A constant that only the words use looks tied to the code, and is not.
    reworded = [one for one in code if tried[one].mended and tried[one].words != before[one.page].words]
    unnoticed = [one for one in prose + reworded if not tried[one].failed]
    tell("Code changed, and no example noticed", missed, len(code))
    tell("Code changed, and prose left stale", stale, len(pasted))
    tell("Prose changed, and nothing failed", unnoticed, len(prose + reworded))
    sys.exit(bool(stale or unnoticed) or len(missed) > (1 - ENOUGH) * len(code))


if __name__ == "__main__":
    main()
