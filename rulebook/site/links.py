"""Checks the built HTML, since MkDocs does not see links that code printed."""

from collections.abc import Iterable, Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import quote, unquote, urljoin, urlsplit


class _Links(HTMLParser):
    def __init__(self, html: str) -> None:
        super().__init__()
        self.anchors: set[str | None] = {"", "top"}
        self.links: set[str] = set()
        self.feed(html)

    def handle_starttag(self, tag: str, attrs: list[tuple[str, str | None]]) -> None:
        for name, value in attrs:
            if name == "id":
                self.anchors.add(value)
            elif name in ("href", "src") and value:
                self.links.add(value)


def dead_links(site: Path, built: Iterable[str]) -> Iterator[tuple[str, str]]:
    """Each fault in the pages `built`, after its name in MkDocs's `validation.links`."""
    files = {f"/{path.relative_to(site).as_posix()}" for path in site.rglob("*") if path.is_file()}
    pages = {f"/{name}": _Links((site / name).read_text("utf-8")) for name in built if f"/{name}" in files}
    for name, page in sorted(pages.items()):
        for link in sorted(page.links):
            url = urlsplit(urljoin(quote(name), link))
            if url.scheme or url.netloc or link.startswith("/"):
                continue
            target, anchor = unquote(url.path), unquote(url.fragment)
            target = target if target in files else f"{target.rstrip('/')}/index.html"
            if target not in files:
                yield "not_found", f"{name[1:]} links to {link}, which does not exist."
            elif target in pages and anchor not in pages[target].anchors and not anchor.startswith("rule="):
                yield "anchors", f"{name[1:]} links to {link}, which has no such anchor."
