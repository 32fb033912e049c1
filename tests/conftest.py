import os
import re
import subprocess
import sys
from pathlib import Path

import pytest
from hypothesis import settings

from rulebook.cli.main import main

ROOT = Path(__file__).parent.parent

settings.register_profile("seeded", derandomize=True, deadline=None, database=None)
settings.load_profile("seeded")


def mkdocs(folder, *arguments, python=sys.executable, builder="mkdocs", **environment):
    """Build strictly, in a new process. Gives whether that passed, and all that it said."""
    done = subprocess.run(
        [python, "-m", builder, "build", "--strict", *map(str, arguments)],
        cwd=folder,
        env={**os.environ, "NO_MKDOCS_2_WARNING": "1", **environment},
        capture_output=True,
        encoding="utf-8",
    )
    return done.returncode == 0, done.stdout + done.stderr


def build(folder, *arguments, **options):
    passed, said = mkdocs(folder, *arguments, **options)
    assert passed, said


def configure(folder, sets, calculators=False):
    config = folder / "mkdocs.yml"
    settings = f"sets: [{sets}]\n      calculators: {str(calculators).lower()}"
    config.write_text(re.sub(r"sets: \[.*\](\n +calculators: \w+)?", settings, config.read_text()))


def write(folder, files):
    for name, text in files.items():
        (folder / name).parent.mkdir(parents=True, exist_ok=True)
        (folder / name).write_text(text, "utf-8")


def edit(path, old, new):
    assert old in path.read_text("utf-8")
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")


@pytest.fixture(scope="session")
def site(tmp_path_factory):
    """The project's own site, built once."""
    folder = tmp_path_factory.mktemp("built") / "site"
    build(ROOT, "--site-dir", folder)
    return folder


@pytest.fixture
def run(capsys):
    """Run the command, and give its exit status, output and errors."""

    def run(*words):
        capsys.readouterr()
        try:
            status = main(list(map(str, words)))
        except SystemExit as done:
            status = done.code
        return status, *capsys.readouterr()

    return run


@pytest.fixture
def home(tmp_path, monkeypatch, run):
    """A table's new folder, as the current one."""
    run("init", tmp_path / "table")
    monkeypatch.chdir(tmp_path / "table")
    return tmp_path / "table"
