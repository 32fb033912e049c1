"""What a calculator calls, in the browser: JSON in, JSON out."""

import json
from typing import Any

from rulebook import Catalog, RulebookError
from rulebook.formats.card import card


def reply(catalog: Catalog, request: str) -> str:
    """Answer one request, whose keys are the arguments of `ask`."""
    return json.dumps(_reply(catalog, json.loads(request)))


def _reply(catalog: Catalog, request: dict[str, Any]) -> dict[str, object]:
    try:
        answer = catalog.ask(**request)
        post = answer.post()
    except RulebookError as error:
        if isinstance(lost := error.__cause__, FileNotFoundError):
            return {"error": f"{lost.filename} is not on this site. Keep it in rules, and name it in the rule's code."}
        return {"error": error.problem, "about": error.about}
    return {
        "html": card(post, answer.python()),
        "verdict": post.verdict,
        "rulings": {key: str(value) for key, value in answer.rulings.items()},
        "rolled": bool(answer.dice),
    }
