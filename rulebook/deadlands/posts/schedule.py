"""When each bloc acts, what is doubtful about that, and the post that lists it."""

from collections import Counter
from collections.abc import Iterator
from typing import NamedTuple

from rulebook.deadlands.cards import BLACK_JOKER, DECK, RED_JOKER, Card
from rulebook.deadlands.posts.bloc import Bloc
from rulebook.deadlands.posts.cast import Cast
from rulebook.deadlands.shooting.grazing_fire import PHASES
from rulebook.deadlands.turns.initiative import can_wait
from rulebook.deadlands.turns.movement import RUNNING_PENALTY
from rulebook.engine import Table, fill
from rulebook.engine.working import Heading

GRAZING = "Grazing Fire"
JOKERS = {RED_JOKER: "may act at any moment", BLACK_JOKER: "the Marshal decides what it does"}


class Moment(NamedTuple):
    """Where a bloc acts. On one card, whoever holds it goes before those who came to it."""

    bloc: Bloc
    card: Card
    how: str = ""
    behind: int = 0


def schedule(cast: Cast) -> list[Moment]:
    moments = [moment for bloc in cast.blocs if not bloc.surprised for moment in _moments_of(bloc, cast)]
    return sorted(moments, key=lambda moment: (moment.card.place, moment.behind))


def _moments_of(bloc: Bloc, cast: Cast) -> Iterator[Moment]:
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


def flags_on(cast: Cast, moments: list[Moment]) -> Iterator[str]:
    """What the Marshal should look at before resolving."""
    yield from cast.flags
    followed = [cast.mentioned(bloc.after) for bloc in cast.blocs if bloc.after and bloc.coordinated]
    for bloc in cast.blocs:
        # Whether a missing suit matters is settled below.
        yield from (f"{bloc.called}: {warning}" for warning in bloc.warnings if "no suit" not in warning)
        if bloc.after and not cast.mentioned(bloc.after):
            yield f"{bloc.called} waits for “{bloc.after}”, which is not the name of one bloc."
        if bloc.waits_for and bloc.waits_for.lacks_suit and cast.find(bloc.waits_for.name):
            yield f"{bloc.called} waits for {bloc.waits_for.name}, taken as the card and not the fighter."
        if bloc.does("coordinate") and bloc not in followed:
            yield f"{bloc.called} tries to Coordinate. If that succeeds, name the leader and the allies."
        if bloc.card == Card(BLACK_JOKER):
            yield f"{bloc.called} has the black joker, which these rules leave to the Marshal."
    holders: dict[Card, list[str]] = {}
    for bloc in cast.blocs:
        if bloc.card and not bloc.card.lacks_suit:
            holders.setdefault(bloc.card, []).append(bloc.called)
    yield from (
        f"{' and '.join(names)} have the same card, the {card.name}." for card, names in holders.items() if names[1:]
    )
    on_rank = Counter(moment.card.rank for moment in moments if not moment.how)
    for bloc, card, how, _ in moments:
        if card.lacks_suit and not how and on_rank[card.rank] > 1:
            yield f"{bloc.called} gave no suit, and it decides the order on {card.name}."


def post_for(table: Table, moments: list[Moment], blocs: list[Bloc], held: tuple[str, ...]) -> Iterator[str]:
    yield "Order of the turn"
    for bloc, card, how, _ in moments:
        running = fill("running, {}", table.ruling(RUNNING_PENALTY)) if bloc.running else ""
        notes = "; ".join(filter(None, [how, running, "no actions" if bloc.actions == 0 else ""]))
        yield Heading(f"{card.name}: {bloc.called}" + (f" ({notes})" if notes else ""))
        if how != GRAZING:
            yield from (f"{number}) {line}" for number, line in enumerate(bloc.lines, 1))
    acting = {id(moment.bloc) for moment in moments}
    lists = {
        "Surprised": [bloc.called for bloc in blocs if bloc.surprised],
        "No card given": [bloc.called for bloc in blocs if not bloc.surprised and id(bloc) not in acting],
        "Held cards": held,
    }
    yield from (f"{title}: {', '.join(names)}" for title, names in lists.items() if names)
