"""Tabletop combat house rules that roll, replay and give exact odds."""

from rulebook.engine import RulebookError
from rulebook.library.answer import Answer
from rulebook.library.catalog import Catalog, Table, ask

__all__ = ["Answer", "Catalog", "RulebookError", "Table", "ask"]
