"""Compiles the package, and the standard modules that answering imports. Compiling is most of a cold start.

Other modules stay as source, since a table's own rule may import them.
"""

import sys

sys.dont_write_bytecode = True
sys.path.insert(0, "/build/source")

from rulebook import Catalog  # noqa: E402
from rulebook.browser.bridge import json, reply  # type: ignore[attr-defined]  # noqa: E402

catalog = Catalog()
name, rule = next((name, rule) for name, rule in catalog.rules().items() if rule.rolls)
for how in ({}, {"odds": rule.odds_fields[0]}, {"odds": "a mistake"}):
    reply(catalog, json.dumps({"rule": name, "inputs": rule.sample, **how}))
imported = {getattr(module, "__file__", None) for module in sys.modules.values()}

import marshal  # noqa: E402
import zipfile  # noqa: E402
from importlib.util import MAGIC_NUMBER, cache_from_source, source_hash  # noqa: E402
from pathlib import Path  # noqa: E402

UNCHECKED = (1).to_bytes(4, "little")  # PEP 552: trust the bytecode, with no look at the source's date.


def bytecode(source: bytes, name: str) -> bytes:
    return (
        MAGIC_NUMBER + UNCHECKED + source_hash(source) + marshal.dumps(compile(source, name, "exec", dont_inherit=True))
    )


stdlib = next(path for path in sys.path if path.endswith(".zip"))
with zipfile.ZipFile(stdlib) as old, zipfile.ZipFile("/build/stdlib.zip", "w") as new:
    for name in old.namelist():
        content, path = old.read(name), f"{stdlib}/{name}"
        if path in imported and name.endswith(".py"):
            name, content = f"{name}c", bytecode(content, path)
        new.writestr(zipfile.ZipInfo(name), content, zipfile.ZIP_DEFLATED)

for file in sorted(Path("/build/source").rglob("*.py")):
    inner = str(file.relative_to("/build/source"))
    target = Path("/build/bytecode", cache_from_source(inner))
    target.parent.mkdir(parents=True, exist_ok=True)
    target.write_bytes(bytecode(file.read_bytes(), inner))
