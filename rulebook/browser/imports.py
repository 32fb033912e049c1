"""An import that works where a site is built may not work in a browser."""

import ast
from collections.abc import Iterator, Mapping
from sys import stdlib_module_names

from rulebook.engine import RulebookError

_ADVICE = "A rule can import Rulebook, the standard library, and its neighbors as in `from .helpers import half`."


def check_imports(files: Mapping[str, bytes]) -> None:
    for name in (name for name in files if name.endswith(".py")):
        for line, package in _imported(ast.parse(files[name])):
            if package != "rulebook" and package not in stdlib_module_names:
                raise RulebookError(f"players' browsers have no {package}. {_ADVICE}", f"rules/{name}, line {line}")


def _imported(node: ast.AST) -> Iterator[tuple[int, str]]:
    """Less those under a `try` or an `if`, which the rule may do without."""
    if isinstance(node, ast.Import):
        yield from ((node.lineno, alias.name.partition(".")[0]) for alias in node.names)
    elif isinstance(node, ast.ImportFrom) and node.module and not node.level:
        yield node.lineno, node.module.partition(".")[0]
    elif not isinstance(node, ast.Try | ast.If):
        for inner in ast.iter_child_nodes(node):
            yield from _imported(inner)
