"""The manual's commands, run as a reader would run them. Its Python examples run as doctests."""

import re
import shlex
from pathlib import Path

import pytest

from rulebook.pages.examples import fences
from tests.conftest import ROOT


def follow(document, run, monkeypatch):
    """Save each titled block as a file, and run each command. Gives how many ran."""
    commands = 0
    for fence in fences(document.read_text("utf-8")):
        if title := re.search(r'title="(.+)"', fence["options"]):
            Path(title[1]).parent.mkdir(parents=True, exist_ok=True)
            Path(title[1]).write_text(fence["body"], "utf-8")
        for command, expected in re.findall(r"^\$ (.*)\n((?:(?!\$ ).*\n)*)", fence["body"], re.MULTILINE):
            program, *words = shlex.split(command)
            if program == "cd":
                monkeypatch.chdir(words[0])
            else:
                assert (program, "".join(run(*words)[1:])) == ("rulebook", expected)
                commands += 1
    return commands


@pytest.mark.parametrize(
    "name", ["README.md", "docs/manual/python.md", "docs/manual/hosting.md", "docs/manual/rules.md"]
)
def test_commands_print_what_the_manual_says(name, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    assert follow(ROOT / name, run, monkeypatch)
