"""Dealing a turn, and putting the posted blocs in order."""

from collections import Counter
from collections.abc import Iterator
from typing import Annotated, NamedTuple

from rulebook.deadlands.cards import BLACK_JOKER, DECK, RED_JOKER, Card
from rulebook.deadlands.limits import Name
from rulebook.deadlands.posts.bloc import Bloc
from rulebook.deadlands.posts.cast import Cast
from rulebook.deadlands.posts.roster import Fighter, Fighters
from rulebook.deadlands.posts.thread import Thread, guarded
from rulebook.deadlands.shooting.grazing_fire import PHASES
from rulebook.deadlands.turns.initiative import actions, can_wait
from rulebook.deadlands.turns.movement import RUNNING_PENALTY
from rulebook.deadlands.turns.tac_bloc import PastedThread
from rulebook.engine import RulebookError, Several, Table, fill, rule
from rulebook.engine.typed import squash
from rulebook.engine.working import Heading

Names = Annotated[tuple[Name, ...], Several(most=len(DECK))]
GRAZING = "Grazing Fire"
JOKERS = {RED_JOKER: "may act at any moment", BLACK_JOKER: "the Marshal decides what it does"}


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


class Moment(NamedTuple):
    """Where a bloc acts. On one card, whoever holds it goes before those who came to it."""

    bloc: Bloc
    card: Card
    how: str = ""
    behind: int = 0


@rule
def deal(table: Table, fighters: Fighters, last_turn: Thread = "") -> Deal:
    """Deal a card to each fighter, roll their actions, and write the post.

    Args:
        fighters: Fighters. One a line: a name and Quickness, then any of a card already drawn, rolled 7 3 2, held.
        last_turn: Last turn's thread. Its held cards carry over, except for a fighter marked no held.

    Dice: for each fighter, where not given: the card's place in what is left of the deck; then Quickness.
    """
    if not fighters:
        raise RulebookError("name at least one, such as Ash 3d8.", "fighters")
    for name, count in Counter(squash(fighter.name) for fighter in fighters).items():
        if count > 1:
            raise RulebookError(f"{count} fighters are called {name.title()}. Number them, as in Raider 1.", "fighters")
    drawn = Counter(fighter.card for fighter in fighters if fighter.card)
    for card, count in drawn.items():
        if count > 1:
            raise RulebookError(f"{count} fighters have the {card.name}, and the deck has one.", "fighters")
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

    moments = [moment for bloc in cast.blocs if not bloc.surprised for moment in _moments(bloc, cast)]
    moments.sort(key=lambda moment: (moment.card.place, moment.behind))
    flags = (*cast.flags, *_flags(cast, moments))
    for flag in flags:
        table.say("⚠ {}", flag)
    held = tuple(_called(bloc) for bloc in cast.blocs if bloc.held_after)
    table.draft(_post(table, moments, cast.blocs, held))
    return TurnOrder(tuple(Slot(moment.bloc.name, moment.card) for moment in moments), held, flags)


def _actions(table: Table, fighter: Fighter) -> int:
    roll = actions.given(fighter.quickness)
    try:
        return (table.replay(roll, fighter.rolled) if fighter.rolled else roll.play(table)).actions
    except RulebookError as error:
        raise RulebookError(f"for {fighter.name}, {error.problem}", "fighters" if fighter.rolled else "dice") from None


def _holders(table: Table, fighters: tuple[Fighter, ...], last_turn: str) -> set[str]:
    cast = Cast.read(table, last_turn)
    blocs = {fighter.name: cast.find(fighter.name) for fighter in fighters}
    for bloc in cast.blocs:
        if bloc.held_after and bloc not in blocs.values():
            table.say("⚠ {} held a card last turn, but is not among these fighters.", _called(bloc))
    holders = {name: bloc for name, bloc in blocs.items() if bloc and bloc.held_after}
    for name, bloc in holders.items():
        if squash(name) != squash(_called(bloc)):
            table.say("⚠ {} gets the card that {} held. If they differ, mark {} no held.", name, bloc.name, name)
    return set(holders)


def _moments(bloc: Bloc, cast: Cast) -> Iterator[Moment]:
    if bloc.does("grazing fire") and bloc.actions != 0:
        yield from (Moment(bloc, phase, GRAZING) for phase in PHASES)
    elif moment := _moment(bloc, cast):
        yield moment


def _moment(bloc: Bloc, cast: Cast, followed: int = 0) -> Moment | None:
    if bloc.moves_up_to and bloc.held != 0:
        return Moment(bloc, bloc.moves_up_to, "moved up with a held card; a Quickness contest to beat a foe")
    if bloc.card and bloc.waits_for and can_wait(bloc.card, bloc.waits_for):
        return Moment(bloc, bloc.waits_for, f"waited from {bloc.card.name}", behind=1)
    # Two who wait for each other would be followed for ever.
    other = cast.mentioned(bloc.after) if bloc.after and followed < len(DECK) else None
    if other and other is not bloc and (theirs := _moment(other, cast, followed + 1)):
        if bloc.coordinated:
            return Moment(bloc, theirs.card, f"Coordinated by {other.name}", theirs.behind + 1)
        if bloc.card and can_wait(bloc.card, theirs.card):
            return Moment(bloc, theirs.card, f"waited for {other.name}", theirs.behind + 1)
    return Moment(bloc, bloc.card, JOKERS.get(bloc.card.rank, "")) if bloc.card else None


def _flags(cast: Cast, moments: list[Moment]) -> Iterator[str]:
    followed = [cast.mentioned(bloc.after) for bloc in cast.blocs if bloc.after and bloc.coordinated]
    for bloc in cast.blocs:
        # Whether a missing suit matters is settled below.
        yield from (f"{_called(bloc)}: {warning}" for warning in bloc.warnings if "no suit" not in warning)
        if bloc.after and not cast.mentioned(bloc.after):
            yield f"{_called(bloc)} waits for “{bloc.after}”, which is not the name of one bloc."
        if bloc.waits_for and bloc.waits_for.lacks_suit and cast.find(bloc.waits_for.name):
            yield f"{_called(bloc)} waits for {bloc.waits_for.name}, taken as the card and not the fighter."
        if bloc.does("coordinate") and bloc not in followed:
            yield f"{_called(bloc)} tries to Coordinate. If that succeeds, name the leader and the allies."
        if bloc.card == Card(BLACK_JOKER):
            yield f"{_called(bloc)} has the black joker, which these rules leave to the Marshal."
    holders: dict[Card, list[str]] = {}
    for bloc in cast.blocs:
        if bloc.card and not bloc.card.lacks_suit:
            holders.setdefault(bloc.card, []).append(_called(bloc))
    yield from (
        f"{' and '.join(names)} have the same card, the {card.name}." for card, names in holders.items() if names[1:]
    )
    on_rank = Counter(moment.card.rank for moment in moments if not moment.how)
    for bloc, card, how, _ in moments:
        if card.lacks_suit and not how and on_rank[card.rank] > 1:
            yield f"{_called(bloc)} gave no suit, and it decides the order on {card.name}."


def _post(table: Table, moments: list[Moment], blocs: list[Bloc], held: tuple[str, ...]) -> Iterator[str]:
    yield "Order of the turn"
    for bloc, card, how, _ in moments:
        running = fill("running, {}", table.ruling(RUNNING_PENALTY)) if bloc.running else ""
        notes = "; ".join(filter(None, [how, running, "no actions" if bloc.actions == 0 else ""]))
        yield Heading(f"{card.name}: {_called(bloc)}" + (f" ({notes})" if notes else ""))
        if how != GRAZING:
            yield from (f"{number}) {line}" for number, line in enumerate(bloc.lines, 1))
    acting = {id(moment.bloc) for moment in moments}
    lists = {
        "Surprised": [_called(bloc) for bloc in blocs if bloc.surprised],
        "No card given": [_called(bloc) for bloc in blocs if not bloc.surprised and id(bloc) not in acting],
        "Held cards": held,
    }
    yield from (f"{title}: {', '.join(names)}" for title, names in lists.items() if names)


def _called(bloc: Bloc) -> str:
    return bloc.name or f"Unnamed ({bloc.card.name if bloc.card else 'no card'})"
