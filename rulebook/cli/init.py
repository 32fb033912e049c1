"""`rulebook init DIR`: the few files that make a table's own site."""

from pathlib import Path

from rulebook.cli.wheel import package_files, wheel
from rulebook.engine import RulebookError
from rulebook.library.catalog import Catalog
from rulebook.library.rulings_file import FILE, starter

STARTER = "rulebook/cli/starter/"


def init_command(words: list[str]) -> int:
    if len(words) != 1 or words[0].startswith("-"):
        raise RulebookError("init takes one folder, such as: rulebook init my-table")
    folder = Path(words[0])
    package = package_files()
    wheel_name, packed = wheel(package)
    requirement = f"# What the publishing workflow installs.\n./{wheel_name}[site]\n"
    files = {FILE: starter(Catalog()).encode(), "requirements.txt": requirement.encode(), wheel_name: packed}
    for name, content in package.items():
        if name.startswith(STARTER):
            # Packaging tools skip hidden files, so their dots are spelled out.
            files[name.removeprefix(STARTER).replace("dot-", ".").removesuffix(".in")] = content
    sets = ", ".join(key for game in Catalog().games.values() for key in game.sets)
    files["mkdocs.yml"] = files["mkdocs.yml"].replace(b"SETS", sets.encode())
    for name, content in files.items():
        print("wrote" if _write_new(folder / name, content) else "kept ", folder / name)
    print(f"\nNext: cd {folder} && mkdocs serve")
    return 0


def _write_new(path: Path, content: bytes) -> bool:
    if path.exists() or path.is_symlink():
        return False
    try:
        path.parent.mkdir(parents=True, exist_ok=True)
        with path.open("xb") as file:
            file.write(content)
    except OSError as error:
        raise RulebookError(f"it cannot be written: {error.strerror}.", str(path)) from None
    return True
