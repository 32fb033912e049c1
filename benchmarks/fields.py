"""The slowest odds: every field of every rule, on its sample inputs and on large ordinary ones, with cold caches."""

from collections.abc import Mapping
from functools import partial
from typing import Any

from benchmarks.report import in_turns, table
from rulebook import Catalog
from rulebook.engine.odds import effort

CATALOG = Catalog()
TEN = [
    f"Victim {n}: {1.5 * n} av {n % 3} head {n % 2} dodge {1 + n % 4}d{4 + n % 5 * 2}{' dive' * (n % 2)}"
    for n in range(10)
]
GRENADE = {"damage": "4d10", "radius": 5, "victims": TEN}
BURST = {"skill": 14, "shots": 900, "dodge": 10, "dr": 8}
DUEL = {"skill": 18, "damage": "6dx10", "defense": 12, "foe_skill": 16, "foe_damage": "8d cut", "foe_defense": 13}
SNEAKS = {"sneak": "3d8, 2d6, 4d10, 12d12, 3d6, 2d8, 3d8, 3d10"}
GUN = {"pool": "12d12", "weapon": "machine-gun", "fire": "bursts", "bursts": 5, "distance": 50, "range": 20}
OTHER_BLAST = {"blast-damage-rolls": "once", "blast-bonus-dice": "yes"}
LARGE: list[tuple[str, str, Mapping[str, object], Mapping[str, object]]] = [
    ("12d12", "deadlands/trait-roll", {"pool": "12d12", "tn": 15}, {}),
    ("12d12 each", "deadlands/interrupt", {"quickness": "12d12", "opponent": "12d12"}, {}),
    ("12d12", "deadlands/chip-roll", {"pool": "12d12", "chip": "red"}, {}),
    ("12d12 and Strength 12d12", "deadlands/hit", {"damage": "12d12", "strength": "12d12"}, {}),
    ("eight, averaged", "deadlands/ambush", SNEAKS, {"ambush-tn": "average"}),
    ("12d12, five bursts", "deadlands/shot", GUN | {"damage": "5d10", "av": 1}, {}),
    ("20d6", "deadlands/fall", {"damage": "20d6"}, {}),
    ("20d6, both other rulings", "deadlands/fall", {"damage": "20d6"}, OTHER_BLAST),
    ("ten victims", "deadlands/grenade", GRENADE, {}),
    ("ten victims, fast", "deadlands/grenade", GRENADE | {"quickness": "3d8"}, {}),
    ("ten victims, both other rulings", "deadlands/grenade", GRENADE, OTHER_BLAST),
    ("900 shots of 7d", "gurps/shot", BURST | {"damage": "7d pi"}, {}),
    ("900 shots of 6dx10", "gurps/shot", BURST | {"damage": "6dx10", "recoil": 2}, {}),
    ("6dx10", "gurps/melee-attack", {"skill": 16, "damage": "6dx10", "defense": 10}, {}),
    ("6dx10", "gurps/best-maneuver", DUEL, {}),
]


POOLS = {
    "kept": ["kh1", "kh15", "kl15", "dl1", "dh1"],
    "counted": ["cs>=4", "kh10cs>=4", "!!cs>=4"],
    "added, rerolled or exploding": ["", "ro1", "rr1", "!"],
}
ROLLS = {
    f"30 dice, {name}": [f"30d{sides}{end}" for sides in (4, 6, 8, 10, 12, 20, 100) for end in endings]
    for name, endings in POOLS.items()
} | {f"{n}d10, exploding and kept": [f"{n}d10!!kh{kept}" for kept in range(1, n, 2)] for n in (10, 30)}


def _cold(name: str, inputs: Mapping[str, object], field: str | None, rulings: Mapping[str, object]) -> Any:
    effort.forget()
    return CATALOG.ask(name, inputs, odds=field, rulings=rulings).as_dict()


def main() -> None:
    rows = []
    for label, name, inputs, rulings in [
        *(("sample", name, r.sample, {}) for name, r in CATALOG.rules().items()),
        *LARGE,
    ]:
        fields = [None, *CATALOG.find(name)[1].odds_fields]
        times = in_turns(3, *(partial(_cold, name, inputs, field, rulings) for field in fields))
        slowest = max(range(len(fields)), key=times.__getitem__)
        rows.append((f"{name}: {label}", fields[slowest] or "(a roll)", times[slowest]))
    table(["Slowest questions", "Field", "Time"], sorted(rows, key=lambda row: -row[2])[:6])
    pools = []
    for name, rolls in ROLLS.items():
        times = in_turns(3, *(partial(_cold, "dice/roll", {"roll": roll}, "total", {}) for roll in rolls))
        pools.append((name, *max(zip(rolls, times, strict=True), key=lambda pair: pair[1])))
    table(["Dice", "Slowest", "Time"], pools)
