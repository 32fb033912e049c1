"""Makes each published file a test, so that `pytest rulebook` holds the pages against the code."""

from functools import cache, partial
from pathlib import Path

import pytest

from rulebook.library.files import read_text
from rulebook.library.home import Home
from rulebook.library.shelf import GAME_FILE
from rulebook.pages.checks import check_document, check_glossary, check_page
from rulebook.pages.page import find_pages

HOME = Home(Path(__file__).parent)


@cache
def packaged():
    pages = {page.path: partial(check_page, page, HOME, every_ruling=True) for page in find_pages(HOME.catalog)}
    games = HOME.catalog.games.values()
    return pages | {Path(game.shelf.folder, GAME_FILE): partial(check_glossary, game, HOME) for game in games}


def pytest_collect_file(file_path, parent):
    if file_path.suffix == ".md" or file_path.name == GAME_FILE:
        return PageFile.from_parent(parent, path=file_path)
    return None


class PageFile(pytest.File):
    def collect(self):
        if self.path in packaged() or ">>>" in read_text(self.path):
            yield PageCheck.from_parent(self, name="page")


class PageCheck(pytest.Item):
    def runtest(self):
        check = packaged().get(self.path, partial(check_document, self.path, str(self.path), HOME))
        if faults := check().faults:
            pytest.fail("\n\n".join(faults), pytrace=False)

    def reportinfo(self):
        return self.path, 0, self.path.name
