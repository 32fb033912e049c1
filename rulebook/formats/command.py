"""A rule's inputs as the command line spells them."""

import shlex
from typing import Any

from rulebook.engine import Several, Text
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.inputs.signature import Input
from rulebook.engine.rules import Rule


def example(name: str, rule: Rule[..., Any]) -> str:
    """A command that asks the rule's sample question."""
    words = ["rulebook", *name.split("/")]
    for key, value in rule.sample.items():
        found = rule.inputs[key]
        if isinstance(found.kind, Flag):
            words += [option(key)] if found.read(value) else []
        elif not is_file(found):
            words += [option(key), str(value).replace("\n", "; " if isinstance(found.kind, Several) else "\n")]
        elif found.required:
            words.append(f"{key}.txt")
    return shlex.join(words)


def is_file(found: Input) -> bool:
    """Nobody types a whole thread, so a mistyped file name must not pass for one."""
    return isinstance(found.kind, Text) and found.kind.longest > 10_000


def option(key: str) -> str:
    return f"--{key.replace('_', '-')}"
