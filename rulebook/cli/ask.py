"""`rulebook GAME RULE`, with options made from the rule's signature."""

import argparse
import json
import os
import re
import sys
from pathlib import Path
from typing import Any, NoReturn

from rulebook.engine import RulebookError, Several, Text
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.inputs.signature import RESERVED, Input
from rulebook.engine.rules import Rule
from rulebook.engine.typed import choose, quote
from rulebook.formats.command import example, is_file, option
from rulebook.formats.markup import MARKUPS
from rulebook.formats.speech import spoken
from rulebook.library.files import read_text
from rulebook.library.home import Home

FORMATS = [*MARKUPS, "json"]


class _Parser(argparse.ArgumentParser):
    def error(self, message: str) -> NoReturn:
        raise RulebookError(f"{message}. `{self.prog} --help` shows what it takes.")


def ask_command(home: Home, typed: str, words: list[str]) -> int:
    name, rule = home.catalog.find(typed)
    options = vars(_parser(name, rule).parse_args([_mended(word, rule) for word in words]))
    markup = choose(options["format"], FORMATS, "a format", "format")
    inputs = {key: _value(found, options[key] or options.get(f"{key} file")) for key, found in rule.inputs.items()}
    rulings = home.rulings | home.catalog.read_rulings(dict(map(_ruling, options["ruling"])))
    how = {key: options[key] for key in ("dice", "seed", "odds", "vary")}
    answer = home.catalog.ask(name, inputs, rulings=rulings, **how)
    if markup == "json":
        print(json.dumps(answer.as_dict(), ensure_ascii=False, indent=2))
        return 0
    for remark in answer.post().remarks:
        print(remark, file=sys.stderr)
    print(answer.render(markup, short=options["in_short"]))
    return 0


def _parser(name: str, rule: Rule[..., Any]) -> _Parser:
    parser = _Parser(
        prog=f"rulebook {name.replace('/', ' ')}",
        usage="%(prog)s [inputs] [--dice FACES | --seed N | --odds FIELD] [--ruling KEY=VALUE] [--format FORMAT]",
        description=rule.summary,
        epilog=f"example:\n  {example(name, rule)}".replace("%", "%%"),
        formatter_class=argparse.RawDescriptionHelpFormatter,
        allow_abbrev=False,
    )
    inputs = parser.add_argument_group("inputs")
    for key, found in rule.inputs.items():
        about = _describe(found, rule).replace("%", "%%")
        if isinstance(found.kind, Flag):
            inputs.add_argument(option(key), nargs="?", const="yes", metavar="no", help=about)
        elif is_file(found) and found.required:
            inputs.add_argument(f"{key} file", nargs="?", metavar="FILE", help=about)
            inputs.add_argument(option(key), help=argparse.SUPPRESS)
        else:
            inputs.add_argument(option(key), metavar="FILE" if is_file(found) else "X", help=about)
    order = f" In order: {rule.dice_order}".replace("%", "%%") if rule.dice_order else ""
    parser.add_argument("--dice", nargs="+", metavar="FACES", help=f"Faces, a total as =11, or a roller's line.{order}")
    parser.add_argument("--seed", metavar="N", help="Repeat the same rolls.")
    parser.add_argument("--odds", metavar="FIELD", help=f"Exact odds of one of: {', '.join(rule.odds_fields)}.")
    parser.add_argument("--vary", metavar="INPUT[=A,B]", help="With --odds, compare values of one input.")
    parser.add_argument("--ruling", metavar="KEY=VALUE", action="append", default=[], help="Switch a ruling.")
    parser.add_argument("--format", default="text", help=f"One of: {', '.join(FORMATS)}.")
    parser.add_argument("--in-short", action="store_true", help="Only the result and its key sums.")
    return parser


def _describe(found: Input, rule: Rule[..., Any]) -> str:
    label = rule.labels[found.name]
    parts = [f"{label.text}.", label.hint]
    if is_file(found):
        parts.append("A file, or - for standard input.")
    elif not isinstance(found.kind, Flag):
        parts.append(f"Give {found.kind.wants}.")
    if found.required:
        parts.append("Required.")
    elif found.default not in (None, "", ()) and not isinstance(found.kind, Flag):
        parts.append(f"Default: {spoken(found.default)}.")
    return " ".join(filter(None, parts))


def _mended(word: str, rule: Rule[..., Any]) -> str:
    """An option in its proper spelling. Phones and word processors turn `--` into one long dash."""
    name, equals, value = word.partition("=")
    if not re.match(r"(--|[–—]+)[a-zA-Z]", name):
        return word
    known = [*rule.inputs, *sorted(RESERVED - {"rule", "mode"})]
    return choose("--" + name.lstrip("-–—"), map(option, known), "an option of this rule") + equals + value


def _value(found: Input, typed: str | None) -> str | None:
    """A long text comes from a file. A list may be typed in place, or come from one."""
    if typed is None or not (isinstance(found.kind, Text | Several) and found.kind.lines):
        return typed
    if typed == "-":
        try:
            return sys.stdin.buffer.read().decode("utf-8-sig")
        except UnicodeDecodeError:
            raise RulebookError("standard input is not UTF-8. Save it again with that encoding.", found.name) from None
    return read_text(Path(typed)) if is_file(found) or os.path.isfile(typed) else typed  # noqa: PTH113


def _ruling(typed: str) -> tuple[str, str]:
    key, equals, value = typed.partition("=")
    if not equals:
        raise RulebookError(f"{quote(typed)} will not do. Give KEY=VALUE, as rulings.toml has it.", "ruling")
    return key, value
