"""`rulings.toml`: a table's choices, one `key = value` a line."""

import re
import tomllib
from collections.abc import Iterator
from pathlib import Path
from typing import NamedTuple

from rulebook.engine import RulebookError
from rulebook.engine.typed import quote, visible
from rulebook.library.catalog import Catalog
from rulebook.library.files import read_text

FILE = "rulings.toml"
_SETTING = re.compile(r"""["']?(?P<key>[^="'#\[]+?)["']? ?= ?(?P<value>.+)""")
_EXAMPLE = 'Write key = "value", or key = { value = "...", reason = "..." }, on one line.'


class Choice(NamedTuple):
    value: str | int
    reason: str = ""


def read_choices(folder: Path, catalog: Catalog) -> dict[str, Choice]:
    """The choices in a folder's file, if it has one. It is read by the line, so that every error can name one."""
    choices: dict[str, Choice] = {}
    path = folder / FILE
    for number, line in enumerate(read_text(path).split("\n") if path.exists() else [], 1):
        if (line := visible(line)) and not line.startswith("#"):
            try:
                key, choice = _read_line(line, catalog)
                if key in choices:
                    raise RulebookError(f"{key} is set twice. Keep one.")
            except RulebookError as error:
                if ".py, line" in str(error.about):  # A rule is at fault, and not this file.
                    raise
                raise RulebookError(str(error), f"{FILE}, line {number}") from None
            choices[key] = choice
    return choices


def _read_line(line: str, catalog: Catalog) -> tuple[str, Choice]:
    if not (setting := _SETTING.fullmatch(line)):
        raise RulebookError(f"{quote(line)} is not a setting. {_EXAMPLE}")
    ruling = catalog.ruling(setting["key"])
    try:
        value = tomllib.loads(f"value = {setting['value']}")["value"]
    except tomllib.TOMLDecodeError:
        # People leave quotes out, and word processors curl them.
        value = setting["value"].partition("#")[0].strip(" \"'“”‘’")
    reason = ""
    if isinstance(value, dict) and "value" in value and value.keys() <= {"value", "reason"}:
        value, reason = value["value"], str(value.get("reason", ""))
    elif str(value).startswith("{"):
        raise RulebookError(f"{quote(setting['value'])} cannot be read. {_EXAMPLE}")
    return ruling.key, Choice(ruling.read(value), reason)


def starter(catalog: Catalog) -> str:
    """A file with every ruling and its choices, all as comments."""
    return "\n".join(_starter_lines(catalog)) + "\n"


def _starter_lines(catalog: Catalog) -> Iterator[str]:
    yield "# Your table's rulings. To choose one, remove the # before its line. The first of each is the default."
    yield "# To give a reason that the page will show, write the line like this:"
    yield '#     key = { value = "...", reason = "..." }'
    for ruling in catalog.rulings().values():
        yield f"\n# {ruling.question}"
        for value, meaning in ruling.choices.items():
            spelled = f'"{value}"' if isinstance(value, str) else value
            yield f"# {ruling.key} = {spelled}  # {meaning}"
