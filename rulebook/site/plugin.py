"""The MkDocs plugin. It adds files and fills in settings; the modules beside it do the work."""

from collections.abc import Iterator
from contextlib import contextmanager
from html import escape
from importlib import invalidate_caches
from pathlib import Path
from typing import Any
from urllib.parse import unquote

from jinja2 import Environment
from mkdocs.config import base
from mkdocs.config import config_options as options
from mkdocs.config.defaults import MkDocsConfig
from mkdocs.exceptions import PluginError
from mkdocs.livereload import LiveReloadServer
from mkdocs.plugins import BasePlugin, CombinedEvent, event_priority, get_plugin_logger
from mkdocs.structure.files import Files
from mkdocs.structure.pages import Page
from mkdocs.utils.templates import TemplateContext

from rulebook.browser.imports import check_imports
from rulebook.browser.runtime import runtime_files
from rulebook.engine import RulebookError
from rulebook.library.catalog import Catalog
from rulebook.library.home import OWN_FOLDER
from rulebook.library.rulings_file import FILE
from rulebook.library.shelf import Shelf
from rulebook.pages.checks import audit_odds
from rulebook.pages.private import without_comments
from rulebook.site import blocks, exports, layout, menu, notices, overviews, search, settings, theming, tips
from rulebook.site.app import DEPLOYMENT, App
from rulebook.site.book import Book
from rulebook.site.contents import Contents
from rulebook.site.links import dead_links
from rulebook.site.rehearsal import rehearsing
from rulebook.site.withheld import withhold

log = get_plugin_logger("rulebook")

_INDEX, _MARKDOWN, _JSON = "search/search_index.json", "rules.md", "rules.json"
_WRITTEN_LAST = {_INDEX, _MARKDOWN, _JSON, DEPLOYMENT, "objects.inv", "sitemap.xml.gz"}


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
    audited: object = None

    def on_startup(self, **_: Any) -> None:
        """Having this hook keeps one plugin through every build of `mkdocs serve`."""

    @event_priority(100)
    @_plain_errors()
    def on_config(self, config: MkDocsConfig) -> None:
        settings.fill_in(config)
        config.theme.dirs.insert(bool(config.theme.custom_dir), str(theming.TEMPLATES))
        self.folder = Path(config.config_file_path).parent

    @_plain_errors()
    def _add_files(self, files: Files, /, *, config: MkDocsConfig) -> None:
        if not config.use_directory_urls:  # Asked this late, since other plugins turn it off.
            raise settings.refusal(config, "shared links to rules end in a slash, so use_directory_urls must be true.")
        if self.builds:
            Catalog().forget()
            Shelf.at(self.folder / OWN_FOLDER).forget()
        self.builds += 1
        invalidate_caches()
        blocks.home_at.cache_clear()
        withheld = withhold(self.folder, files, config, log.info)
        self.book = book = Book(blocks.home_at(self.folder), self.config.sets, withheld)
        self._audit()
        self.articles = {article.page.source: article for article in book.articles}
        self.previews = {
            one.page.address: f"{one.game.title} · {one.short_title}: {one.summary}" for one in book.articles
        }
        self.documents = [search.rule_document(article) for article in book.articles]
        config.extra["rulebook_notices"] = notices.footer(book)
        self.theme_worker = theming.take_search_worker(files, config)
        contents = Contents(files, config)
        contents.reserve((_WRITTEN_LAST | config.theme.static_templates) - set(config.extra_templates))
        contents.add_packaged_pages()
        contents.add_rules(book, self.config.calculators)
        self._add_app(contents, config)

    def _audit(self) -> None:
        """`check` has done this before it rehearses, and `serve` need not do it again for a change of words."""
        code = self.book.own_files, self.book.home.rulings
        for article in () if rehearsing() or code == self.audited else self.book.articles:
            for note in audit_odds(article):
                log.info(note)
        self.audited = code

    @event_priority(-100)
    def _add_menu(self, files: Files, /, *, config: MkDocsConfig) -> None:
        """Last, since other plugins add pages and hide them."""
        config.nav = menu.navigation(self.book, files, config.nav)
        config.theme["features"] += menu.pruning(files, config.theme["features"])

    on_files = CombinedEvent(_add_files, _add_menu)

    def _add_app(self, contents: Contents, config: MkDocsConfig) -> None:
        check_imports(self.book.own_files if self.config.calculators else {})
        runtime = runtime_files(self.book.own_files) if self.config.calculators and not rehearsing() else {}
        # An article's own text stands for its page, whose Markdown names the folder that it is built in.
        own_texts = {source: article.text for source, article in self.articles.items()}
        texts = {
            file.url.removeprefix("./"): own_texts.get(file.src_uri, file.content_string)
            for file in contents.files.documentation_pages()
        }
        self.app = App(self.book, runtime, dict(sorted(texts.items())))
        if config.theme["favicon"] is None:
            config.theme["favicon"] = f"{self.app.folder}/icon-192.png"
        manifest = {"manifest.webmanifest": self.app.manifest(config.site_name).encode()}
        for address, content in (self.app.files | manifest).items():
            contents.add_asset(address, content)

    @_plain_errors()
    def on_page_markdown(self, markdown: str, /, *, page: Page, **_: Any) -> str:
        source = page.file.src_uri
        if article := self.articles.get(source):
            page.meta["title"] = escape(f"{article.short_title} · {article.game.title}")
        else:
            markdown = without_comments(markdown)
        if source == notices.SOURCE:
            markdown = self.notices = notices.page(markdown, self.book)
        if page.file.dest_uri == "index.html":
            markdown += f"\n\n{overviews.directory(self.book)}"
        return self.book.unlink_left_out(markdown, source)

    def on_page_content(self, html: str, /, *, page: Page, **_: Any) -> str:
        game = self.book.games.get(unquote(page.url).partition("/")[0])
        wishes = page.meta.get("search") or {}
        page.meta["search"] = {"exclude": True}  # From the theme's index. Ours is written in `on_post_build`.
        if not (page.file.src_uri in self.articles or page.is_homepage or wishes.get("exclude")):
            self.documents.append(search.other_document(page, html, game, wishes.get("boost", 1)))
        html = tips.explain_terms(layout.scrollable_tables(html), self.book.glossaries[game.key] if game else {})
        return tips.preview_links(html, page.url, self.previews)

    def on_env(self, env: Environment, /, *, files: Files, **_: Any) -> None:
        self.env, self.built = env, [file.dest_uri for file in files.documentation_pages()]
        theming.wrap_templates(env, self.app, self.theme_worker)

    def on_template_context(self, context: TemplateContext, /, *, template_name: str, config: MkDocsConfig) -> None:
        if template_name == "404.html" and not config.site_url:
            context["base_url"] = theming.UNKNOWN_ROOT

    def on_post_template(self, html: str, /, **_: Any) -> str:
        return theming.finding_its_root(html, self.env) if theming.UNKNOWN_ROOT in html else html

    @_plain_errors()
    def on_post_page(self, html: str, /, *, page: Page, config: MkDocsConfig) -> None:
        if "template" not in page.meta:
            theming.check_page(html, self.app, config)

    @event_priority(-100)
    def on_post_build(self, *, config: MkDocsConfig) -> None:
        site = Path(config.site_dir)
        (site / "search").mkdir(exist_ok=True)
        (site / _INDEX).write_text(
            search.index(self.documents, (self.book.games[key] for key, _ in self.book.by_game())), "utf-8"
        )
        (site / _MARKDOWN).write_text(exports.as_markdown(self.book, config.site_name, self.notices), "utf-8")
        (site / _JSON).write_text(exports.as_json(self.book), "utf-8")
        (site / DEPLOYMENT).write_text(self.app.deployment(site), "utf-8")
        levels = settings.link_levels(config)
        for kind, problem in dead_links(site, self.built):
            log.log(levels[kind], problem)

    def on_serve(self, server: LiveReloadServer, /, **_: Any) -> None:
        watched = [Path(game.shelf.folder) for game in self.book.games.values()]
        for path in [*watched, self.folder / FILE]:
            if path.exists():
                server.watch(str(path))
