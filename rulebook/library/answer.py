"""What `ask` gives back."""

from collections.abc import Callable, Mapping, Sequence
from typing import Any, NamedTuple

from rulebook.engine.distribution import Odds
from rulebook.engine.inputs.choices import choices_of_field
from rulebook.engine.inputs.signature import hints_of
from rulebook.engine.results import WHOLE, plain, ratio, spelled
from rulebook.engine.rules import Rule
from rulebook.engine.rulings import Ruling
from rulebook.engine.typed import choose
from rulebook.engine.working import Draft
from rulebook.formats.chances import one_field, side_by_side
from rulebook.formats.markup import MARKUPS
from rulebook.formats.post import Post
from rulebook.formats.speech import spoken
from rulebook.library.games import Game


class Answer(NamedTuple):
    """A roll with its working, or the odds of one field. Print it to see it as text.

    Attributes:
        rule: The rule's name.
        inputs: The inputs that were given, as they were read.
        rulings: The rulings that the answer used.
        exact: False if a chance rests on something endless that was cut short, and so may be off by under 1e-12.
        result: A roll's result.
        steps: A roll's working.
        dice: The faces that a roll used. Pass them as `dice` to replay it.
        field: The field that `odds` is about.
        odds: The odds, if they were asked for.
        vary: The input that was varied, if one was.
        varied: The odds with each of its values, in place of `odds`.
        differs: In a page's example, the rulings that it names against the table's own.
    """

    rule: str
    game: Game
    source: Rule[..., Any]
    find_ruling: Callable[[str], Ruling[Any]]
    inputs: Mapping[str, object]
    rulings: Mapping[str, str | int]
    exact: bool
    result: Any = None
    steps: Sequence[str] = ()
    dice: Sequence[int] = ()
    draft: Draft | None = None
    field: str = ""
    odds: Odds | None = None
    vary: str = ""
    varied: Mapping[str, Odds] = {}
    differs: Sequence[str] = ()

    def as_dict(self) -> dict[str, Any]:
        """The answer as JSON holds it."""
        body: dict[str, Any]
        if self.varied:
            varied = {value: _fractions(odds) for value, odds in self.varied.items()}
            body = {"field": self.field, "vary": self.vary, "varied": varied}
        elif self.odds:
            body = {"field": self.field, "odds": _fractions(self.odds)}
        else:
            result = {name: plain(field.get(self.result)) for name, field in self.source.fields.items()}
            body = {"result": result, "steps": list(map(str, self.steps)), "dice": self._faces}
            body |= {"post": list(map(str, self.draft.lines))} if self.draft else {}
        return {"rule": self.rule, "inputs": self._inputs, **body, "exact": self.exact, "rulings": dict(self.rulings)}

    def render(self, markup: str = "text", *, short: bool = False) -> str:
        """The answer ready to paste, as `text`, `markdown`, `bbcode` or `rpol`. A `short` one has only its key sums."""
        return (self.post().short() if short else self.post()).render(MARKUPS[choose(markup, MARKUPS, "a format")])

    def python(self) -> str:
        """A program that gives this answer."""
        vary = self.vary and {self.vary: list(self.varied)}
        options = {"dice": self._faces, "odds": self.field, "vary": vary, "rulings": dict(self.rulings)}
        arguments = [repr(self.rule), repr(self._inputs), *(f"{k}={v!r}" for k, v in options.items() if v)]
        door = "rulebook.Catalog('rules')" if self.game.own else "rulebook"
        return f"import rulebook\n\nprint({door}.ask({', '.join(arguments)}))"

    def post(self) -> Post:
        title = f"{self.source.title} ({self.game.title})"
        notes = [
            f"{'Not this table’s ruling' if key in self.differs else 'Ruling'}: {self.find_ruling(key).in_words(value)}"
            for key, value in self.rulings.items()
        ]
        if not self.field:
            return Post(title, self.steps, self._verdict, notes, self.draft)
        if not self.exact:
            notes.append("Something endless was cut short, so these may be off by under one in a trillion.")
        labels, inputs = self.source.labels, self.source.inputs
        given = "; ".join(f"{labels[key].text}: {spoken(one, inputs[key].choices)}" for key, one in self.inputs.items())
        name, choices = self.game.words_for(self.field), self._choices(self.field)
        if self.odds:
            rows, verdict = one_field(name, self.odds, choices)
        else:
            found, label = inputs[self.vary], labels[self.vary].text
            each = [(spoken(found.read(value), found.choices), odds) for value, odds in self.varied.items()]
            rows, verdict = side_by_side(name, label, each, choices)
        return Post(f"{title}: odds of {name}", [given, *rows] if given else rows, verdict, notes)

    def __str__(self) -> str:
        return "\n".join([*self.post().remarks, self.render()])

    def __repr__(self) -> str:
        return str(self)

    @property
    def _verdict(self) -> str:
        if "__str__" in vars(type(self.result)) and not isinstance(self.result, int | float):
            return str(self.result)
        fields = {name: spoken(one.get(self.result), self._choices(name)) for name, one in self.source.fields.items()}
        if list(fields) == ["value"] or self.result is None:
            return fields["value"]
        if self.source.fields.get("value") is WHOLE:  # An optional result that is there has its own fields.
            del fields["value"]
        return ", ".join(f"{name.replace('_', ' ')} {value}" for name, value in fields.items())

    def _choices(self, field: str) -> dict[str, str]:
        return choices_of_field(hints_of(self.source.function)["return"], field)

    @property
    def _inputs(self) -> dict[str, object]:
        return {name: plain(value) for name, value in self.inputs.items()}

    @property
    def _faces(self) -> str:
        return " ".join(map(str, self.dice))


def _fractions(odds: Odds) -> dict[str, str]:
    weights, total = odds.distribution.weights, odds.distribution.total
    return {spelled(value): ratio(weights[value], total) for value in odds.values}
