"""What a calculator calls, in the browser: JSON in, JSON out."""

import json
from typing import Any

from rulebook import Catalog, RulebookError
from rulebook.engine.errors import MoreDice
from rulebook.engine.rolling.rolled import Rolled
from rulebook.formats.card import card, working
from rulebook.formats.html import tag

Reply = dict[str, Any]


def reply(catalog: Catalog, request: str) -> str:
    """Answer one request, whose keys are the arguments of `ask`.

    The reply has an `error`, with the input that it is `about`; or `html`. With that come the answer's `verdict`, its
    `rulings` and whether it `rolled`; or the `next` roll, if the dice ran out. Where the dice can be read in two ways
    that differ, `readings` has each one's `dice`, spelled so that they cannot, and `outcome`.
    """
    asked = json.loads(request)
    try:
        return json.dumps(_either_way(catalog, asked) if "dice" in asked else _reply(catalog, asked))
    except RulebookError as error:
        if isinstance(missing := error.__cause__, FileNotFoundError):
            advice = "Keep it in rules, and name it in the rule's code."
            return json.dumps({"error": f"the file {missing.filename} is not on this site. {advice}"})
        return json.dumps({"error": error.problem, "about": error.about})


def _either_way(catalog: Catalog, asked: Reply) -> Reply:
    """Rerolls may have been typed right after their dice, as the manual says, or last, as some rollers print them."""
    replies, refusals, readings = [], [], {}
    for last in (False, True):
        dice = Rolled(asked["dice"], rerolls_last=last, in_form=True)
        try:
            replies.append(found := _reply(catalog, asked | {"dice": dice}))
        except RulebookError as refusal:
            refusals.append(refusal)
            continue
        outcome = found.get("verdict") or f"next, {found['next']}"
        readings[outcome, found.pop("result", "")] = {"dice": dice.spelled(), "outcome": outcome}
    if not replies:
        raise refusals[0]
    return replies[0] | ({"readings": list(readings.values())} if len(readings) > 1 else {})


def _reply(catalog: Catalog, asked: Reply) -> Reply:
    try:
        answer = catalog.ask(**asked)
    except MoreDice as more:
        prompt = tag("p", f"Next: {more.wanted}", class_="rb-verdict")
        return {"html": tag("div", prompt, working(more.steps), class_="rb-card"), "next": more.wanted}
    post, typed = answer.post(), asked.get("dice")
    spare = (
        tag("p", f"Not all your dice were needed: {typed.spare}", class_="rb-spare") if typed and typed.spare else ""
    )
    return {
        "html": spare + card(post, answer.python()),
        "verdict": post.verdict,
        "rulings": {key: str(value) for key, value in answer.rulings.items()},
        "rolled": bool(answer.dice),
        **({"result": repr(answer.result)} if typed else {}),
    }
