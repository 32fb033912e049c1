"""A rule's calculator, made from its signature."""

from collections.abc import Sequence
from typing import Any

from rulebook.engine import Measure, OneOf, Several, Text, Whole
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.inputs.signature import Input
from rulebook.engine.rules import Rule
from rulebook.formats.card import card
from rulebook.formats.html import Html, join, tag
from rulebook.library.answer import Answer

MODES = {"roll": "Roll for me", "dice": "My dice", "odds": "Odds"}
# Phones mend and capitalize words, which dice notation does not survive.
_AS_TYPED = {"autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}


def form(answer: Answer) -> Html:
    """The calculator that starts with this answer in it."""
    rule, prefix = answer.source, answer.rule.replace("/", "-")
    fields = {name: _field(prefix, rule, found) for name, found in rule.inputs.items()}
    rare = [field for name, field in fields.items() if rule.inputs[name].rare]
    return tag(
        "form",
        tag(
            "div",
            tag("div", *(field for field in fields.values() if field not in rare), class_="rb-fields"),
            tag("details", tag("summary", "More options"), tag("div", *rare, class_="rb-fields")) if rare else "",
            _modes(prefix, rule, answer.game.odds) if rule.rolls or answer.dice else "",
            tag("p", class_="rb-peek", aria_hidden="true"),
        ),
        tag("p", class_="rb-status", role="status"),
        tag("p", class_="rb-differs", hidden=True),
        tag("output", card(answer.post(), answer.python())),
        tag("noscript", "This calculator needs JavaScript to change its answer."),
        class_="rb-form",
        data_rule=answer.rule,
        data_uses=" ".join(answer.rulings),
        aria_label=f"{rule.title} calculator",
        autocomplete="off",
        novalidate=True,
    )


def _field(prefix: str, rule: Rule[..., Any], found: Input) -> Html:
    label, kind, name = rule.labels[found.name], found.kind, found.name
    default = "" if found.required or found.default in (None, (), "") else str(found.default)
    value = str(rule.sample.get(name, default))
    common = {
        "name": name,
        "id": f"{prefix}-{name}",
        "aria_describedby": f"{prefix}-{name}-help",
        "data_default": default,
    }
    wide = len(label.text) > 20 or bool(label.hint)
    if isinstance(kind, Flag):
        common["data_default"] = "yes" if found.default is True else "" if found.required else "no"
        control, wide = (
            tag("input", type="checkbox", checked=bool(value) and kind.read(value), **common),
            len(label.text) > 16,
        )
    elif isinstance(kind, OneOf):
        chosen = str(kind.read(value)) if value else ""
        choices = {"": "—"} if found.default is None else {}
        choices |= found.choices
        options = (tag("option", text, value=choice, selected=choice == chosen) for choice, text in choices.items())
        control, wide = tag("select", *options, **common), wide or max(map(len, choices.values())) > 15
    elif isinstance(kind, Text | Several) and kind.lines:
        control, wide = (tag("textarea", value, rows=min(value.count("\n") + 2, 9), spellcheck="false", **common), True)
    else:
        control = tag("input", type="text", value=value, **_keyboard(found), **common)
    return _labeled(
        control, f"{prefix}-{name}", label.text, label.hint, "rb-flag" * isinstance(kind, Flag), "rb-wide" * wide
    )


def _keyboard(found: Input) -> dict[str, object]:
    kind = found.kind
    if isinstance(kind, Text):
        return {"data_remember": kind.remember}
    # The number pads of iPhones have no minus key. Skills go below zero too rarely to give the pad up.
    if isinstance(kind, Measure) and (kind.low >= 0 or found.default != 0):
        return {"inputmode": "numeric" if isinstance(kind, Whole) else "decimal"}
    return dict(_AS_TYPED)


def _modes(prefix: str, rule: Rule[..., Any], favorites: Sequence[str]) -> Html:
    modes = [mode for mode in MODES if mode != "odds" or rule.odds_fields]
    radios = (
        tag("label", tag("input", type="radio", name="mode", value=mode, checked=mode == "roll"), MODES[mode])
        for mode in modes
    )
    dice = tag(
        "input", type="text", name="dice", id=f"{prefix}-dice", aria_describedby=f"{prefix}-dice-help", **_AS_TYPED
    )
    first = next((name for name in favorites if name in rule.odds_fields), "")
    fields = (tag("option", name.replace("_", " "), value=name, selected=name == first) for name in rule.odds_fields)
    odds = tag("select", *fields, name="odds", id=f"{prefix}-odds", aria_describedby=f"{prefix}-odds-help")
    order = f"In order: {rule.dice_order}" if rule.dice_order else ""
    return join(
        [
            tag("div", *radios, class_="rb-modes", role="radiogroup", aria_label="Dice"),
            tag("div", tag("button", "Roll", type="submit", class_="rb-roll"), data_mode="roll"),
            tag(
                "div",
                _labeled(dice, f"{prefix}-dice", "The faces that you rolled", order),
                data_mode="dice",
                hidden=True,
            ),
            tag("div", _labeled(odds, f"{prefix}-odds", "Odds of", ""), data_mode="odds", hidden=True),
        ]
    )


def _labeled(control: Html, identifier: str, text: str, hint: str, *classes: str) -> Html:
    help_ = tag("small", tag("span", class_="rb-error", aria_live="polite"), hint, id=f"{identifier}-help")
    return tag(
        "div", tag("label", text, for_=identifier), control, help_, class_=" ".join(["rb-field", *classes]).strip()
    )
