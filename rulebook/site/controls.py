"""The pieces that a calculator's controls are made of."""

from rulebook.formats.html import Html, tag

# Phones mend and capitalize words, which dice notation does not survive.
AS_TYPED = {"autocapitalize": "off", "autocorrect": "off", "spellcheck": "false"}


def button(action: str, text: str, **attributes: object) -> Html:
    return tag("button", text, type="button", data_action=action, **attributes)


def named(prefix: str, name: str) -> dict[str, str]:
    return {"name": name, "id": f"{prefix}-{name}", "aria_describedby": f"{prefix}-{name}-help"}


def labeled(control: Html, identifier: str, text: str, hint: str, *classes: str) -> Html:
    help_ = tag("small", tag("span", class_="rb-error", aria_live="polite"), hint, id=f"{identifier}-help")
    return tag(
        "div", tag("label", text, for_=identifier), control, help_, class_=" ".join(["rb-field", *classes]).strip()
    )
