"""Which files a table's published rules import or read. The site carries those, and nothing beside them.

Data files are found from the paths that the code spells, since playing a rule shows only the branches that were played.
"""

import ast
import re
from collections.abc import Container, Iterable, Iterator
from contextlib import suppress
from pathlib import Path, PurePosixPath

from rulebook.engine import RulebookError
from rulebook.library.shelf import GAME_FILE

MOST_MEGABYTES = 10
_FOR_PEOPLE = (".md", ".pdf", ".docx", ".odt", ".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_BLANK = re.compile(r"\{[^{}]*\}|%\d*[sd]|\[[^\[\]]*\]|\?")  # In `format`, `%` and `glob`.
_LISTINGS = ("iterdir", "listdir", "scandir", "walk", "glob", "rglob")


def needed_files(folder: Path, modules: Iterable[Path], withheld: Container[Path] = ()) -> dict[str, bytes]:
    """Some modules in the `rules` folder and all that they need, by their paths from it."""
    files = {path.relative_to(folder).as_posix(): path for path in sorted(folder.rglob("*")) if path.is_file()}
    code = _with_imports([path.relative_to(folder).as_posix() for path in modules], files)
    others = [name for name, path in files.items() if not name.endswith((".py", ".pyc")) and path not in withheld]
    named = {name for module in code.values() for name in module.reads(others)}
    # One file may be an index of others.
    index = b"\n".join(files[name].read_bytes() for name in named)
    named |= {name for name in filter(_is_data, others) if _mentions(index, files[name].name)}
    sizes = {name: files[name].stat().st_size for name in sorted(named)}
    if sum(sizes.values()) > MOST_MEGABYTES * 1_000_000:
        problem = f"the files that rules read come to over {MOST_MEGABYTES} MB, and every player would download them."
        raise RulebookError(f"{problem} This is the largest.", f"{folder.name}/{max(sizes, key=sizes.__getitem__)}")
    return {name: files[name].read_bytes() for name in sorted({*code, *sizes})}


class _Module:
    def __init__(self, name: str, source: bytes) -> None:
        self.folder, self.stem = name[: name.rfind("/") + 1], Path(name).stem
        self.nodes = list(ast.walk(ast.parse(source)))
        stores = (node for node in self.nodes if isinstance(node, ast.Assign | ast.AnnAssign))
        self.values = {
            ast.unparse(one.targets[0] if isinstance(one, ast.Assign) else one.target): one.value for one in stores
        }

    def imports(self) -> Iterator[str]:
        """Each file that it could import, and those that make its folders packages and games."""
        here = PurePosixPath(self.folder, self.stem)
        wanted = [here]
        for node in self.nodes:
            if isinstance(node, ast.ImportFrom) and 0 < node.level <= len(here.parents):
                package = here.parents[node.level - 1].joinpath(*(node.module or "").split("."))
                wanted += [package, *(package / alias.name for alias in node.names)]
        for path in wanted:
            yield f"{path}.py"
            yield from (str(folder / name) for folder in (path, *path.parents) for name in ("__init__.py", GAME_FILE))

    def reads(self, names: list[str]) -> Iterator[str]:
        paths = {node: self._parts(node, frozenset()) for node in self.nodes if not isinstance(node, ast.Name)}
        inner = {child for node, parts in paths.items() if parts for child in ast.iter_child_nodes(node)}
        for node, parts in paths.items():
            path = re.sub(r"^((\*|\.\.?|rules)?/)+", "", parts or "")  # Where it starts is not known.
            if isinstance(node, ast.Constant) or "*" not in path:
                exact = node.value if isinstance(node, ast.Constant) and isinstance(node.value, str) else path
                yield from (name for name in names if f"/{name}".endswith((f"/{path}", f"/{exact}")))
            if "*" not in path or node in inner:
                continue
            if re.search(r"\.\w+$|\w\.\*$", path):
                yield from self._matching(path, [name for name in names if not _is_hidden(name)])
            elif _called(node) in _LISTINGS:
                yield from self._matching(path, list(filter(_is_data, names)))

    def _matching(self, path: str, names: list[str]) -> list[str]:
        """The files that fit, from this module's folder down or, failing that, from any."""
        shape = re.sub(r"(\\\*)+", "[^/]*", re.escape(path).replace(r"\*\*/", "(.+/)?"))
        near = [name for name in names if re.fullmatch(re.escape(self.folder) + shape, name)]
        return near or [name for name in names if re.fullmatch(f"(.+/)?{shape}", name)]

    def _parts(self, node: ast.AST | None, seen: frozenset[str]) -> str | None:
        """The path that an expression spells, if any, with a star for whatever is known only in play."""

        def spell(*nodes: ast.AST, between: str = "") -> str:
            return between.join(self._parts(one, seen) or "*" for one in nodes)

        match node:
            case ast.Constant(value=str(text)):
                return _BLANK.sub("*", text)
            case ast.Name(id=name) if name not in seen:
                return self._parts(self.values.get(name), seen | {name})
            case ast.JoinedStr(values=pieces):
                return spell(*pieces)
            case ast.FormattedValue(value=one) | ast.BinOp(one, ast.Mod()) | ast.Call(ast.Attribute(one, "format")):
                return spell(one)
            case ast.BinOp(left, ast.Add() | ast.Div() as sign, right):
                return spell(left, right, between="/" * isinstance(sign, ast.Div))
            case ast.Call(ast.Attribute(path, "with_suffix"), [suffix]):
                return (self.stem if re.search(r"__file__\)(\.\w+\(\))?$", ast.unparse(path)) else spell(path)) + spell(
                    suffix
                )
            case ast.Call(ast.Attribute(path, "joinpath" | "glob" | "rglob" as how), rest):
                return spell(path, *rest, between="/**/" if how == "rglob" else "/")
            case ast.Call(ast.Name("glob"), [pattern]):
                return spell(pattern)
            case ast.Call(function, rest) if _called(node) in _LISTINGS:
                path = rest[0] if rest else getattr(function, "value", function)
                return spell(path) + ("/**/*" if _called(node) == "walk" else "/*")
            case ast.Call(_, [_, *_] as rest) if _called(node) in ("Path", "join", "with_name"):
                return spell(*rest, between="/")
        return None


def _with_imports(names: list[str], files: dict[str, Path]) -> dict[str, _Module]:
    """Other scripts are the GM's own business."""
    found: dict[str, _Module] = {}
    for name in names:  # The list grows.
        if name in files and name not in found:
            with suppress(SyntaxError):  # If a rule needs it, loading that rule has said so.
                found[name] = _Module(name, files[name].read_bytes() if name.endswith(".py") else b"")
                names += found[name].imports()
    return found


def _called(node: ast.AST) -> str:
    return ast.unparse(node.func).rpartition(".")[2] if isinstance(node, ast.Call) else ""


def _mentions(text: bytes, name: str) -> bool:
    return "." in name and re.search(rb"(?<![\w.-])%b(?!\w)" % re.escape(name.encode()), text) is not None


def _is_hidden(name: str) -> bool:
    return "/." in f"/{name}"


def _is_data(name: str) -> bool:
    return not _is_hidden(name) and not name.lower().endswith(_FOR_PEOPLE)
