"""Holds a rule's odds against seeded rolls of it, since no guard in the engine can see every way to make them wrong."""

from collections import Counter
from collections.abc import Iterable, Iterator, Mapping
from contextlib import suppress
from fractions import Fraction
from functools import partial
from itertools import accumulate
from math import inf, log
from typing import Any

from rulebook.engine import AtLeast, Odds, OneOf, RulebookError, fill
from rulebook.engine.errors import TooManyOutcomes
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.inputs.signature import read_inputs
from rulebook.engine.results import reading
from rulebook.engine.rules import Rule
from rulebook.library.catalog import Catalog

SAMPLE_ROLLS, OTHER_ROLLS, ROLLS_WITHOUT_DICE = 1500, 400, 20
MOST_QUESTIONS = 8
# Right odds are called wrong less than once in e^18, or 65 million, comparisons (Chernoff's bound).
SURPRISE = 18

Inputs = Mapping[str, object]


def audit(catalog: Catalog, name: str, examples: Iterable[Inputs], rulings: Mapping[str, object]) -> list[str]:
    """Raise if a rule's odds are wrong, or are refused for a fault in it. Gives why any others were not checked."""
    rule, ask = catalog.find(name)[1], partial(catalog.ask, name, rulings=rulings)
    too_large: dict[str, str] = {}
    rolls = [SAMPLE_ROLLS, *[OTHER_ROLLS] * (MOST_QUESTIONS - 1)]
    for inputs, times in zip(_questions(rule, examples), rolls, strict=False):
        odds: dict[str, Any] = {}
        for field in (field for field in rule.odds_fields if field not in too_large):
            try:
                odds[field] = ask(inputs, odds=field).odds
            except TooManyOutcomes as refusal:
                too_large[field] = f"{name} has no odds of {field}: {refusal.problem}"
            except RulebookError as refusal:
                if refusal.about == "odds":  # Any other is the rule's own word on these inputs.
                    raise RulebookError(refusal.problem, rule.place) from None
        if odds:
            results = [ask(inputs, seed=seed).result for seed in range(times if rule.rolls else ROLLS_WITHOUT_DICE)]
            for field, found in odds.items():
                if gap := _disagreement(found, list(map(rule.fields[field].get, results))):
                    advice = "Take every die from the table, and keep nothing from one play to the next."
                    given = f" with {dict(inputs)}" if inputs else ""
                    raise RulebookError(f"the odds of {name}{given} are wrong: {field} {gap}. {advice}", rule.place)
    return list(too_large.values())


def _questions(rule: Rule[..., Any], examples: Iterable[Inputs]) -> Iterator[Inputs]:
    """The sample, the page's examples, and then the sample with each choice switched."""
    switched = (
        {**rule.sample, name: choice}
        for name, found in rule.inputs.items()
        if isinstance(found.kind, OneOf | Flag)
        for choice in getattr(found.kind, "choices", (True, False))
    )
    seen = []
    for inputs in [rule.sample, *examples, *switched]:
        with suppress(RulebookError):
            read = {name: found.default for name, found in rule.inputs.items()} | read_inputs(rule.inputs, inputs)
            if read not in seen:
                seen.append(read)
                yield inputs


def _disagreement(odds: Odds, rolled: list[Any]) -> str | None:
    last = next((value for value in odds.weights if isinstance(value, AtLeast)), inf)
    seen = Counter(reading(last if isinstance(value, int | float) and value >= last else value) for value in rolled)
    chances = {reading(value): chance for value, chance in odds.chances.items()}
    single = [(f"is {value}", chances.get(value, Fraction()), seen[value]) for value in {**chances, **seen}]
    # A drift that is spread over many values shows only in their running total.
    running = zip(chances, accumulate(chances.values()), accumulate(map(seen.__getitem__, chances)), strict=True)
    for what, chance, times in single + [(f"is up to {value}", chance, times) for value, chance, times in running]:
        if _surprise(times, len(rolled), float(chance)) > SURPRISE:
            return fill("{} at odds of {}, but in {} of seeded rolls", what, chance, Fraction(times, len(rolled)))
    return None


def _surprise(times: int, tries: int, chance: float) -> float:
    sides = (times, chance), (tries - times, 1 - chance)
    return sum(n * log(n / tries / share) if share > 0 else inf for n, share in sides if n)
