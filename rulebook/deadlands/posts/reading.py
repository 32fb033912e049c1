"""One bloc as it is being read."""

from dataclasses import dataclass, field
from typing import Any

from rulebook.deadlands.basics.trait_rolls import TraitRoll
from rulebook.deadlands.posts.actions import Action
from rulebook.deadlands.posts.bloc import Bloc, faults
from rulebook.deadlands.posts.thread import Line
from rulebook.deadlands.turns.initiative import QUICKNESS_TN, actions_for
from rulebook.deadlands.turns.movement import RUNNING_PENALTY
from rulebook.engine import Table, fill

NOT_UNDERSTOOD = "not understood"
# What a player is told was read. Any other field is a yes or a no, such as "running".
_WORDS = {
    "name": "named {}",
    "card": "on the {}",
    "actions": "{:action|actions}",
    "held": "{:held card|held cards}",
    "waits_for": "waits for the {}",
    "moves_up_to": "moves up to the {}",
    "after": "acts after {}",
    "quickness": "rolled {} on Quickness",
    "penalty": "at {}",
    "coordinated": "under Coordinate",
    "joker": "a joker, with no color",
    "unfilled": "movement not stated",
}


@dataclass
class Reading:
    """A bloc being read. `shown` pairs each of its lines, as typed, with what was made of it."""

    values: dict[str, Any] = field(default_factory=dict)
    lines: list[str] = field(default_factory=list)
    listed: int = 0
    warnings: list[str] = field(default_factory=list)
    shown: list[tuple[Line, str]] = field(default_factory=list)

    def state(self, line: Line, values: dict[str, Any]) -> None:
        self.values |= values | ({"running": True} if self.values.get("running") else {})
        self._show(line, ", ".join(_described(key, value) for key, value in values.items()) or "a new bloc")

    def act(self, line: Line, actions: list[Action]) -> None:
        for text, first, last in actions:
            if text:
                self.lines.append(text)
                self.listed += last - first + 1
            else:
                self.warnings.append(f"Action {first} is blank.")
            self._show(line, f"action: {text or 'blank'}")

    def keep(self, line: Line) -> None:
        self._show(line, NOT_UNDERSTOOD)

    def give_up(self, line: Line) -> None:
        """Its last line belongs to the next bloc after all."""
        if self.shown and self.shown[-1][0] is line:
            self.shown.pop()

    def _show(self, line: Line, meaning: str) -> None:
        if self.shown and self.shown[-1][0] is line:
            meaning = f"{self.shown.pop()[1]}; {meaning}"
        self.shown.append((line, meaning))

    @property
    def unread(self) -> list[str]:
        return [line.text for line, meaning in self.shown if meaning == NOT_UNDERSTOOD]

    @property
    def is_bloc(self) -> bool:
        """One stray card or count is not a bloc."""
        stated = self.values.keys() & {"name", "card", "actions", "held", "running", "surprised"}
        return bool(stated & {"card", "actions", "surprised"}) and len(stated) + bool(self.listed) > 1

    def bloc(self, table: Table) -> Bloc:
        known = {key: value for key, value in self.values.items() if key in Bloc._fields}
        bloc = Bloc(**known, lines=tuple(self.lines), unread=tuple(self.unread))
        warnings = [*([] if bloc.surprised else faults(bloc, self.listed)), *self.warnings]
        if "unfilled" in self.values and bloc.running is None:
            warnings.append("Movement is not stated: the template's “Moving or Running” was left in.")
        if "joker" in self.values and bloc.card is None:
            warnings.append("Which joker is it, red or black?")
        if "penalty" in self.values and (penalty := table.ruling(RUNNING_PENALTY)) != self.values["penalty"]:
            warnings.append(fill("Running is {} at this table, not {}.", penalty, self.values["penalty"]))
        if "quickness" in self.values and bloc.actions:
            earned = actions_for(TraitRoll.of(self.values["quickness"], False, QUICKNESS_TN))
            if earned != bloc.actions:
                warnings.append(fill("Quickness {} gives {:action|actions}.", self.values["quickness"], earned))
        if self.unread:
            warnings.append(fill("{:line was|lines were} not understood.", len(self.unread)))
        return bloc._replace(warnings=tuple(warnings))


def _described(key: str, value: Any) -> str:
    if key in _WORDS:
        return fill(_WORDS[key], getattr(value, "name", value))
    return key if value else f"not {key}"
