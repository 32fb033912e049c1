"""A table's folder: its own rules, and its rulings."""

from pathlib import Path

from rulebook.library.catalog import Catalog
from rulebook.library.rulings_file import read_choices

OWN_FOLDER = "rules"


class Home:
    """What a folder adds to the packaged rules. An empty folder adds nothing."""

    def __init__(self, folder: Path) -> None:
        self.folder = folder
        own = folder / OWN_FOLDER
        self.catalog = Catalog(own if own.is_dir() else None)
        self.choices = read_choices(folder, self.catalog)
        self.rulings = {key: choice.value for key, choice in self.choices.items()}
