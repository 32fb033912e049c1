"""The questions that both engines answer, in the order that they answer them."""

from itertools import product

SIDES = (4, 6, 8, 10, 12)

TRAIT_ROLLS = list(product(range(1, 9), SIDES, (3, 5, 7, 9, 11)))  # Dice, sides, TN.
ACTIONS = list(product(range(1, 9), SIDES))  # Dice, sides.
# Each option's modifiers to damage, skill and the foe's defense.
OPTIONS = {
    "normal": (0, 0, 0),
    "cautious-damage": (-2, 0, 0),
    "cautious-skill": (0, -4, 0),
    "cautious-defense": (0, 0, 2),
    "cautious-damage-skill": (-1, -2, 0),
    "cautious-damage-defense": (-1, 0, 1),
    "cautious-skill-defense": (0, -2, 1),
    "committed-damage": (1, 0, 0),
    "committed-skill": (0, 2, 0),
    "committed-defense": (0, 0, -1),
    "all-out-damage": (2, 0, 0),
    "all-out-skill": (0, 4, 0),
    "all-out-defense": (0, 0, -2),
    "all-out-damage-skill": (1, 2, 0),
    "all-out-damage-defense": (1, 0, -1),
    "all-out-skill-defense": (0, 2, -1),
}
MELEE = list(product((10, 13, 16), (8, 11), OPTIONS))  # Skill, defense, option; with 2d+1 cut against DR 2.
BURSTS = list(product(range(9, 17), (3, 10, 20), (1, 2), (8, 11)))  # Skill, shots, Recoil, Dodge.
GRENADES = list(product((8, 10, 12), range(3), (0, -2)))  # Sides of 4 dice, radii crossed, AV.
