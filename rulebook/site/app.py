"""The site's scripts and styles, and what lets it install and work offline."""

import json
from collections.abc import Iterable, Mapping
from pathlib import Path

import mkdocs.contrib.search

from rulebook.browser.runtime import ASSETS, FOLDER, digest
from rulebook.site import colors
from rulebook.site.book import Book

LUNR = Path(mkdocs.contrib.search.__file__).parent / "templates/search/lunr.js"
SERVICE_WORKER = "service-worker.js"
_NOT_NEEDED_OFFLINE = (FOLDER, "404.html", "sitemap.", "objects.inv", "rules.json", "rules.md", SERVICE_WORKER)


class App:
    """Every address here names its content, so a page can never meet code from another build."""

    def __init__(self, book: Book, runtime: Mapping[str, tuple[str, bytes]], pages: Mapping[str, str]) -> None:
        assets = {
            path.name: path.read_bytes() for path in [*sorted(ASSETS.iterdir()), LUNR] if path.name != SERVICE_WORKER
        }
        assets["games.css"] = colors.stylesheet(book.games[key] for key, _ in book.by_game()).encode()
        self.folder = f"assets/rulebook/{digest(assets.values())}"
        self.runtime = {role: address for role, (address, _) in runtime.items()}
        rulings = {
            key: str(book.home.rulings.get(key, one.default)) for key, one in book.home.catalog.rulings().items()
        }
        settings = {"assets": self.folder, "runtime": self.runtime, "rulings": rulings, "pages": sorted(pages)}
        self.build = digest(text.encode() for text in [json.dumps(settings), *pages.values()])
        self.settings = f"assets/rulebook/settings.{self.build}.js"
        self.files = {f"{self.folder}/{name}": content for name, content in assets.items()} | dict(runtime.values())
        self.files[self.settings] = f"self.rulebook = {json.dumps(settings | {'build': self.build})};\n".encode()

    def manifest(self, name: str) -> str:
        icons = [{"src": f"{self.folder}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
        colors = {"theme_color": "#2a2320", "background_color": "#fbf7ef"}
        return json.dumps(
            {"name": name, "start_url": ".", "scope": ".", "display": "standalone", "icons": icons, **colors}
        )

    def service_worker(self, site: Path) -> str:
        """The worker for a finished site. Any change to a file changes it, which is what makes browsers update."""
        names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
        kept = [name for name in names if not name.startswith(_NOT_NEEDED_OFFLINE) and "/." not in f"/{name}"]
        site_files = {
            "build": self.build,
            "version": digest([self.build.encode(), *((site / name).read_bytes() for name in kept)]),
            "files": list(_addresses(kept)),
            "runtime": list(self.runtime.values()),
        }
        return f"const SITE = {json.dumps(site_files)};\n\n{(ASSETS / SERVICE_WORKER).read_text('utf-8')}"


def _addresses(names: Iterable[str]) -> Iterable[str]:
    return (name.removesuffix("index.html") if f"/{name}".endswith("/index.html") else name for name in names)
