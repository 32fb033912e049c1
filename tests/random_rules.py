"""Writes small random rules, in as much of ordinary Python as it can."""

import re
from random import Random

PRELUDE = """
import copy, json, math, statistics
from dataclasses import dataclass, asdict, replace
from fractions import Fraction
from typing import NamedTuple
from rulebook.engine import Table, rule, step

@dataclass(frozen=True)
class Blow:
    damage: int

WEAK = Blow(1)

@dataclass
class Foe:
    guard: int

class Critical(NamedTuple):
    wounds: int

class Graze(NamedTuple):
    wounds: int

@step
def die(table: Table, sides: int) -> int:
    return table.roll(1, sides)

@step
def ace(table: Table) -> int:
    return table.sum_acing(1, 3)

@step
def swing(table: Table) -> Blow:
    return WEAK if (n := min(table.sum_acing(1, 3), 5)) == 2 else Blow(n)

@step
def kind(table: Table) -> Critical | Graze | None:
    return [Critical(1), Graze(1), None][table.roll(1, 3) - 1]

@step
def truthy(table: Table) -> int:
    return table.pick([1, True, 1.0])

@step
def named(table: Table, value: object) -> int:
    return len(repr(value)) + table.roll(1, 2)

@step
def either(table: Table, choices: list[int]) -> int:
    return choices[table.roll(1, 2) - 1]

@step
def weaken(table: Table, foe: Foe) -> None:
    foe.guard -= table.roll(1, 2)

@step
def pair(table: Table) -> list[int]:
    return [table.roll(1, 2), 0]

@step
def loot(table: Table) -> int:
    return {1: 5, 2: 7}[table.roll(1, 3)]

@step
def beats(table: Table, target: int) -> Graze:
    return Graze(int(table.roll(1, 2) + 3 >= target))

@step
def wound(table: Table, total: int) -> tuple[str, int]:
    return table.pick("hg"), min(total // 2, 2)

@step
def fall(table: Table, height: int) -> int | None:
    return height - table.roll(1, 2) if height > 0 else None

@step
def walk(table: Table, place: int) -> int | None:
    return place + table.pick([-1, 2]) if 0 < place < 4 else None

@step
def explode(table: Table) -> int:
    return 3 + explode(table) if (face := table.roll(1, 3)) == 3 else face
"""

# Each gives `v` a whole number. `a` and `b` are earlier ones, `k` is a small number and `test` is a comparison.
ACING = ["v = table.sum_acing(1, 3)", "v = table.sum_acing(1, 4) - k", "v = ace(table)"]
ENDLESS = [
    "v = table.sum_acing(2, 3)",
    "v, bust = table.best_acing(2, 3, 'Roll', safe_ones=k - 2)\nv = 0 if bust else v",
    "v = table.throw('2d3!!kh1')",
    "v = table.throw('2d3!!kl1 * 2 - 1')",
    "v = table.throw('1d3rr1')",
    "while (v := table.roll(1, 3)) == 1:\n    pass",
    "while (v := table.roll(1, 2)) == table.roll(1, 2):\n    pass",
    "v = explode(table)",
    "v = table.repeat(walk.given(k))",
]
ROLLS = [
    "v = table.roll(1, 3)",
    "v = table.roll(2, 2)",
    "v = die(table, min(max(a, 1), 3))",
    "v = table.roll(min(a, 2), 2)",
    "v = table.throw('3d2kh2')",
    "v = table.throw('2d3cs>=2')",
    "v = table.throw('1d3ro1 - 1dF')",
    "v = table.faces(2, 2)[0]",
    "v = table.pick([a, b, k])",
    "v = sum(table.draw([1, 2, 2], 2))",
    "v = table.draw([3, 1, 2], 2, highest=1)[0]",
    "v = swing(table).damage",
    "v = table.repeat(fall.given(min(a, 2)))",
    "match kind(table):\n    case Critical(n): v = a + n\n    case Graze(n): v = b\n    case None: v = k",
    "v = int(swing(table) is WEAK) + int(table.pick([WEAK, Blow(1)]) is WEAK)",
    "v = named(table, truthy(table))",
    "v = either(table, [a, k])",
    "foe = Foe(a)\nweaken(table, foe)\nv = foe.guard",
    "both = pair(table)\nboth[1] += 1\nv = sum(both)",
    "try:\n    v = loot(table)\nexcept KeyError:\n    v = a",
    "@step\ndef inner(table):\n    return table.roll(1, 2) + a\nv = inner(table)",
    "v = beats(table, a).wounds",
    "v = table.each([beats.given(a), beats.given(b)], 'wounds')[1]",
    "dice, v = table.each([die.given(2)] * 2)\nv += dice[0] if test else 0",
    "hurt = table.tally(wound.given(a), 2, 'hg', 3)\nv = sum(hurt.values()) if test else hurt['g'] - (hurt['h'] > 1)",
]
WORKED = [
    *["a - b", "k - a", "-a", "a * k", "a * -2 + b", "a * b", "(a + 1) // k", "a // 2 * 3", "a // -2", "a % k"],
    *["abs(a - k)", "min(a, k)", "max(a, b)", "min(a, b, k)", "table.highest([a, b])", "table.lowest([a, b, k])"],
    *["sum([a, b, a])", "a & 1 | b << 1", "2 ** min(abs(a), 3)", "divmod(a, k)[1]", "round(a / 2)", "(a or b)"],
    *["math.ceil(a * 1.5)", "int(Fraction(a, 3) * 2)", "a.bit_length()", "len(str(a))", "len(json.dumps([a]))"],
    *["int(statistics.mean([a, b]))", "sorted([a, b, k])[1]", "{1: 5, 2: b}.get(a, k)", "[4, 5, b][a % 3]"],
    *["len({a, b})", "asdict(Foe(a))['guard']", "replace(Blow(a), damage=b).damage", "copy.deepcopy([a])[0]"],
    *["test + test", "len(range(min(a, 9)))", "table.add('Sum', (a, ''), (b, ''))", "len(f'{a:+}')"],
]
SUMS = [
    *["v = a + b", "v = a if test else b", "v = a + k"] * 4,
    *(f"v = {worked}" for worked in WORKED),
    "match a:\n    case 2 | 3: v = 0\n    case int(n) if n > k: v = n\n    case _: v = b",
]
TESTS = [
    *["a >= k", "a + b > k + 2", "a < k + 3"] * 3,
    *["a == k", "a != b", "a > b", "a <= k + 0.5", "k < a <= k + 2", "a in (1, k)", "not a", "isinstance(a, int)"],
    *["Fraction(7, 2) < a", "a == None", "a < math.inf", "type(a) is int"],
]
RESULTS = [
    *["v", "test", "test and test", "v if test else 0"] * 3,
    *[
        "v if test else None",
        "(test, min(v, 3))",
        "[min(v, 3), 1]",
        "{'hit': test}",
        "Blow(min(v, 4))",
        "min(v, 4) / 2",
    ],
    *["False if test else min(v, 1)", "'hit' if test else min(v, 3)", "Foe(min(v, 2))"],
]


def random_rule(seed):
    """The source of a module whose rule is `case`."""
    chooser, names = Random(seed), ["1"]

    def filled(template):
        def word(found):
            if found[0] == "test":
                return f"({filled(chooser.choice(TESTS))})"
            return {"v": names[-1], "k": str(chooser.randint(1, 5))}.get(found[0]) or chooser.choice(earlier)

        return re.sub(r"(?<![\w'])(v|a|b|k|test)\b", word, template)

    # Brute force can follow about two endless dice. With none, it can follow every roll.
    start = chooser.choice([[ACING, ACING], [ACING, ROLLS], [ENDLESS], [ROLLS, ROLLS]])
    lines = []
    for kinds in [*start, *chooser.sample([SUMS, SUMS, SUMS, SUMS, ROLLS], chooser.randint(1, 4))]:
        earlier = names[1:] or ["(2)"]
        names.append(f"v{len(names)}")
        lines += filled(chooser.choice(kinds)).split("\n")
    earlier = names[1:]
    lines.append(f"return {filled(chooser.choice(RESULTS))}")
    return "\n    ".join(["@rule\ndef case(table: Table) -> object:", *lines])
