"""The same questions as careful Icepool scripts: faces collapse into verdicts as early as they can.

With MEMOIZE set, they also keep whatever one question can share with the next.
They share no code with the rules, so the tests use them as an oracle too.
"""

import os
from fractions import Fraction
from functools import lru_cache
from typing import Any

import icepool
from icepool import d

from benchmarks import questions

cache = lru_cache(maxsize=None if os.environ.get("MEMOIZE") else 0)
THREE_D6 = 3 @ d(6)


def spelled(die: Any) -> dict[str, str]:
    return {str(value).lower(): str(Fraction(ways, die.denominator())) for value, ways in die.items() if ways}


@cache
def acing(sides: int, cap: int) -> Any:
    """Exact up to the cap."""
    return d(sides).explode(depth=cap // sides).clip(max_outcome=cap)


def trait(count: int, sides: int, marks: tuple[int, ...]) -> Any:
    """How many marks the best die reaches, or −1 for a bust. With a one as the lowest face, the middle die tells."""
    die = acing(sides, marks[-1]).map(lambda face: -1 if face == 1 else sum(face >= mark for mark in marks))
    if count == 1:
        return die
    picks = [int(place == count // 2) + int(place == count - 1) for place in range(count)]
    return die.pool(count)[picks].expand().map(lambda kept: -1 if kept[0] < 0 else kept[1], star=False)


def trait_rolls() -> list[Any]:
    return [spelled(trait(n, sides, (tn,)) > 0) for n, sides, tn in questions.TRAIT_ROLLS]


def actions() -> list[Any]:
    return [spelled(trait(n, sides, (5, 10, 15, 20)) + 1) for n, sides in questions.ACTIONS]


def succeeds(roll: int, score: int) -> bool:
    return roll <= 4 or roll <= min(score, 16)


def critical(roll: int, score: int) -> bool:
    return roll <= max(4, min(score - 10, 6))


@cache
def _attack(skill: int) -> Any:
    return THREE_D6.map(
        lambda r: (
            "miss"
            if not succeeds(r, skill)
            else "critical"
            if critical(r, skill)
            else "graze"
            if r == skill - 1
            else "hit"
        )
    )


@cache
def _defense(score: int) -> Any:
    return THREE_D6.map(lambda r: "stopped" if succeeds(r, score) else "graze" if r == score + 1 and r < 17 else "hit")


@cache
def _cut(bonus: int, divisor: int) -> Any:
    return (2 @ d(6)).map(lambda roll: max(max(max(roll + 1 + bonus, 1) // divisor, 1) - 2, 0) * 3 // 2)


def blow(skill: int, defense: int, option: str) -> Any:
    to_damage, to_skill, to_defense = questions.OPTIONS[option]

    def injury(attack: str, defended: str) -> Any:
        if attack == "critical":
            return _cut(to_damage - max(to_defense, 0), 1)
        if attack == "miss" or defended == "stopped":
            return 0
        return _cut(to_damage, 2 ** [attack, defended].count("graze"))

    return icepool.map(injury, _attack(skill + to_skill), _defense(defense + to_defense))


def melee() -> list[Any]:
    return [spelled(blow(*question)) for question in questions.MELEE]


@cache
def _dodged(score: int) -> Any:
    return THREE_D6.map(lambda r: 999 if critical(r, score) else 1 + max(score - r, 0) if succeeds(r, score) else 0)


def burst(skill: int, shots: int, recoil: int, dodge: int) -> Any:
    skill += shots.bit_length() - 1
    fired = THREE_D6.map(
        lambda r: (
            (min(1 + max(skill - r, 0) // recoil, shots), critical(r, skill)) if succeeds(r, skill) else (0, False)
        )
    )

    def hits(attack: tuple[int, bool], dodged: int) -> int:
        return attack[0] if attack[1] and dodged < 999 else max(attack[0] - dodged, 0)

    return icepool.map(hits, fired, _dodged(dodge - 2), star=False)


def bursts() -> list[Any]:
    return [spelled(burst(*question)) for question in questions.BURSTS]


@cache
def _wounds(sides: int, subtract: int) -> Any:
    cap, total = 30 + subtract, icepool.Die([0])
    for _ in range(4):
        total = (total + acing(sides, cap)).clip(max_outcome=cap)
    return total.map(lambda points: max(points - subtract, 0) // 6).simplify()


def dies(sides: int, crossed: int, av: int) -> Any:
    wounds = _wounds(sides - 2 * crossed, -av)
    # What one location adds to the head and to the guts. Limbs never kill, so they are all alike.
    hit = icepool.Die([wounds.map(lambda n: (n, 0)), wounds.map(lambda n: (0, n)), (0, 0)], times=[1, 11, 8])

    def struck(body: tuple[int, int], more: tuple[int, int]) -> tuple[int, int]:
        head, guts = body[0] + more[0], body[1] + more[1]
        return (5, 5) if max(head, guts) >= 5 else (head, guts)

    bodies = [icepool.Die([(0, 0)])]
    for _ in range(6 - crossed):
        bodies.append(icepool.map(struck, bodies[-1], hit, star=False))
    return d(6).map(lambda roll: bodies[max(roll - crossed, 0)].map(lambda body: body == (5, 5), star=False))


def grenades() -> list[Any]:
    return [spelled(dies(*question)) for question in questions.GRENADES]
