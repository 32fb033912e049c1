"""Makes terms explain themselves, and links preview the rule that they lead to."""

import re
from collections.abc import Mapping
from html import escape, unescape
from urllib.parse import unquote, urljoin

# Text inside these is not prose.
_SKIPPED = r"<(a|h\d|code|pre|form|svg|summary|fieldset|label|button|caption|script)\b.*?</\1>|<[^>]*>"


def explain_terms(html: str, terms: Mapping[str, str]) -> str:
    """Mark each term where it first appears under a heading. A plural is matched too."""
    seen: set[str] = set()

    def mark(found: re.Match[str]) -> str:
        if found[1] == "h2":
            seen.clear()
        if not (term := found["term"]) or term in seen:
            return found[0]
        seen.add(term)
        return f'<abbr tabindex="0" title="{escape(terms[term])}">{found[0]}</abbr>'

    words = "|".join(map(re.escape, terms))
    return re.sub(rf"{_SKIPPED}|\b(?P<term>{words})s?\b", mark, html, flags=re.DOTALL) if terms else html


def preview_links(html: str, address: str, previews: Mapping[str, str]) -> str:
    def titled(link: re.Match[str]) -> str:
        target = unquote(urljoin(f"/{address}", unescape(link[1]))).removeprefix("/")
        return f'<a href="{link[1]}" title="{escape(previews[target])}">' if target in previews else link[0]

    return re.sub(r'<a href="([^"#]+)">', titled, html)
