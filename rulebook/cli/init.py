"""`rulebook init DIR`: the few files that make a table's own site."""

from pathlib import Path

from rulebook.catalog import Catalog
from rulebook.engine import RulebookError
from rulebook.rulings_file import FILE, starter

STARTER = Path(__file__).with_name("starter")


def init_command(words: list[str]) -> int:
    if len(words) != 1 or words[0].startswith("-"):
        raise RulebookError("init takes one folder, such as: rulebook init my-table")
    folder = Path(words[0])
    files = {FILE: starter(Catalog())}
    for path in sorted(STARTER.rglob("*")):
        if path.is_file():
            # Packaging tools skip hidden files, so their dots are spelled out.
            name = path.relative_to(STARTER).as_posix().replace("dot-", ".").removesuffix(".in")
            files[name] = path.read_text(encoding="utf-8")
    for name, text in files.items():
        print("wrote" if _write_new(folder / name, text) else "kept ", folder / name)
    print(f"\nNext: cd {folder} && mkdocs serve")
    return 0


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
