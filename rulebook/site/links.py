"""Checks the built HTML, since MkDocs does not see links that code printed."""

from collections.abc import Iterator
from html.parser import HTMLParser
from pathlib import Path
from urllib.parse import unquote, urljoin, urlsplit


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


def dead_links(site: Path) -> Iterator[str]:
    files = {f"/{path.relative_to(site).as_posix()}": path for path in site.rglob("*") if path.is_file()}
    # The page for a missing address links from the host's root, which only the host knows.
    pages = {
        name: _Links(path.read_text("utf-8"))
        for name, path in files.items()
        if name.endswith(".html") and name != "/404.html"
    }
    for name, page in sorted(pages.items()):
        for link in sorted(page.links):
            url = urlsplit(urljoin(name, link))
            if url.scheme or url.netloc or link.startswith("/"):
                continue
            target, anchor = unquote(url.path), unquote(url.fragment)
            target = target if target in files else f"{target.rstrip('/')}/index.html"
            if target not in files:
                yield f"{name[1:]} links to {link}, which does not exist."
            elif target in pages and anchor not in pages[target].anchors and not anchor.startswith("rule="):
                yield f"{name[1:]} links to {link}, which has no such anchor."
