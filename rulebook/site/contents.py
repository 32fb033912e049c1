"""Adds the rulebook's files to a table's own, so that neither hides the other."""

from collections.abc import Iterable
from pathlib import Path, PurePosixPath

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import File, Files, InclusionLevel, set_exclusions

from rulebook.engine import RulebookError
from rulebook.engine.errors import place
from rulebook.site import layout, overviews
from rulebook.site.book import Book
from rulebook.site.settings import named, refusal
from rulebook.site.withheld import PICTURES

PAGES = Path(__file__).with_name("pages")


class Contents:
    def __init__(self, files: Files, config: MkDocsConfig) -> None:
        self.files, self.config = files, config
        # What is published where. Letter case is ignored, as it is by the disks that most sites are built on.
        self.origins = {
            file.dest_uri.lower(): named(config, file.abs_src_path or file.src_uri)
            for file in files
            if file.inclusion != InclusionLevel.EXCLUDED
        }

    def add_packaged_pages(self) -> None:
        """A table may have its own home page, and this project's `docs` is where the manual comes from."""
        sources = {path.relative_to(PAGES).as_posix() for path in PAGES.rglob("*.md")}
        manual = {source for source in sources if source.startswith("manual/")}
        optional = {*manual, "reference.md"}
        if manual <= self.files.src_uris.keys():
            sources -= manual
        if any(file.dest_uri == "index.html" for file in self.files.documentation_pages()):
            sources.remove("index.md")
        for source in sorted(sources):
            self.add(File.generated(self.config, source, abs_src_path=str(PAGES / source)), optional=source in optional)

    def add_rules(self, book: Book, calculators: bool) -> None:
        for source, text in overviews.pages(book).items():
            self.add(File.generated(self.config, source, content=text))
        addresses = {rule: one.page.address for one in book.articles for rule in one.page.rules if calculators}
        for article in book.articles:
            file = File.generated(self.config, article.page.source, content=layout.rule_page(article, addresses))
            file.dest_uri = f"{article.page.address}index.html"
            self.add(file, article.page.place)
        for game in book.games.values():
            for name in game.shelf.files():
                if name.lower().endswith(PICTURES) and Path(game.shelf.folder, name) not in book.withheld:
                    path = f"{game.shelf.folder}/{name}"
                    self.add(File.generated(self.config, f"{game.key}/{name}", abs_src_path=path), place(path), True)

    def add_asset(self, address: str, content: bytes) -> None:
        self.add(File.generated(self.config, address, content=content, inclusion=InclusionLevel.NOT_IN_NAV))

    def reserve(self, addresses: Iterable[str]) -> None:
        """For files that are written last, over whatever is there."""
        for address in sorted(addresses):
            self._claim(address, "")

    def add(self, file: File, origin: str = "", optional: bool = False) -> None:
        twin = self.files.get_file_from_path(file.src_uri)
        if twin and twin.inclusion == InclusionLevel.EXCLUDED and not origin:
            self.files.remove(twin)
            twin, file.inclusion = None, InclusionLevel.INCLUDED  # The pattern was meant for the table's file.
        set_exclusions([file], self.config)
        if file.inclusion in (InclusionLevel.EXCLUDED, InclusionLevel.DRAFT):
            if optional:
                return
            # Its text would still be in the search index, the GM screen and the exports.
            advice = "Choose rules with sets, or move the page out of rules."
            raise refusal(self.config, f"exclude_docs and draft_docs cannot leave out {file.src_uri}. {advice}")
        if twin:
            raise _clash(self.origins[twin.dest_uri.lower()], origin, file.src_uri)
        self._claim(file.dest_uri, origin)
        self.files.append(file)

    def _claim(self, address: str, origin: str) -> None:
        for path in [address.lower(), *map(str, PurePosixPath(address.lower()).parents)]:
            if path in self.origins:
                raise _clash(self.origins[path], origin, address)
        self.origins[address.lower()] = origin


def _clash(first: str, second: str, name: str) -> RulebookError:
    if first and second:
        return RulebookError(f"both would be published as {name}. Rename one.", f"{first} and {second}")
    return RulebookError(f"the site makes its own {name}. Rename this file.", first or second)
