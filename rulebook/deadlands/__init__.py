"""Deadlands: Hell on Earth house rules. Each rule is an attribute: `rulebook.deadlands.shot`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # For editors and type checkers. A rule that is not listed still works.
    from rulebook.deadlands.basics.trait_rolls import opposed_roll, trait_roll
    from rulebook.deadlands.basics.wounds import armor, hit
    from rulebook.deadlands.characters.default_rolls import default_roll
    from rulebook.deadlands.characters.edges import gift_of_gab, night_terrors, soldier_rank
    from rulebook.deadlands.characters.fate_chips import chip_roll, chip_use, draw_chips
    from rulebook.deadlands.characters.gear import fit_gear, flight_pack, shared_ammunition
    from rulebook.deadlands.explosions.blast import blast, explosive
    from rulebook.deadlands.explosions.hit_the_dirt import hit_the_dirt
    from rulebook.deadlands.explosions.massive_damage import explosion, fall, grenade
    from rulebook.deadlands.shooting.bipods_and_recoil import range_increment, recoil
    from rulebook.deadlands.shooting.double_tap import double_tap
    from rulebook.deadlands.shooting.drawing_a_bead import draw_a_bead
    from rulebook.deadlands.shooting.grazing_fire import grazing_fire
    from rulebook.deadlands.shooting.hip_shooting import hip_shot
    from rulebook.deadlands.shooting.rate_of_fire import rate_of_fire
    from rulebook.deadlands.shooting.shot import shot
    from rulebook.deadlands.turns.dodge import dodge
    from rulebook.deadlands.turns.held_cards import interrupt, spend_held_card
    from rulebook.deadlands.turns.initiative import actions, wait
    from rulebook.deadlands.turns.leadership import coordinate, rally
    from rulebook.deadlands.turns.movement import movement, pick_up_the_pace
    from rulebook.deadlands.turns.surprise import ambush, recovery, surprise
    from rulebook.deadlands.turns.tac_bloc import read_tac_blocs, write_tac_bloc
    from rulebook.deadlands.turns.turn_order import deal, turn_order
