"""The names that a page's examples can use without importing them."""

from collections.abc import Mapping
from fractions import Fraction
from typing import Any

from rulebook.engine import RulebookError
from rulebook.engine.distribution import Odds
from rulebook.formats.figures import Chart, Grid, Target, runs, signed
from rulebook.library.answer import Answer
from rulebook.library.catalog import Catalog


class Toolkit:
    """Asks as one table would: by its rulings, except for any that an example names."""

    def __init__(self, catalog: Catalog, rulings: Mapping[str, object]) -> None:
        self._catalog, self._rulings = catalog, rulings
        self.used: set[str] = set()

    def names(self) -> dict[str, Any]:
        tools = (self.ask, self.result, self.chance, self.mean, self.refusal, self.ruling)
        return {tool.__name__: tool for tool in (*tools, Chart, Grid, Target, runs, signed)}

    def ask(self, rule: str, inputs: Mapping[str, object] | None = None, **options: Any) -> Answer:
        """As `rulebook.ask`."""
        rulings = {**self._rulings, **self._catalog.read_rulings(options.pop("rulings", None))}
        answer = self._catalog.ask(rule, inputs, rulings=rulings, **options)
        return answer._replace(differs=[key for key, value in answer.rulings.items() if value != self.ruling(key)])

    def result(self, rule: str, /, dice: object = "", rulings: object = None, **inputs: object) -> Any:
        """The result for these inputs and dice."""
        return self.ask(rule, inputs, dice=dice, rulings=rulings).result

    def chance(self, rule: str, field: str, value: object = True, /, **inputs: object) -> Fraction:
        """The exact chance that a field has this value."""
        return self._odds(rule, field, **inputs).chance(value)

    def mean(self, rule: str, field: str, /, **inputs: object) -> float:
        """A field's average."""
        return float(self._odds(rule, field, **inputs).mean())

    def refusal(self, rule: str, /, **inputs: object) -> str | None:
        """Why these inputs are refused, if they are."""
        try:
            self.ask(rule, inputs, seed=0)
        except RulebookError as error:
            return str(error)
        return None

    def ruling(self, key: str) -> object:
        """This table's choice for a ruling."""
        ruling = self._catalog.ruling(key)
        self.used.add(ruling.key)
        return self._rulings.get(ruling.key, ruling.default)

    def _odds(self, rule: str, field: str, /, rulings: object = None, **inputs: object) -> Odds:
        odds = self.ask(rule, inputs, odds=field, rulings=rulings).odds
        assert odds is not None
        return odds
