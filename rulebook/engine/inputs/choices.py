"""What players see for each of a rule's choices. Links, commands and JSON keep the names in the code."""

from collections.abc import Iterator, Mapping
from typing import Any, Literal, get_args, get_origin, get_type_hints

from rulebook.engine.inputs.kinds import OneOf
from rulebook.engine.typed import unknown


class Labels:
    """Plain words for the choices of an input or a result: `Annotated[Literal["ap"], Labels({"ap": "Piercing"})]`."""

    def __init__(self, labels: Mapping[Any, str]) -> None:
        self.labels = {str(choice): label for choice, label in labels.items()}


def choices_in(hint: Any) -> dict[str, str]:
    """Each choice that a type allows, and its words. One with no label is its name, with spaces for hyphens."""
    parts = list(_parts(hint))
    names = [name for part in parts if isinstance(part, OneOf) for name in part.choices]
    labels = {name: label for part in parts if isinstance(part, Labels) for name, label in part.labels.items()}
    if names and (stray := sorted(labels.keys() - names)):
        raise unknown(stray[0], names, "one of the choices, so it cannot have a label")
    return {name: name.replace("-", " ") if name[:1].islower() else name for name in names} | labels


def choices_of_field(result: Any, field: str) -> dict[str, str]:
    """The same for one field of a result, or of a result inside it."""
    if not (hasattr(result, "_fields") or hasattr(result, "__dataclass_fields__")):
        return choices_in(result) if field == "value" else {}
    hints = get_type_hints(result, include_extras=True)
    if field in hints:
        return choices_in(hints[field])
    return {name: words for inner in hints.values() for name, words in choices_of_field(inner, field).items()}


def _parts(hint: Any) -> Iterator[object]:
    yield OneOf(get_args(hint)) if get_origin(hint) is Literal else hint
    for inner in get_args(hint):
        yield from _parts(inner)
