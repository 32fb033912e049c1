"""Reads the files that users save."""

import os

from rulebook.engine.errors import RulebookError, place


def read_text(path: str | os.PathLike[str]) -> str:
    """A file's text, with or without Notepad's byte-order mark."""
    try:
        with open(path, encoding="utf-8-sig") as file:  # noqa: PTH123
            return file.read()
    except UnicodeDecodeError:
        raise RulebookError("it is not UTF-8. Save it again with that encoding.", place(os.fspath(path))) from None
    except OSError as error:
        raise RulebookError(f"it cannot be read: {error.strerror}.", os.fspath(path)) from None
