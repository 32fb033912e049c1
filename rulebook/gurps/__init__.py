"""GURPS house rules, from two tables. Each rule is an attribute: `rulebook.gurps.flinch`."""

from typing import TYPE_CHECKING

if TYPE_CHECKING:  # For editors and type checkers. A rule that is not listed still works.
    from rulebook.gurps.basics.damage import damage
    from rulebook.gurps.basics.success_rolls import quick_contest, success_roll
    from rulebook.gurps.criticals.critical_defense import critical_defense
    from rulebook.gurps.criticals.extreme_criticals import extreme_critical
    from rulebook.gurps.firefights.flinch import flinch
    from rulebook.gurps.firefights.ranged_dodge import ranged_dodge
    from rulebook.gurps.firefights.rapid_fire import rapid_fire_bonus
    from rulebook.gurps.firefights.shot import shot
    from rulebook.gurps.melee.all_out_attack import all_out_attack
    from rulebook.gurps.melee.best_maneuver import best_maneuver
    from rulebook.gurps.melee.cautious_attack import cautious_attack
    from rulebook.gurps.melee.committed_attack import committed_attack
    from rulebook.gurps.melee.grazing_wounds import melee_attack
    from rulebook.gurps.melee.hand_parry import hand_parry
    from rulebook.gurps.melee.punches_and_kicks import striking_injury
