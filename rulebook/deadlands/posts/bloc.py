"""A .Tac Bloc as data, and the ways in which one can break the rules."""

import re
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.deadlands.cards import Card
from rulebook.deadlands.turns.held_cards import MOST_HELD
from rulebook.deadlands.turns.initiative import MOST_ACTIONS, can_wait
from rulebook.engine import fill

_HELD = r"(?:held|hole|sleeved?|cheat)"
_HOLDS = re.compile(
    r"(?:hold(?:ing)?|held|sleeve|save|bank)\b(?: (?:it|this|that|one|an?|my|the|last|card|action))*"
    rf"(?:\W*$| ?[(,]| (?:for|until|till?|in case|as an? {_HELD}|as {_HELD})\b)",
    re.IGNORECASE,
)
_SPENDS = re.compile(
    rf"\b(?:spend|us[ei]|burn|play)\w* (?:(?:my|the|an?|his|her) )?{_HELD}\b|\({_HELD}(?: card)?\)", re.IGNORECASE
)
_MAYBE_NOT = re.compile(r"\b(?:if|unless|when|not|never|without|\w+n['’]t|dont|wont)\b", re.IGNORECASE)


class Bloc(NamedTuple):
    """What a bloc states. Whatever it does not state is None.

    Attributes:
        lines: Its actions, as written.
        waits_for: The later card that it waits for.
        moves_up_to: The earlier card that it spends its held card for.
        after: Whom it waits for, or follows under Coordinate.
        unread: Lines in it that were not understood.
    """

    name: str | None = None
    card: Card | None = None
    actions: int | None = None
    held: int | None = None
    running: bool | None = None
    lines: tuple[str, ...] = ()
    warnings: tuple[str, ...] = ()
    waits_for: Card | None = None
    moves_up_to: Card | None = None
    after: str | None = None
    coordinated: bool = False
    surprised: bool = False
    unread: tuple[str, ...] = ()

    def does(self, what: str) -> bool:
        """Whether an action has these words at or near its start."""
        return any(re.match(rf"(?:(?!stop|end|no)\w+ ){{0,2}}{what}\b", line, re.IGNORECASE) for line in self.lines)

    @property
    def spends_on_an_action(self) -> bool:
        return any(_SPENDS.search(line) and not _MAYBE_NOT.search(line) for line in self.lines)

    @property
    def held_after(self) -> int:
        """Held cards once its actions are done, before any limit."""
        spent = self.spends_on_an_action + bool(self.moves_up_to)
        return max((self.held or 0) - spent, 0) + sum(bool(_HOLDS.match(line)) for line in self.lines)

    @property
    def called(self) -> str:
        return self.name or f"Unnamed ({self.card.name if self.card else 'no card'})"

    @property
    def heading(self) -> str:
        """The card, actions and held card, in the table's own form."""
        parts = [self.card.name] if self.card else []
        parts += [fill("{:Action|Actions}", self.actions)] if self.actions is not None else []
        return ", ".join(parts) + (fill(" ({:Held Card|Held Cards})", self.held) if self.held is not None else "")


def faults(bloc: Bloc, listed: int) -> Iterator[str]:
    """Where a bloc that lists this many actions breaks the rules."""
    if bloc.card is None:
        yield "No card is given."
    elif bloc.card.lacks_suit:
        yield f"The {bloc.card.name} has no suit, which may be needed to break a tie."
    if bloc.card and bloc.waits_for and not can_wait(bloc.card, bloc.waits_for):
        yield f"{bloc.waits_for.name} comes before {bloc.card.name}. Going earlier takes a held card, not a wait."
    if bloc.actions is None:
        yield "The number of actions is not given."
    elif bloc.actions > MOST_ACTIONS:
        yield f"{bloc.actions} actions: Quickness gives at most {MOST_ACTIONS}. A held card is counted apart."
    if bloc.actions is not None and listed > bloc.actions + bloc.spends_on_an_action:
        yield fill("Too many actions: {} listed, with {:action|actions} to spend.", listed, bloc.actions)
    if max(bloc.held or 0, bloc.held_after) > MOST_HELD:
        yield fill("A {:nth} held card: only {} may be held.", MOST_HELD + 1, MOST_HELD)
    if bloc.held == 0 and (bloc.moves_up_to or bloc.spends_on_an_action):
        yield "It spends a held card, but holds none."
    if bloc.does("grazing fire") and len(set(map(str.lower, bloc.lines))) > 1:
        yield "Grazing Fire takes every action, but others are listed."
    if bloc.does("wait") and not (bloc.waits_for or bloc.after):
        yield "An action mentions waiting. To act later, write “Waiting for” and a card above the actions."
