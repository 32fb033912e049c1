"""Chooses the command, and turns bad input into one message."""

import os
import sys
from collections.abc import Sequence
from io import TextIOWrapper

from rulebook.cli.ask import ask_command
from rulebook.engine import RulebookError
from rulebook.engine.typed import choose, squash
from rulebook.library.home import Home, nearest_home

USAGE = """\
Tabletop house rules that roll, replay and give exact odds.

  rulebook GAME RULE [inputs]   answer one rule; add --help for its inputs
  rulebook list [GAME]          list the rules
  rulebook init DIR             start a site for your own table
  rulebook check [PAGE...]      check your pages and your site's build
  rulebook check --update       also write in what your examples print
"""


def main(arguments: Sequence[str] | None = None) -> int:
    for stream in (sys.stdout, sys.stderr):
        if isinstance(stream, TextIOWrapper):
            stream.reconfigure(encoding="utf-8")  # A redirect on Windows has no minus sign otherwise.
    try:
        return _run(list(sys.argv[1:] if arguments is None else arguments))
    except RulebookError as error:
        print(f"rulebook: {error}", file=sys.stderr)
        return 2
    except BrokenPipeError:  # As under `| head`. Python would complain again when it flushes at exit.
        os.dup2(os.open(os.devnull, os.O_WRONLY), sys.stdout.fileno())
        return 1


def _run(words: list[str]) -> int:
    if words and not words[0].startswith("-"):
        words[:1] = words[0].split("/", 1)
    if not words or {"-h", "--help", "help"} & set(words[:2]):
        print(USAGE, end="")
        return 0
    if squash(words[0]) == "init":  # It needs no table, so a broken one in this folder must not stop it.
        from rulebook.cli.init import init_command  # This and `check` load more than an answer needs.

        return init_command(words[1:])
    home = nearest_home()
    command, rest = choose(words[0], [*home.catalog.games, "list", "init", "check"], "a game or a command"), words[1:]
    if command == "check":
        from importlib.util import find_spec

        if not find_spec("mkdocs"):
            raise RulebookError("check tries your site's build, so it needs the `site` extra: install rulebook[site].")
        from rulebook.cli.check import check_command

        return check_command(rest)
    if command == "list" or not rest:
        return _list(home, rest if command == "list" else [command])
    return ask_command(home, f"{command}/{rest[0]}", rest[1:])


def _list(home: Home, games: list[str]) -> int:
    wanted = tuple(f"{choose(game, home.catalog.games, 'a game')}/" for game in games)
    rules = {name: rule for name, rule in home.catalog.rules().items() if name.startswith(wanted or "")}
    for name, rule in rules.items():
        print(f"{name:{max(map(len, rules))}}  {rule.summary}")
    return 0
