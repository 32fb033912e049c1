"""How a calculator gets its dice: it rolls them, is given them, or finds their odds."""

from typing import Any

from rulebook.engine import Several, Text
from rulebook.engine.rules import Rule
from rulebook.formats.html import Html, join, tag
from rulebook.library.games import Game
from rulebook.library.varying import every_value
from rulebook.site.controls import AS_TYPED, button, labeled, named

MODES = {"roll": "Roll for me", "dice": "My dice", "odds": "Odds"}


def modes(prefix: str, rule: Rule[..., Any], game: Game) -> Html:
    roll = button("roll", "Roll", class_="rb-roll"), button("undo", "Undo", class_="rb-undo", disabled=True)
    panels = [tag("div", *roll, data_mode="roll", class_="rb-rolling"), _dice(prefix, rule)]
    panels += [_odds(prefix, rule, game)] if rule.odds_fields else []
    radios = (
        tag("label", tag("input", type="radio", name="mode", value=mode, checked=mode == "roll"), MODES[mode])
        for mode in list(MODES)[: len(panels)]
    )
    return join([tag("div", *radios, class_="rb-modes", role="radiogroup", aria_label="Dice"), *panels])


def _dice(prefix: str, rule: Rule[..., Any]) -> Html:
    """The prompt is above the field, where a phone's keyboard cannot hide it."""
    box = tag("textarea", rows=2, **named(prefix, "dice"), **AS_TYPED)
    readings = tag("div", class_="rb-readings", aria_live="polite")
    hint = "A roll to a line: its faces (4 5 6), or paste from a roller. Dice that never ace may be a total (=15)."
    hint += f" In order: {rule.dice_order}" if rule.dice_order else ""
    field = labeled(join([tag("p", class_="rb-prompt"), box, readings]), f"{prefix}-dice", "What you rolled", hint)
    return tag("div", field, data_mode="dice", hidden=True)


def _odds(prefix: str, rule: Rule[..., Any], game: Game) -> Html:
    first = next((name for name in game.odds if name in rule.odds_fields), "")
    fields = (tag("option", game.words_for(name), value=name, selected=name == first) for name in rule.odds_fields)
    inputs = (
        tag("option", rule.labels[name].text, value=name, data_listed=bool(every_value(found)))
        for name, found in rule.inputs.items()
        if not isinstance(found.kind, Text | Several)
    )
    odds = tag("select", *fields, **named(prefix, "odds"))
    vary = tag("select", tag("option", "—", value=""), *inputs, **named(prefix, "vary"))
    values = tag("input", type="text", **named(prefix, "vary-values"), **AS_TYPED)
    hint = "Split by commas. Numbers may be a range, such as 10 to 50 by 10."
    controls = (
        labeled(odds, f"{prefix}-odds", "Odds of", ""),
        labeled(vary, f"{prefix}-vary", "Compare by", ""),
        labeled(values, f"{prefix}-vary-values", "Values to compare", hint, "rb-wide"),
    )
    return tag("div", tag("div", *controls, class_="rb-fields"), data_mode="odds", hidden=True)
