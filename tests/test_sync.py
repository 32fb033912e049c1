"""Each way in which a page and its code could part company fails the build or the tests."""

import shutil
import subprocess
import sys

import pytest

from tests.conftest import ROOT, configure, mkdocs

MODULE = "from rulebook.engine import Table, rule\n\n@rule\ndef twice(table: Table, n: int) -> int:\n    return 2 * n\n"
EXAMPLE = '# Twice\n\n```pycon exec="on"\n>>> print(result("house/twice", n=2))\n4\n```\n'


def write_rule(home, page):
    configure(home, "")
    (home / "rules/twice.py").write_text(MODULE)
    if page:
        (home / "rules/twice.md").write_text(page)


def test_a_page_in_step_passes(home, run):
    write_rule(home, EXAMPLE.replace('"on"', '"on" source="above"').replace("print(", "("))
    assert mkdocs(home)[0] and run("check")[0] == 0
    html = (home / "site/house/twice/index.html").read_text("utf-8")
    assert "<pre>4</pre>" in html and "<summary>Python</summary>" in html


@pytest.mark.parametrize(
    ("page", "message"),
    [
        (EXAMPLE.replace("n=2", "n=1 // 0"), "ZeroDivisionError"),
        (EXAMPLE.replace("exec=", "exce="), 'is not an option of an example. Did you mean exec="on"?'),
        (EXAMPLE.replace("pycon", "pyconn"), "an example runs only in a pycon fence"),
        (EXAMPLE + '\n<a href="../nowhere/">gone</a>', "links to ../nowhere/, which does not exist"),
        (EXAMPLE + '\n<a href="#nowhere">gone</a>', "links to #nowhere, which has no such anchor"),
        (EXAMPLE + "\n`#!value nothing`", "the value of `nothing` cannot be found"),
        ("---\naliases: [a\n---\n" + EXAMPLE, "its front matter is not valid YAML"),
        (None, "house/twice has no page"),
        ("# Twice\n\nDouble it.\n", "it has a rule but no example"),
    ],
    ids=["raises", "option", "language", "link", "anchor", "value", "front matter", "no page", "no example"],
)
def test_the_build_and_the_check_fail(page, message, home, run):
    write_rule(home, page)
    passed, said = mkdocs(home)
    assert not passed and message in said
    status, *said = run("check")
    assert status and message in "".join(said)


def test_check_gives_a_wrong_outputs_page_line_and_both_values(home, run):
    write_rule(home, EXAMPLE.replace("\n4\n", "\n5\n"))
    status, out, _ = run("check")
    assert status == 1
    assert "twice.md, line 4" in out and "Expected:\n    5\n  Actual:\n    4" in out


def test_check_fails_when_nothing_ran(home, run, monkeypatch):
    monkeypatch.setattr("rulebook.cli.check.find_pages", lambda _: [])
    monkeypatch.setattr("rulebook.cli.check.build_faults", lambda _: [])
    assert run("check")[:2] == (1, "0 examples run, 0 failed.\n")


@pytest.mark.parametrize(
    ("file", "old", "new"),
    [
        ("flinch.py", "WORST_PENALTY = -8", "WORST_PENALTY = -7"),
        ("flinch.md", "15 vs 12: failure by 3", "15 vs 12: failure by 4"),
        ("flinch.md", "```pycon", "```text\n#"),
        ("flinch.md", "`#!value WORST_PENALTY`", "−8"),
        ("flinch.py", "`#!value FRIGHT_BONUS:+`", "+2"),
        ("flinch.md", 'reflexes": True}))', 'reflexes": True}, dice={2: "", 1: "3"}[COMBAT_REFLEXES]))'),
    ],
    ids=["code", "expected output", "no example", "typed in a page", "typed in a ruling", "other ruling"],
)
def test_pytest_fails(file, old, new, tmp_path):
    shutil.copytree(ROOT / "rulebook", tmp_path / "rulebook", ignore=shutil.ignore_patterns("__pycache__"))
    shutil.copy(ROOT / "conftest.py", tmp_path)
    path = tmp_path / "rulebook/gurps/firefights" / file
    path.write_text(path.read_text("utf-8").replace(old, new), "utf-8")
    command = [sys.executable, "-m", "pytest", "-q", "rulebook/gurps/firefights/flinch.md"]
    done = subprocess.run(command, cwd=tmp_path, capture_output=True, encoding="utf-8")
    assert done.returncode == 1 and "1 failed" in done.stdout
