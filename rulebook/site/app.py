"""The site's scripts and styles, and what lets it install and work offline."""

import json
from collections.abc import Mapping
from pathlib import Path
from urllib.parse import quote

import mkdocs.contrib.search

from rulebook.browser.runtime import ASSETS, FOLDER, digest
from rulebook.site import colors
from rulebook.site.book import Book
from rulebook.site.licenses import LICENSES, licenses

LUNR = Path(mkdocs.contrib.search.__file__).parent / "templates/search/lunr.js"
SERVICE_WORKER = "service-worker.js"
DEPLOYMENT = "assets/deployment.json"
_ROOT = 'rulebook.root = new URL("../../", document.currentScript.src);\n'
_NOT_NEEDED_OFFLINE = (
    FOLDER,
    DEPLOYMENT,
    "404.html",
    "sitemap.",
    "objects.inv",
    "rules.json",
    "rules.md",
    SERVICE_WORKER,
)


class App:
    """Every address here names its content, so a page can never meet code from another build."""

    def __init__(self, book: Book, runtime: Mapping[str, tuple[str, bytes]], pages: Mapping[str, str]) -> None:
        assets = {
            path.name: path.read_bytes() for path in [*sorted(ASSETS.iterdir()), LUNR] if path.name != SERVICE_WORKER
        }
        assets["games.css"] = colors.stylesheet(book.games[key] for key, _ in book.by_game()).encode()
        self.folder = f"assets/rulebook/{digest(assets.values())}"
        self.runtime = {role: address for role, (address, _) in runtime.items()}
        rulings = {key: str(book.home.rulings.get(key, one.default)) for key, one in book.rulings.items()}
        settings: dict[str, object] = {
            "assets": self.folder,
            "runtime": self.runtime,
            "rulings": rulings,
            "pages": sorted(pages),
        }
        settings["wording"] = {
            key: {"question": one.question, "choices": one.choices} for key, one in book.rulings.items()
        }
        self.build = digest(text.encode() for text in [json.dumps(settings), *pages.values()])
        self.settings = f"assets/rulebook/settings.{self.build}.js"
        self.files = {f"{self.folder}/{name}": content for name, content in assets.items()} | dict(runtime.values())
        self.files[self.settings] = f"self.rulebook = {json.dumps(settings | {'build': self.build})};\n{_ROOT}".encode()
        self.files[SERVICE_WORKER] = (ASSETS / SERVICE_WORKER).read_bytes()
        self.files[LICENSES] = licenses(runtime)

    def manifest(self, name: str) -> str:
        icons = [{"src": f"{self.folder}/icon-{n}.png", "sizes": f"{n}x{n}", "type": "image/png"} for n in (192, 512)]
        colors = {"theme_color": "#2a2320", "background_color": "#fbf7ef"}
        return json.dumps(
            {"name": name, "start_url": ".", "scope": ".", "display": "standalone", "icons": icons, **colors}
        )

    def deployment(self, site: Path) -> str:
        """What a browser keeps of a finished site. Any change to a file changes `version`, and browsers catch up."""
        names = sorted(path.relative_to(site).as_posix() for path in site.rglob("*") if path.is_file())
        kept = [name for name in names if not name.startswith(_NOT_NEEDED_OFFLINE) and "/." not in f"/{name}"]
        site_files = {
            "build": self.build,
            "version": digest(
                [self.build.encode(), *map(str.encode, kept), *((site / name).read_bytes() for name in kept)]
            ),
            "files": [_address(name) for name in kept],
            "runtime": list(self.runtime.values()),
        }
        return json.dumps(site_files)


def _address(name: str) -> str:
    return quote(name.removesuffix("index.html") if f"/{name}".endswith("/index.html") else name)
