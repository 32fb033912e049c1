"""Asks for the same odds with one input varied."""

import re
from collections.abc import Callable, Iterable, Mapping
from itertools import islice

from rulebook.engine import Measure, Odds, OneOf, RulebookError, Whole
from rulebook.engine.inputs.kinds import LONGEST_VALUE, Flag
from rulebook.engine.inputs.signature import Input
from rulebook.engine.odds.effort import within_bounds
from rulebook.engine.typed import as_text, choose, tidy

MOST_VALUES = 41
_RANGE = re.compile(r"(-?[0-9]{1,6}) ?(?:\.\.|to|-) ?(-?[0-9]{1,6})(?: (?:by|step) ([1-9][0-9]{0,5}))?")


def read_vary(vary: object, inputs: Mapping[str, Input]) -> tuple[Input, list[object]]:
    """The input and the values that were named for it, from `{"bead": [0, 2]}`, `"bead=0 to 6"` or `"bead"`."""
    if isinstance(vary, str):
        name, _, typed = vary[: 10 * LONGEST_VALUE].partition("=")
        vary = {name: typed}
    if not isinstance(vary, Mapping) or len(vary) != 1:
        raise RulebookError("give one input, and the values to compare.", "vary")
    ((name, given),) = vary.items()
    found = inputs[choose(name, inputs, "an input of this rule", "vary")]
    if isinstance(given, str):
        given = [value for part in re.split(";" if ";" in given else ",", given) for value in _spelled_out(part, found)]
    values = list(islice(given, MOST_VALUES + 1)) if isinstance(given, Iterable) else [given] * (given is not None)
    if len(values) > MOST_VALUES:
        raise RulebookError(f"that is too many. Compare up to {MOST_VALUES} values.", "vary")
    for value in values:
        try:
            found.read(value)
        except RulebookError as error:
            raise RulebookError(error.problem, "vary") from None
    return found, values


def each_odds(found: Input, named: list[object], odds_with: Callable[[object], Odds]) -> dict[str, Odds]:
    """The odds with each value. Where none are named, with every choice that the other inputs allow."""
    varied, refusals = {}, []

    def ask_each() -> None:
        for value in named or every_value(found):
            try:
                varied[as_text(value)] = odds_with(value)
            except RulebookError as refusal:
                if named or refusal.about == "odds":
                    raise
                refusals.append(refusal)

    within_bounds(ask_each)
    if not varied:
        raise refusals[0] if refusals else RulebookError(f"give values of {found.name}, split by commas.", "vary")
    return varied


def every_value(found: Input) -> list[object]:
    """All that an input can be, where those are few."""
    kind = found.kind
    if isinstance(kind, Whole) and kind.high - kind.low < MOST_VALUES // 2 + 1:
        return list(range(kind.low, kind.high + 1))
    return list(kind.choices) if isinstance(kind, OneOf) else ["no", "yes"] if isinstance(kind, Flag) else []


def _spelled_out(typed: str, found: Input) -> Iterable[object]:
    if isinstance(found.kind, Measure) and (span := _RANGE.fullmatch(tidy(typed))):
        first, last, step = int(span[1]), int(span[2]), int(span[3] or 1)
        return (range(first, last + 1, step) if first <= last else range(first, last - 1, -step))[: MOST_VALUES + 1]
    return [typed.strip()] if typed.strip() else []
