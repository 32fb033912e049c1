"""The questions, through `ask`."""

from typing import Any

from benchmarks import questions
from rulebook import ask


def _odds(rule: str, field: str, **inputs: object) -> Any:
    return ask(rule, inputs, odds=field).as_dict()["odds"]


def trait_rolls() -> list[Any]:
    return [_odds("deadlands/trait-roll", "success", pool=f"{n}d{s}", tn=tn) for n, s, tn in questions.TRAIT_ROLLS]


def actions() -> list[Any]:
    return [_odds("deadlands/actions", "actions", quickness=f"{n}d{s}") for n, s in questions.ACTIONS]


def melee() -> list[Any]:
    return [
        _odds("gurps/melee-attack", "injury", skill=skill, defense=defense, option=option, damage="2d+1 cut", dr=2)
        for skill, defense, option in questions.MELEE
    ]


def bursts() -> list[Any]:
    return [
        _odds("gurps/shot", "hits", skill=skill, shots=shots, recoil=recoil, dodge=dodge)
        for skill, shots, recoil, dodge in questions.BURSTS
    ]


def grenades() -> list[Any]:
    return [
        _odds("deadlands/explosion", "dead", damage=f"4d{sides}", radius=5, distance=5 * crossed + 1, av=av)
        for sides, crossed, av in questions.GRENADES
    ]
