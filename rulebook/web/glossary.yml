# Terms that explain themselves on tap or hover, by game. A plural is matched too.
gurps:
  DR: "Damage Resistance: armor, which comes off damage."
  HT: Health, the attribute that resists harm.
  Recoil: "A gun's Rcl: how much margin each further hit needs."
  margin: Your skill less your roll.
  active defense: A Dodge, Parry or Block.
  passive defense: "PD: what armor and shields add to a defense roll, in 3rd edition."
  basic damage: Damage as rolled, before armor and the damage type.
  effective skill: Skill with every modifier counted.
  Luck: An advantage that lets you roll three times and keep the best.
  Step and Attack: "The plain attack of 3rd edition: move a step, strike once, and defend as usual."
deadlands:
  raise: Each full 5 points above the TN.
  bust: More than half of the dice show 1. The roll fails, whatever else came up.
  ace: A die on its top face. Roll it again and add.
  TN: "Target number: what your best die, with modifiers, must reach."
  AV: Armor Value. Each point lowers the damage die type; a negative AV comes off the total.
  AP: Armor piercing. Each point cancels a point of AV.
  ROF: "Rate of fire: the most shots in one action."
  Pace: How many yards you can walk in a turn.
  Wind: Stamina, which effort and wounds use up.
  Size: The damage that makes one wound. A human's is 6.
  Marshal: The game master.
  Burst Radius: The distance over which an explosion drops one die type.
  range increment: The distance that adds 1 to the TN.
  held card: One action, saved for later in the fight.
  bead: The bonus for aiming.
