"""A table's folder: its own rules, and its rulings."""

from pathlib import Path

from rulebook.engine import RulebookError
from rulebook.library.catalog import Catalog
from rulebook.library.rulings_file import FILE, read_choices

OWN_FOLDER = "rules"
CONFIG = "mkdocs.yml"


class Home:
    """What a folder adds to the packaged rules. An empty folder adds nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        own = folder / OWN_FOLDER
        self.catalog = Catalog(own if own.is_dir() else None)
        self.choices = read_choices(folder, self.catalog)
        self.rulings = {key: choice.value for key, choice in self.choices.items()}


def nearest_home() -> Home:
    """The current folder's or, from inside a table's `rules`, that table's. No other folder's code is run."""
    here = Path.cwd()
    rules = next((folder for folder in [here, *here.parents] if folder.name == OWN_FOLDER), None)
    inside = rules and any((rules.parent / name).is_file() for name in (FILE, CONFIG))
    return Home(rules.parent if rules and inside and not (here / FILE).is_file() else here)


def find_table(start: Path) -> Path:
    """The table's folder that a folder is in. Another project's `mkdocs.yml`, or its `rules`, does not make one."""
    folders = [start, *start.parents]
    for folder in folders:
        if (folder / FILE).is_file() or ((folder / CONFIG).is_file() and b"rulebook" in (folder / CONFIG).read_bytes()):
            return folder
    for folder in folders:
        if (folder / OWN_FOLDER).is_dir() and (folder == start or folder / OWN_FOLDER in folders):
            return folder
    raise RulebookError(f"There is no table here. Go to the folder that holds your {CONFIG}, or run `rulebook init`.")
