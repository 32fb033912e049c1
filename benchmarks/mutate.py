"""Changes each number and comparison in each rule module, one at a time, and runs only that page's examples."""

import ast
import signal
import sys
from collections.abc import Iterator
from importlib.machinery import SourceFileLoader
from multiprocessing import Pool
from types import CodeType
from typing import Any, NamedTuple

from rulebook import Catalog
from rulebook.library.files import read_text
from rulebook.pages.examples import find_examples, run_examples
from rulebook.pages.page import Page, find_pages

ENOUGH = 0.9
PATIENCE = 30
# Each comparison becomes its nearest neighbor, which is the hardest change to notice.
NEIGHBORS: dict[type, type] = {
    ast.Lt: ast.LtE,
    ast.Gt: ast.GtE,
    ast.Eq: ast.NotEq,
    ast.Is: ast.IsNot,
    ast.In: ast.NotIn,
}
NEIGHBORS |= {new: old for old, new in NEIGHBORS.items()}


class Mutant(NamedTuple):
    module: str
    page: str
    source: str
    where: str


def mutants(page: Page) -> Iterator[Mutant]:
    path = page.path.with_suffix(".py")
    tree = ast.parse(read_text(path))
    for node in ast.walk(tree):
        for change in _changes(node):
            where = f"{page.source[:-3]}.py:{getattr(node, 'lineno', 0)}: {change}"
            yield Mutant(str(path), read_text(page.path), ast.unparse(tree), where)


def _changes(node: ast.AST) -> Iterator[str]:
    """Make each change in place, describe it, and undo it."""
    if isinstance(node, ast.Constant) and type(number := node.value) in (int, float):
        assert isinstance(number, int | float)
        for node.value in (number + 1, number - 1):
            yield f"{number} to {node.value!r}"
        node.value = number
    elif isinstance(node, ast.Compare):
        for place, old in enumerate(node.ops):
            node.ops[place] = NEIGHBORS[type(old)]()
            yield ast.unparse(node)
            node.ops[place] = old


def caught(mutant: Mutant) -> bool:
    """Runs in a process of its own, in which the module is loaded from the changed source."""
    usual = SourceFileLoader.get_code

    def get_code(loader: Any, name: str) -> CodeType | None:
        return compile(mutant.source, loader.path, "exec") if loader.path == mutant.module else usual(loader, name)

    def give_up(*_: object) -> None:
        raise TimeoutError

    setattr(SourceFileLoader, "get_code", get_code)  # noqa: B010
    signal.signal(signal.SIGALRM, give_up)
    signal.alarm(PATIENCE)
    Catalog().forget()
    outcomes, _ = run_examples(find_examples(mutant.page), Catalog(), {})
    return any(outcome.failures for outcome in outcomes)


def main() -> None:
    pages = [page for page in find_pages(Catalog()) if "".join(sys.argv[1:]) in page.source]
    unchanged = [Mutant("", read_text(page.path), "", page.source) for page in pages]
    changed = [mutant for page in pages for mutant in mutants(page)]
    with Pool(maxtasksperchild=1) as pool:
        if any(pool.map(caught, unchanged, chunksize=1)):
            sys.exit("The examples fail with no change made.")
        results = pool.map(caught, changed, chunksize=1)
    for mutant, noticed in zip(changed, results, strict=True):
        if not noticed:
            print("missed", mutant.where)
    print(f"{sum(results)} of {len(results)} changes caught ({sum(results) / len(results):.1%})")
    sys.exit(sum(results) < ENOUGH * len(results))


if __name__ == "__main__":
    main()
