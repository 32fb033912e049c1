"""What a rule's docstring tells its form: a label for each input, a title, and the order of the dice."""

import re
from collections.abc import Callable, Iterator, Mapping
from typing import NamedTuple

from rulebook.engine.errors import RulebookError, place
from rulebook.engine.inputs.signature import Input, place_of
from rulebook.engine.marks import in_module
from rulebook.engine.typed import quote, unknown, visible

_FORM = "Under `Args:`, write an indented line for each input, as in `skill: Skill, such as 12. A hint.`"
_ARGS = "args|arguments|parameters|params|inputs"
_ENTRY = re.compile(r"(?P<name>\w+) ?(?:\(.*?\))? ?:(?P<text>.*)")
_SUCH_AS = re.compile(r",? such as |, e\.g\.,? ")
# A point ends no sentence before a small letter, or after an abbreviation.
_ABBREVIATIONS = "No Nr Num Max Min Avg vs Vs approx Approx e.g i.e ft yd yds lb lbs Mr Mrs Dr St".split()
_STOP = re.compile("".join(rf"(?<!\b{re.escape(word)})" for word in _ABBREVIATIONS) + r"\. (?![a-z])")


class Label(NamedTuple):
    """What a line under `Args:` says of an input: `name: Label, such as SAMPLE. Hint.`"""

    text: str
    sample: str = ""
    hint: str = ""


def docstring_of(function: Callable[..., object]) -> str:
    return in_module(function.__doc__ or "", function.__globals__, place_of(function))


def labels_of(function: Callable[..., object], inputs: Mapping[str, Input]) -> dict[str, Label]:
    """Each input's label. One that the docstring leaves out is labeled with its name."""
    docstring, labels = docstring_of(function), {}
    if stray := re.search(rf"^\s*((:param|@param)\b.*|({_ARGS})\s*$)", docstring, re.MULTILINE | re.IGNORECASE):
        raise RulebookError(f"{quote(stray[1].strip())} cannot be read. {_FORM}", _place_of(stray[1], function))
    for entry in _entries(docstring, _ARGS):
        try:
            if not (found := _ENTRY.fullmatch(visible(entry))):
                raise RulebookError(f"{quote(visible(entry))} cannot be read. {_FORM}")
            if swallowed := [name for name in re.findall(r"\n *(\w+)(?: \(.*\))?:", entry) if name in inputs]:
                raise RulebookError(f"the line for {swallowed[0]} is indented under this one. Line them up.")
            if (name := found["name"]) in labels:
                raise RulebookError(f"{name} is described twice. Keep one.")
            if name != function.__code__.co_varnames[0]:
                if name not in inputs:
                    raise unknown(name, list(inputs), "an input of this rule")
                labels[name] = _label(found["text"].strip(), inputs[name])
        except RulebookError as error:
            raise RulebookError(str(error), _place_of(entry, function)) from None
    return {name: labels.get(name, Label(name.replace("_", " ").capitalize())) for name in inputs}


def section_of(function: Callable[..., object], title: str) -> str:
    return visible(" ".join(_entries(docstring_of(function), title)))


def _entries(docstring: str, titles: str) -> Iterator[str]:
    """The lines of a section, each with the deeper lines that continue it."""
    # A section runs to a blank line or to the next section, and past them for as long as it stays indented.
    section = re.search(
        rf"^( *)(?:{titles}) ?:(.*(?:\n(?!\s*$|\1(?-i:[A-Z])\w*:).*|\n\s*\n\1 +\S.*)*)",
        docstring.expandtabs(4),
        re.MULTILINE | re.IGNORECASE,
    )
    for entry in re.finditer(r"^( *)\S.*(\n\1 +\S.*)*", section[2] if section else "", re.MULTILINE):
        yield entry[0]


def _label(text: str, found: Input) -> Label:
    head, *examples = _SUCH_AS.split(text, maxsplit=1)
    sample, _, hint = examples[0].partition(". ") if examples else ("", "", "")
    sample = sample.removesuffix(".")
    if stop := _STOP.search(head):  # The label has ended, so any "such as" belongs to the hint.
        if sample and _takes(found, sample):
            raise RulebookError(f"it is unclear whether {quote(sample)} is the sample. Put it before the first point.")
        head, sample, hint = text[: stop.start()], "", text[stop.end() :]
    if not (label := head.removesuffix(".")):
        raise RulebookError(f"{found.name} has no label. {_FORM}")
    if sample:
        found.read(sample)
    return Label(label, sample, hint)


def _takes(found: Input, sample: str) -> bool:
    try:
        found.read(sample)
    except RulebookError:
        return False
    return True


def _place_of(text: str, function: Callable[..., object]) -> str:
    """Where a function's docstring has this text."""
    from linecache import getlines  # Slow to import, and needed only for mistakes.

    code, wanted = function.__code__, visible(text.strip().split("\n")[0])
    lines = enumerate(getlines(code.co_filename)[code.co_firstlineno :], code.co_firstlineno + 1)
    found = (number for number, line in lines if visible(line).strip("\"'").endswith(wanted))
    return place(code.co_filename, next(found, code.co_firstlineno))
