"""The files of a table's folder that its site leaves out."""

import os
import re
from collections.abc import Callable, Container, Iterable
from pathlib import Path
from urllib.parse import unquote

from mkdocs.config.defaults import MkDocsConfig
from mkdocs.structure.files import Files

from rulebook.engine import fill
from rulebook.library.files import read_text
from rulebook.library.home import OWN_FOLDER
from rulebook.pages.examples import line_at
from rulebook.pages.private import comments_in, is_private, without_comments
from rulebook.site.settings import named

PICTURES = (".png", ".jpg", ".jpeg", ".gif", ".svg", ".webp")
_TARGET = re.compile(
    r"""\[\[([^\]|#]+)|\]\(\s*<([^>]+)|\]\(\s*([^)\s]+)|(?:src|href)=["']([^"']+)|^\[.+\]:\s*(\S+)""", re.M
)


def withhold(table: Path, files: Files, config: MkDocsConfig, tell: Callable[[str], None]) -> Container[Path]:
    """Say what is left out, and take it from MkDocs's files."""
    withheld = Withheld([table / OWN_FOLDER, Path(config.docs_dir)])
    for path, why in (withheld.files | withheld.comments).items():
        tell(f"Left out {'' if path in withheld.files else 'of '}{named(config, str(path))}: {why}.")
    for file in [file for file in files if Path(file.abs_src_path or "") in withheld.files]:
        files.remove(file)
    return withheld.files


class Withheld:
    """The private notes in some folders, and the pictures that only they, hidden notes or comments use.

    Attributes:
        files: Why each is left out.
        comments: What to say of each published note that has any.
    """

    def __init__(self, folders: Iterable[Path]) -> None:
        self.files: dict[Path, str] = {}
        self.comments: dict[Path, str] = {}
        found = {path: folder for folder in folders for path in sorted(folder.rglob("*")) if path.is_file()}
        secret, shown = [], set[str]()
        for path in (path for path in found if path.suffix.lower() == ".md"):
            if "/." in f"/{path.relative_to(found[path]).as_posix()}":
                secret.append(path.read_text("utf-8", "replace"))
                self.files[path] = "it is hidden"
            elif is_private(text := read_text(path)):
                secret.append(text)
                self.files[path] = "it is marked as private"
            else:
                shown |= set(_targets(path, without_comments(text)))
                if comments := comments_in(text):
                    secret += [comment[0] for comment in comments]
                    self.comments[path] = _counted(comments)
        mentioned = unquote("\n".join(secret)).lower()
        for path in found:
            ends = {"/".join(path.parts[start:]).lower() for start in range(len(path.parts))} | {str(path).lower()}
            if path.suffix.lower() in PICTURES and path.name.lower() in mentioned and not ends & shown:
                self.files[path] = "only private text uses it"


def _targets(note: Path, text: str) -> Iterable[str]:
    """Each file that a note links to: by its whole path if it is where the link says, or else by the end of one."""
    for found in _TARGET.finditer(text):
        target = unquote(next(filter(None, found.groups())).partition("#")[0]).strip(" \\")
        if target.lower().endswith(PICTURES):
            beside = Path(os.path.normpath(note.parent / target))
            yield (str(beside) if os.path.isfile(beside) else re.sub(r"^[./]*(house/)?", "", target)).lower()  # noqa: PTH113


def _counted(comments: list[re.Match[str]]) -> str:
    last = comments[-1]
    closed = len(last[0]) > 3 and last[0].endswith("%%")
    rest = "" if closed else f", and the %% on line {line_at(last.string, last.start())} hides all that follows"
    return fill("{:comment|comments}{}", len(comments), rest)
