"""The MkDocs plugin. It adds files and fills in settings; the modules beside it do the work."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from importlib import invalidate_caches
from pathlib import Path
from typing import Any

import yaml
from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, event_priority, get_plugin_logger
from mkdocs.structure.files import File, Files, InclusionLevel
from mkdocs.structure.pages import Page

from rulebook.browser.runtime import runtime_files
from rulebook.engine import RulebookError
from rulebook.library.catalog import Catalog
from rulebook.library.home import OWN_FOLDER
from rulebook.library.rulings_file import FILE
from rulebook.library.shelf import Shelf
from rulebook.pages.checks import audit_odds
from rulebook.site import blocks, exports, layout, notices, overviews, search, tips
from rulebook.site.app import DEPLOYMENT, App
from rulebook.site.book import Book
from rulebook.site.links import dead_links
from rulebook.site.rehearsal import rehearsing

HERE = Path(__file__).parent
log = get_plugin_logger("rulebook")

_UNUSED = ("assets/javascripts/lunr/", "assets/javascripts/workers/")
_PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")


class Settings(base.Config):  # type: ignore[no-untyped-call]
    sets = options.Optional(options.ListOfItems(options.Type(str)))
    calculators = options.Type(bool, default=True)


@contextmanager
def _plain_errors() -> Iterator[None]:
    try:
        yield
    except RulebookError as error:
        raise PluginError(str(error)) from None


class RulebookPlugin(BasePlugin[Settings]):  # type: ignore[no-untyped-call]
    builds = 0

    def on_startup(self, **_: Any) -> None:
        """Having this hook keeps one plugin through every build of `mkdocs serve`."""

    @event_priority(100)
    def on_config(self, config: MkDocsConfig) -> None:
        settings = yaml.safe_load((HERE / "theme/settings.yml").read_text("utf-8"))
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(HERE / "theme"))
        config.theme.update(
            {key: value for key, value in settings["theme"].items() if key == "font" or not config.theme.get(key)}
        )
        config.markdown_extensions += [
            name for name in settings["markdown_extensions"] if name not in config.markdown_extensions
        ]
        if docs := config.plugins.get("mkdocstrings"):
            python = docs.config["handlers"].setdefault("python", {})
            python["options"] = settings["mkdocstrings"] | python.get("options", {})
        config.use_directory_urls = True  # Addresses end in a slash, and shared links rely on it.
        self.folder = Path(config.config_file_path).parent

    @_plain_errors()
    def on_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if self.builds:
            Catalog().forget()
            Shelf.at(self.folder / OWN_FOLDER).forget()
        self.builds += 1
        invalidate_caches()
        blocks.home_at.cache_clear()
        self.book = book = Book(blocks.home_at(self.folder), self.config.sets)
        for article in () if rehearsing() else self.book.articles:  # `check` has done this before it rehearses.
            for note in audit_odds(article):
                log.info(note)
        self.articles = {article.page.source: article for article in book.articles}
        self.previews = {
            one.page.address: f"{one.game.title} · {one.short_title}: {one.summary}" for one in book.articles
        }
        self.documents = [search.rule_document(article) for article in book.articles]
        for file in [file for file in files if file.src_uri.startswith(_UNUSED) or file.src_uri.endswith(".map")]:
            files.remove(file)
        config.extra["rulebook_notices"] = notices.footer(book)
        self._add_pages(files, config)
        self._add_app(files, config)

    def _add_pages(self, files: Files, config: MkDocsConfig) -> None:
        packaged = {
            path.relative_to(HERE / "pages").as_posix(): path for path in sorted((HERE / "pages").rglob("*.md"))
        }
        for source in sorted(packaged.keys() - files.src_uris.keys()):
            files.append(File.generated(config, source, abs_src_path=str(packaged[source])))
        others = sorted(file.src_uri for file in files.documentation_pages())
        config.nav = overviews.navigation(self.book, others, config.nav)
        for source, text in overviews.pages(self.book).items():
            files.append(File.generated(config, source, content=text))
        for source, article in self.articles.items():
            file = File.generated(config, source, content=layout.rule_page(article, self.config.calculators))
            file.dest_uri = f"{article.page.address}index.html"
            files.append(file)
        for game in self.book.games.values():
            for name in game.shelf.files():
                if name.lower().endswith(_PICTURES):
                    files.append(
                        File.generated(config, f"{game.key}/{name}", abs_src_path=f"{game.shelf.folder}/{name}")
                    )

    def _add_app(self, files: Files, config: MkDocsConfig) -> None:
        own = self.folder / OWN_FOLDER
        runtime = runtime_files(own if own.is_dir() else None) if self.config.calculators and not rehearsing() else {}
        # An article's own text stands for its page, whose Markdown names the folder that it is built in.
        own_texts = {source: article.text for source, article in self.articles.items()}
        texts = {
            file.url.removeprefix("./"): own_texts.get(file.src_uri, file.content_string)
            for file in files.documentation_pages()
        }
        self.app = config.extra["rulebook"] = App(self.book, runtime, dict(sorted(texts.items())))
        if config.theme["favicon"] == "assets/images/favicon.png":
            config.theme["favicon"] = f"{self.app.folder}/icon-192.png"
        manifest = {"manifest.webmanifest": self.app.manifest(config.site_name).encode()}
        for address, content in (self.app.files | manifest).items():
            files.append(File.generated(config, address, content=content, inclusion=InclusionLevel.NOT_IN_NAV))

    @_plain_errors()
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        source = page.file.src_uri
        page.meta["search"] = {"exclude": True}  # The index is written in `on_post_build`.
        if article := self.articles.get(source):
            page.meta["title"] = escape(f"{article.short_title} · {article.game.title}")
        else:
            markdown = layout.other_page(markdown, source)
        if source == notices.SOURCE:
            markdown = self.notices = notices.page(markdown, self.book)
        if source == "index.md":
            markdown += f"\n\n{overviews.directory(self.book)}"
        return self.book.unlink_left_out(markdown, source)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        if page.file.src_uri not in self.articles and not page.is_homepage:
            self.documents.append(search.other_document(page.url, str(page.title), html))
        game = self.book.games.get(page.url.partition("/")[0])
        html = tips.explain_terms(layout.scrollable_tables(html), self.book.glossaries[game.key] if game else {})
        return tips.preview_links(html, page.url, self.previews)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        (site / "search").mkdir(exist_ok=True)
        (site / "search/search_index.json").write_text(search.index(self.documents, self.book.games.values()), "utf-8")
        (site / "rules.md").write_text(exports.as_markdown(self.book, config.site_name, self.notices), "utf-8")
        (site / "rules.json").write_text(exports.as_json(self.book), "utf-8")
        (site / DEPLOYMENT).write_text(self.app.deployment(site), "utf-8")
        for problem in dead_links(site):
            log.warning(problem)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        watched = [Path(game.shelf.folder) for game in self.book.games.values()]
        for path in [*watched, self.folder / FILE]:
            if path.exists():
                server.watch(str(path))
