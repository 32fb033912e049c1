"""The decorators that make a function a rule, or a step of one."""

from collections.abc import Callable
from functools import cached_property, partial, update_wrapper
from typing import Any, Concatenate, Generic, ParamSpec

from rulebook.engine.distribution import Odds
from rulebook.engine.errors import RulebookError, last_line
from rulebook.engine.inputs.kinds import Text
from rulebook.engine.inputs.labels import Label, docstring_of, labels_of, section_of
from rulebook.engine.inputs.signature import Input, hints_of, inputs_of, place_of, read_inputs
from rulebook.engine.odds.effort import within_bounds
from rulebook.engine.reach import uses_in
from rulebook.engine.results import Field, Getter, fields_of
from rulebook.engine.rolling.calls import Call, R
from rulebook.engine.rolling.table import Table
from rulebook.engine.rulings import Rulings
from rulebook.engine.typed import visible

P = ParamSpec("P")


def _find_odds(call: Call[Any], get: Getter, rulings: Rulings) -> Odds:
    from rulebook.engine.odds.finder import find_odds  # Rolls start sooner without it.

    return find_odds(call, get, rulings)


class Step(Generic[P, R]):
    def __init__(self, function: Callable[Concatenate[Table, P], R]) -> None:
        if function.__code__.co_varnames[:1] in (("self",), ("cls",)):
            raise RulebookError("a step or a rule takes the table first, so it cannot be a method.", place_of(function))
        self.function = function
        update_wrapper(self, function)

    def given(self, *args: P.args, **kwargs: P.kwargs) -> Call[R]:
        """This call, to be played later by `table.each`, `table.tally` or `table.odds`."""
        return Call(self.function, args, tuple(kwargs.items()), _find_odds)

    def __call__(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> R:
        return table.merged(self.function, args, kwargs)


class Rule(Step[P, R]):
    def __init__(self, function: Callable[Concatenate[Table, P], R], only_reports: bool = False) -> None:
        super().__init__(function)
        self._only_reports = only_reports

    def __call__(self, table: Table, /, *args: P.args, **kwargs: P.kwargs) -> R:
        if table.inside_rule:
            return self.function(table, *args, **kwargs)
        # Only the outermost call comes from a person. Rules may pass each other values past the limits.
        given = dict(zip(self.inputs, args, strict=False))
        if len(args) > len(given) or given.keys() & kwargs.keys():
            raise RulebookError(f"Give each input of {self.name} once: {', '.join(self.inputs)}.")
        return self.play(table, read_inputs(self.inputs, given | kwargs))

    def play(self, table: Table, inputs: dict[str, Any]) -> R:
        """Play the rule with inputs that have been read."""
        table.inside_rule = True
        try:
            return within_bounds(partial(self.function, table, **inputs))  # One allowance for all the odds it asks.
        except RulebookError:
            raise
        except Exception as error:
            where = last_line(error, {use.code for use in uses_in(self.function)}) or self.place
            raise RulebookError(f"{self.name} raised {error!r}. Mend the rule.", where) from error
        finally:
            table.inside_rule = False

    def odds(self, field: str, inputs: dict[str, Any], rulings: Rulings) -> Odds:
        """The odds of a field, with inputs that have been read."""
        if field not in self.odds_fields:
            raise RulebookError(f"{field} is a list of rolled results, too varied to have odds.", "odds")
        for name, found in self.inputs.items():
            if field in found.needed_for and name not in inputs:
                problem = f"the odds of {field.replace('_', ' ')} need it. Give {found.kind.wants}."
                raise RulebookError(problem, name)
        return _find_odds(Call(self.function, (), tuple(inputs.items())), self.fields[field].get, rulings)

    def read_declaration(self) -> None:
        """Read its signature and docstring now, so that a mistake in them is raised now."""
        _ = self.labels, self.fields

    @property
    def name(self) -> str:
        return self.function.__name__.replace("_", "-")

    @property
    def place(self) -> str:
        return place_of(self.function)

    @cached_property
    def title(self) -> str:
        return section_of(self.function, "title") or self.name.replace("-", " ").capitalize()

    @property
    def summary(self) -> str:
        return visible(docstring_of(self.function).split("\n\n")[0]) or self.title

    @property
    def dice_order(self) -> str:
        """The docstring's `Dice:` section: what is rolled, in order."""
        return section_of(self.function, "dice")

    @cached_property
    def rolls(self) -> bool:
        """Whether any input could make it ask for dice."""
        return not self._only_reports and any(use.name in Table.DICE for use in uses_in(self.function))

    @cached_property
    def inputs(self) -> dict[str, Input]:
        return inputs_of(self.function)

    @cached_property
    def labels(self) -> dict[str, Label]:
        return labels_of(self.function, self.inputs)

    @cached_property
    def fields(self) -> dict[str, Field]:
        hints = hints_of(self.function)
        if "return" not in hints:
            raise RulebookError("give the type of its result, such as `-> int`.", self.place)
        return fields_of(hints["return"])

    @cached_property
    def odds_fields(self) -> list[str]:
        """A list of rolled results is too varied to have odds."""
        return [name for name, field in self.fields.items() if not (field.has_records and self.rolls)]

    @cached_property
    def sample(self) -> dict[str, object]:
        """The inputs that a calculator starts with, and that `--help` shows."""
        samples = {
            name: self.labels[name].sample
            or (found.kind.sample if found.required or isinstance(found.kind, Text) else "")
            for name, found in self.inputs.items()
        }
        return {name: value for name, value in samples.items() if value != ""}


def rule(function: Callable[Concatenate[Table, P], R]) -> Rule[P, R]:
    """Publish a function as a rule: it gets a command, a calculator and exact odds.

    It takes a `Table` and then typed inputs. It must get every die and ruling from the table, and change nothing.
    """
    return Rule(function)


def report(function: Callable[Concatenate[Table, P], R]) -> Rule[P, R]:
    """Like `rule`, for one that rolls nothing itself and only reports `table.odds`. Its form has no dice."""
    return Rule(function, only_reports=True)


def step(function: Callable[Concatenate[Table, P], R]) -> Step[P, R]:
    """Mark a part of a rule whose odds are found once, cached, and merged by result.

    It never changes the odds. It speeds them when its results are few (miss, graze or hit, not a margin), and neither
    they nor its inputs can change, as a list can.
    """
    return Step(function)
