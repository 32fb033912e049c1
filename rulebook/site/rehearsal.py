"""The strict build, tried in a folder that is thrown away, so that `rulebook check` fails on all that it does."""

import os
import re
import subprocess
import sys
from pathlib import Path
from tempfile import TemporaryDirectory

import yaml

from rulebook.library.home import CONFIG

_FLAG = "RULEBOOK_REHEARSING"


def rehearsing() -> bool:
    """If so, the plugin leaves out the calculators' runtime, which takes a download and which no page can break."""
    return _FLAG in os.environ


def docs_folder(folder: Path) -> Path:
    try:
        return folder / str(yaml.load((folder / CONFIG).read_bytes(), yaml.BaseLoader)["docs_dir"])
    except (OSError, yaml.YAMLError, KeyError, TypeError):
        return folder / "docs"  # If the file is at fault, the build says how.


def build_faults(folder: Path) -> list[str]:
    """It runs in a process of its own, since a build reloads the rules and takes over logging."""
    with TemporaryDirectory() as site:
        done = subprocess.run(
            [sys.executable, "-m", "mkdocs", "build", "--strict", "--site-dir", site],
            cwd=folder,
            env=os.environ | {_FLAG: "1", "NO_MKDOCS_2_WARNING": "1", "PYTHONIOENCODING": "utf-8"},
            capture_output=True,
            encoding="utf-8",
        )
    if not done.returncode:
        return []
    said = re.findall(r"(?ms)^(?:WARNING|ERROR) +- +(.*?)\s*(?=^[A-Z]+ +- |\Z)", done.stderr)
    return [f"The build would stop: {one}" for one in said or [(done.stderr + done.stdout).strip()]]
