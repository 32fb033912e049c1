"""Writing a .Tac Bloc, and reading them back."""

from typing import Annotated, Literal, NamedTuple

from rulebook.deadlands.cards import Card
from rulebook.deadlands.limits import LONGEST_NAME, LONGEST_PLAN, Digit, Pace, Yards
from rulebook.deadlands.posts.bloc import Bloc, faults
from rulebook.deadlands.posts.reader import read_thread
from rulebook.deadlands.posts.reading import NOT_UNDERSTOOD
from rulebook.deadlands.posts.thread import LONGEST_THREAD, guarded
from rulebook.deadlands.turns.movement import RUNNING_PACES, RUNNING_PENALTY, is_run
from rulebook.engine import Labels, RulebookError, Table, Text, fill, rule
from rulebook.engine.typed import visible
from rulebook.engine.working import Beside

COLOR = "orange"
MOST_LISTED = 9
SAMPLE = """\
[color=orange]Ash
King Club 3 Actions (1 Held Card)
Running
Action 1: Draw
Action 2: Double tap the raider
Action 3: Dodge[/color]

Briar - qh, 2 acts, no sleeve, walkin. 1) draw a bead 2) hold

Raider
Ace Spades 1 Action
Waiting for Ten
Action 1: Throw a grenade"""

Move = Annotated[Literal["still", "moving", "running"], Labels({"still": "not moving", "moving": "moving at a walk"})]
PastedThread = Annotated[str, Text(LONGEST_THREAD, lines=True, sample=SAMPLE)]
Plan = Annotated[str, Text(LONGEST_PLAN, lines=True, sample="Draw\nDouble tap the raider\nDodge")]


class Written(NamedTuple):
    bloc: Bloc

    def __str__(self) -> str:
        return fill("{:thing|things} to check", len(self.bloc.warnings)) if self.bloc.warnings else "ready to post"


class Blocs(NamedTuple):
    blocs: tuple[Bloc, ...]
    other_lines: tuple[str, ...]

    def __str__(self) -> str:
        return fill("{:bloc|blocs}, {:warning|warnings}", len(self.blocs), sum(len(b.warnings) for b in self.blocs))


@rule
def write_tac_bloc(
    table: Table,
    name: Annotated[str, Text(LONGEST_NAME, remember=True)],
    card: Card,
    actions: Digit,
    held: Digit = 0,
    move: Move = "still",
    plan: Plan = "",
    *,
    waits_for: Card | None = None,
    pace: Pace | None = None,
    yards: Yards | None = None,
) -> Written:
    """Write a .Tac Bloc, and check it against the rules.

    Title: Write a .Tac Bloc

    Args:
        name: Character, such as Ash
        card: Card, such as KC. Or `#!aside 10♦`, Queen of Hearts, red joker.
        actions: Actions, such as 3
        held: Held cards
        move: Movement
        plan: Actions, each on its own line
        waits_for: Wait for a later card
        pace: Pace. With yards, it settles whether you are running.
        yards: Yards moved this turn
    """
    if yards and move != "running":
        move = "running" if pace and is_run(pace, yards) else "moving"
    lines = tuple(filter(None, map(visible, plan.splitlines())))
    if len(lines) > MOST_LISTED:
        raise RulebookError(f"that is over {MOST_LISTED} actions. Give each action a single line.", "plan")
    bloc = Bloc(name, card, actions, held, move == "running", lines, waits_for=waits_for)
    warnings = list(faults(bloc, len(lines)))
    if pace and yards and yards > pace * RUNNING_PACES and not bloc.does("pick up the pace"):
        warnings.append(fill("{} yards is over {:times} Pace, unless you Pick up the Pace.", yards, RUNNING_PACES))
    bloc = bloc._replace(warnings=tuple(warnings))
    for warning in bloc.warnings:
        table.say("⚠ {}", warning)
    moving = {"still": "Not moving", "moving": "Moving"}.get(move)
    table.draft(
        [
            f".Tac Bloc: {guarded(name)}",
            bloc.heading,
            moving or fill("Running ({} on every action)", table.ruling(RUNNING_PENALTY)),
            *([f"Waiting for {waits_for.name}"] if waits_for else []),
            *(f"Action {number}: {guarded(line)}" for number, line in enumerate(lines, 1)),
        ],
        COLOR,
    )
    return Written(bloc)


@rule
def read_tac_blocs(table: Table, text: PastedThread) -> Blocs:
    """Read every .Tac Bloc in a thread, and show what was made of each line.

    Title: Read .Tac Blocs

    Args:
        text: The thread
    """
    readings, others = read_thread(text)
    blocs = []
    for reading in readings:
        blocs.append(bloc := reading.bloc(table))
        table.heading("{}", bloc.name or "No name given")
        for line, understood in reading.shown:
            table.show(Beside.of(line.typed, understood))
        for warning in bloc.warnings:
            table.say("⚠ {}", warning)
    if others:
        table.heading("Not part of any bloc")
    for line in others:
        table.show(Beside.of(line.typed, "quoted" if line.quoted else NOT_UNDERSTOOD))
    return Blocs(tuple(blocs), tuple(line.typed for line in others))
