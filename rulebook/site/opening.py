"""The link that opens a worked example in its calculator."""

from urllib.parse import urlencode

from rulebook.engine import Several
from rulebook.engine.inputs.signature import Input
from rulebook.engine.results import plain
from rulebook.engine.rolling.rolled import Rolled
from rulebook.library.answer import Answer
from rulebook.library.catalog import Catalog


def fragment(answer: Answer, catalog: Catalog) -> str:
    """The question that gave this answer, as `link.js` reads it."""
    inputs = answer.source.inputs
    pairs = [("rule", answer.rule), *((name, _typed(inputs[name], value)) for name, value in answer.inputs.items())]
    if answer.field:
        pairs.append(("odds", answer.field))
    if answer.vary:
        pairs.append(("vary", f"{answer.vary}={('; ' if ',' in ''.join(answer.varied) else ', ').join(answer.varied)}"))
    if answer.dice:
        # Replayed, the faces fall into rolls, and can be read in only one way.
        dice = Rolled(answer.as_dict()["dice"], rerolls_last=False)
        catalog.ask(answer.rule, answer.inputs, dice=dice, rulings=answer.rulings)
        pairs.append(("dice", dice.spelled()))
    pairs += [("ruling", f"{key}={value}") for key, value in answer.rulings.items()]
    return f"#{urlencode(pairs, safe='/')}"


def _typed(found: Input, value: object) -> str:
    if isinstance(found.kind, Several):
        return ("\n" if found.kind.lines else ", ").join(map(str, plain(value)))
    return ("no", "yes")[value] if isinstance(value, bool) else str(plain(value))
