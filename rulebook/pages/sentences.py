"""The strings in Python that a reader sees, each with its line and whether a `# aside` comment marks it."""

import ast
import re
from collections.abc import Iterator
from contextlib import suppress

from rulebook.pages.examples import Example, blank

Sentences = Iterator[tuple[int, str, bool]]

_NAME_OR_SAMPLE = re.compile(r"(?m)^[ \t]*\w+:|(?:such as|e\.g\.,?) .*?(?=\. |$)")  # Of an input, in a docstring.


def module_sentences(source: str) -> Sentences:
    """Its rulings, labels and rules' docstrings, and the phrases inside its functions, which make the working."""
    lines = source.split("\n")

    def within(node: ast.AST, in_function: bool) -> Sentences:
        if isinstance(node, ast.Call) and _called(node) in ("Ruling", "Labels"):
            for part in [*node.args[_called(node) == "Ruling" :], *node.keywords]:
                yield from _strings(part, lines)
        elif isinstance(node, ast.FunctionDef):
            described = ast.get_docstring(node) is not None
            if described and {"rule", "report"} & set(map(_called, node.decorator_list)):
                for line, text, aside in _strings(node.body[0], lines):
                    yield line, _NAME_OR_SAMPLE.sub(blank, text), aside
            for inner in [node.args, *node.body[described:]]:
                yield from within(inner, inner is not node.args)
        elif isinstance(node, ast.Constant | ast.JoinedStr):
            yield from (one for one in _strings(node, lines) if in_function and " " in one[1])
        else:
            for inner in ast.iter_child_nodes(node):
                yield from within(inner, in_function)

    return within(ast.parse(source), False)


def example_sentences(example: Example) -> Sentences:
    """The titles and column headings of its tables and charts."""
    for statement in example.statements:
        with suppress(SyntaxError):  # Running it reports that.
            for node in ast.walk(ast.parse(statement.source)):
                if isinstance(node, ast.Call) and _called(node) in ("Grid", "Chart", "Target"):
                    for part in node.args[:2]:
                        for line, text, aside in _strings(part, statement.source.split("\n")):
                            yield example.line + statement.lineno + line, text, aside


def _strings(node: ast.AST, lines: list[str]) -> Sentences:
    """Less keys, and the blanks that values fill."""
    if isinstance(node, ast.Constant) and isinstance(node.value, str):
        aside = any(re.search(r"# aside\b", line) for line in lines[node.lineno - 1 : node.end_lineno])
        yield node.lineno, re.sub(r"\{[^{}]*\}", blank, node.value), aside
    elif not isinstance(node, ast.FormattedValue | ast.Subscript):
        for inner in node.values if isinstance(node, ast.Dict) else ast.iter_child_nodes(node):
            yield from _strings(inner, lines)


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func if isinstance(node, ast.Call) else node).rpartition(".")[2]
