"""`rulebook init DIR`: the few files that make a table's own site."""

import json
from importlib.metadata import distribution
from pathlib import Path

from rulebook.engine import RulebookError
from rulebook.library.catalog import Catalog
from rulebook.library.rulings_file import FILE, starter

STARTER = Path(__file__).with_name("starter")


def init_command(words: list[str]) -> int:
    if len(words) != 1 or words[0].startswith("-"):
        raise RulebookError("init takes one folder, such as: rulebook init my-table")
    folder = Path(words[0])
    files = {FILE: starter(Catalog()), "requirements.txt": _requirement()}
    for path in sorted(STARTER.rglob("*")):
        if path.is_file():
            # Packaging tools skip hidden files, so their dots are spelled out.
            name = path.relative_to(STARTER).as_posix().replace("dot-", ".").removesuffix(".in")
            files[name] = path.read_text(encoding="utf-8")
    sets = ", ".join(key for game in Catalog().games.values() for key in game.sets)
    files["mkdocs.yml"] = files["mkdocs.yml"].replace("SETS", sets)
    for name, text in files.items():
        print("wrote" if _write_new(folder / name, text) else "kept ", folder / name)
    print(f"\nNext: cd {folder} && mkdocs serve")
    return 0


def _requirement() -> str:
    """Where the publishing workflow gets this package. It is on no index, so its bare name must never be used."""
    installed = distribution("rulebook")
    origin = json.loads(installed.read_text("direct_url.json") or "{}")
    if origin.get("url", "file:").startswith("file:"):
        advice = "# Put this wheel beside this file, or replace the line with: rulebook[site] @ git+URL"
        return f"{advice}\n./rulebook-{installed.version}-py3-none-any.whl[site]\n"
    if vcs := origin.get("vcs_info"):
        revision = f"@{vcs['requested_revision']}" if "requested_revision" in vcs else ""
        return f"rulebook[site] @ {vcs['vcs']}+{origin['url']}{revision}\n"
    return f"rulebook[site] @ {origin['url']}\n"


def _write_new(path: Path, text: str) -> bool:
    if path.exists() or path.is_symlink():
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("x", encoding="utf-8") as file:
            file.write(text)
    except OSError as error:
        raise RulebookError(f"it cannot be written: {error.strerror}.", str(path)) from None
    return True
