"""A rule's calculator, made from its signature."""

from typing import Any

from rulebook.engine import Measure, OneOf, Several, Text, Whole
from rulebook.engine.inputs.kinds import Flag
from rulebook.engine.inputs.signature import Input
from rulebook.engine.rules import Rule
from rulebook.formats.card import card
from rulebook.formats.html import Html, tag
from rulebook.library.answer import Answer
from rulebook.site.controls import AS_TYPED, button, labeled, named
from rulebook.site.modes import modes

SAMPLE_SEED = 7


def form(answer: Answer) -> Html:
    """The calculator that starts with this answer in it."""
    rule, prefix = answer.source, answer.rule.replace("/", "-")
    fields = {name: _field(prefix, rule, found) for name, found in rule.inputs.items()}
    rare = [field for name, field in fields.items() if rule.inputs[name].rare]
    ways_back = button("other", "Back to mine", hidden=True), button("sample", "Sample", hidden=True)
    return tag(
        "form",
        tag("div", tag("span", "This is a sample."), *ways_back, class_="rb-origin"),
        tag(
            "div",
            tag("div", *(field for field in fields.values() if field not in rare), class_="rb-fields"),
            tag("details", tag("summary", "More options"), tag("div", *rare, class_="rb-fields")) if rare else "",
            tag("p", answer.post().verdict, class_="rb-peek", aria_hidden="true"),
            class_="rb-inputs",
        ),
        modes(prefix, rule, answer.game) if rule.rolls or answer.dice else "",
        tag("p", class_="rb-status", role="status"),
        tag("p", class_="rb-differs", hidden=True),
        tag("output", card(answer.post(), answer.python())),
        tag("noscript", "This calculator needs JavaScript to change its answer."),
        class_="rb-form",
        data_rule=answer.rule,
        data_seed=SAMPLE_SEED,
        data_uses=" ".join(answer.rulings),
        aria_label=f"{rule.title} calculator",
        autocomplete="off",
        novalidate=True,
    )


def _field(prefix: str, rule: Rule[..., Any], found: Input) -> Html:
    label, kind, name = rule.labels[found.name], found.kind, found.name
    default = "" if found.required or found.default in (None, (), "") else str(found.default)
    value = str(rule.sample.get(name, default))
    common = named(prefix, name) | {"data_default": default}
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
    return labeled(
        control, f"{prefix}-{name}", label.text, label.hint, "rb-flag" * isinstance(kind, Flag), "rb-wide" * wide
    )


def _keyboard(found: Input) -> dict[str, object]:
    kind = found.kind
    if isinstance(kind, Text):
        return {"data_remember": kind.remember}
    # The number pads of iPhones have no minus key. Skills go below zero too rarely to give the pad up.
    if isinstance(kind, Measure) and (kind.low >= 0 or found.default != 0):
        return {"inputmode": "numeric" if isinstance(kind, Whole) else "decimal"}
    return dict(AS_TYPED)
