"""A simple answer on the command line, against importing d20 and rolling."""

import subprocess
import sys
from functools import partial
from pathlib import Path

from benchmarks.report import in_turns, table

RULEBOOK = str(Path(sys.executable).with_name("rulebook"))
COMMANDS = {
    "rulebook gurps success-roll": [RULEBOOK, "gurps", "success-roll", "--skill", "12"],
    "rulebook deadlands trait-roll, odds": [RULEBOOK, "deadlands", "trait-roll", "--pool", "3d8", "--odds", "total"],
    "import d20, and roll": [sys.executable, "-c", "import d20; d20.roll('3d6')"],
}


def main() -> None:
    times = in_turns(21, *(partial(subprocess.check_output, command) for command in COMMANDS.values()))
    table(["Command", "Time"], zip(COMMANDS, times, strict=True))
