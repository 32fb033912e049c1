"""Dealing a turn, and putting the posted blocs in order."""

from collections import Counter
from typing import Annotated, NamedTuple

from rulebook.deadlands.cards import DECK, Card
from rulebook.deadlands.limits import Name
from rulebook.deadlands.posts.bloc import Bloc
from rulebook.deadlands.posts.cast import Cast
from rulebook.deadlands.posts.roster import Fighter, Fighters
from rulebook.deadlands.posts.schedule import flags_on, post_for, schedule
from rulebook.deadlands.posts.thread import Thread, guarded
from rulebook.deadlands.turns.initiative import actions
from rulebook.deadlands.turns.tac_bloc import PastedThread
from rulebook.engine import RulebookError, Several, Table, fill, rule
from rulebook.engine.typed import squash

Names = Annotated[tuple[Name, ...], Several(most=len(DECK))]


class Dealt(NamedTuple):
    name: str
    card: Card
    actions: int
    held: int


class Deal(NamedTuple):
    order: tuple[Dealt, ...]

    def __str__(self) -> str:
        return f"{self.order[0].name} is first"


class Slot(NamedTuple):
    """Someone acting, and the card that they act on."""

    name: str | None
    card: Card


class TurnOrder(NamedTuple):
    order: tuple[Slot, ...]
    held: tuple[str, ...]
    flags: tuple[str, ...]

    def __str__(self) -> str:
        first = f"{self.order[0].name or 'someone unnamed'} is first" if self.order else "nobody acts"
        return first + (fill("; {:thing|things} to check", len(self.flags)) if self.flags else "")


@rule
def deal(table: Table, fighters: Fighters, last_turn: Thread = "") -> Deal:
    """Deal a card to each fighter, roll their actions, and write the post.

    Args:
        fighters: Fighters. A line each: name and Quickness. You may add a drawn card, “rolled `#!aside 7 3`” or “held”.
        last_turn: Last turn's thread. Its held cards carry over, except for a fighter marked “no held”.

    Dice: for each fighter, where not given: a card, such as KC; then Quickness.
    """
    if not fighters:
        raise RulebookError("name a fighter, such as Ash 3d8.", "fighters")  # aside
    for name, count in Counter(squash(fighter.name) for fighter in fighters).items():
        if count > 1:
            problem = f"{count} fighters are called {name.title()}. Number them, as in Raider 1."  # aside
            raise RulebookError(problem, "fighters")
    drawn = Counter(fighter.card for fighter in fighters if fighter.card)
    for card, count in drawn.items():
        if count > 1:
            raise RulebookError(f"{count} fighters have the {card.name}, and no card repeats.", "fighters")
    deck, holders = [card for card in DECK if card not in drawn], _holders(table, fighters, last_turn)
    dealt = []
    for fighter in fighters:
        table.heading("{}", fighter.name)
        card = fighter.card or table.pick(deck, f"{fighter.name}'s card")
        deck = [other for other in deck if other != card]
        held = fighter.name in holders if fighter.held is None else fighter.held
        dealt.append(Dealt(fighter.name, card, _actions(table, fighter), int(held)))
    order = sorted(dealt, key=lambda one: one.card.place)
    table.draft(["Cards for this turn", *(f"{guarded(one.name)}: {Bloc(*one).heading}" for one in order)])
    return Deal(tuple(order))


@rule
def turn_order(
    table: Table, text: PastedThread, *, leader: Name | None = None, allies: Names = (), surprised: Names = ()
) -> TurnOrder:
    """Put a thread's blocs in the order that they resolve, and draft the Marshal's post.

    Args:
        text: The thread
        leader: Leader whose Coordinate succeeded
        allies: Allies who take the leader's card. Split names by commas.
        surprised: Anyone surprised. Split names by commas.
    """
    cast = Cast.read(table, text)
    if bool(allies) != bool(leader):
        raise RulebookError("Coordinate needs both a leader and allies.", "allies" if leader else "leader")
    if leader:
        cast.update(allies, "allies", after=cast.named(leader, "leader").name, coordinated=True)
    cast.update(surprised, "surprised", surprised=True)

    moments = schedule(cast)
    flags = tuple(flags_on(cast, moments))
    for flag in flags:
        table.say("⚠ {}", flag)
    held = tuple(bloc.called for bloc in cast.blocs if bloc.held_after)
    table.draft(post_for(table, moments, cast.blocs, held))
    return TurnOrder(tuple(Slot(moment.bloc.name, moment.card) for moment in moments), held, flags)


def _actions(table: Table, fighter: Fighter) -> int:
    roll = actions.given(fighter.quickness)
    if not fighter.rolled:
        return roll.play(table).actions
    try:
        return table.replay(roll, fighter.rolled).actions
    except RulebookError as error:
        raise RulebookError(f"for {fighter.name}, {error.problem}", "fighters") from None


def _holders(table: Table, fighters: tuple[Fighter, ...], last_turn: str) -> set[str]:
    cast = Cast.read(table, last_turn)
    blocs = {fighter.name: cast.find(fighter.name) for fighter in fighters}
    for bloc in cast.blocs:
        if bloc.held_after and bloc not in blocs.values():
            table.say("⚠ {} held a card last turn, but is not among these fighters.", bloc.called)
    holders = {name: bloc for name, bloc in blocs.items() if bloc and bloc.held_after}
    for name, bloc in holders.items():
        if squash(name) != squash(bloc.called):
            table.say("⚠ {} gets the card that {} held. If they differ, mark {} “no held”.", name, bloc.name, name)
    return set(holders)
