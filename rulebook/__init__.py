"""Tabletop combat house rules that roll, replay and give exact odds."""

from rulebook import deadlands, gurps
from rulebook.answer import Answer
from rulebook.catalog import Catalog, Table, ask
from rulebook.engine import RulebookError

__all__ = ["Answer", "Catalog", "RulebookError", "Table", "ask", "deadlands", "gurps"]
