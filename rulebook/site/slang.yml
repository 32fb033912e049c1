# A word as the pages write it, and the other ways that players type it. It holds for pages and searches alike.
# A game adds its own in its game.toml.
action: act acts
ammunition: ammo
armor: armour armoured armored
attack: atk att
automatic: auto autos
caliber: calibre cal
center: centre
color: colour colours coloured
critical: crit crits critted critting
damage: dmg dam
defense: defence defences def defend defending
double: dbl
explosion: explode explodes exploded explosive explosives boom
grenade: nade nades gren
gray: grey
initiative: init ini
location: loc locs
machine gun: mg machinegun
maneuver: manoeuvre manoeuvres maneuvre manuever manouver
modifier: mod mods
natural: nat
shoot: shooter
shotgun: shotty
versus: vs
without: w/o wo
yard: yd yds
"1": one
"2": two
"3": three
