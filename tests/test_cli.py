import io
import json
import shlex
import subprocess
import sys

import pytest

from rulebook import Catalog, ask
from rulebook.formats.command import example
from tests.conftest import ROOT

RULES = Catalog().rules()
BLOC = "Zoë\nK♣ 2 Actions\nAction 1: Draw\n"


@pytest.mark.parametrize("name", RULES)
def test_the_example_in_help_gives_the_same_answer_as_ask(name, run, tmp_path, monkeypatch):
    monkeypatch.chdir(tmp_path)
    rule = RULES[name]
    sample = rule.sample
    (tmp_path / "text.txt").write_text(sample.get("text", ""))
    assert example(name, rule) in run(*name.split("/"), "--help")[1]
    status, out, _ = run(*shlex.split(example(name, rule))[1:], "--seed", 1, "--format", "json")
    assert (status, json.loads(out)) == (0, ask(name, sample, seed=1).as_dict())


@pytest.mark.parametrize(
    "line",
    [
        "GURPS Flinch --WILL 10 --Combat_Reflexes --choice ignore --dice 4 5 6 --ruling combat-reflexes-bonus=1",
        "gurps/flinch —will=10 --combat-reflexes yes --choice Ignore --dice 4,5,6 --ruling 'Combat Reflexes Bonus = 1'",
    ],
)
def test_options_may_be_typed_loosely(line, run):
    inputs = {"will": 10, "combat_reflexes": True, "choice": "ignore"}
    expected = ask("gurps/flinch", inputs, dice="4 5 6", rulings={"combat-reflexes-bonus": 1})
    assert run(*shlex.split(line)) == (0, f"{expected}\n", "")


@pytest.mark.parametrize(
    ("line", "message"),
    [
        ("gurp flinch", "Did you mean gurps?"),
        ("gurps flinsh", "Did you mean gurps/flinch?"),
        ("gurps flinch --wil 3", "Did you mean --will?"),
        ("gurps flinch --will", "expected one argument"),
        ("gurps flinch --will 11 12", "unrecognized arguments: 12"),
        ("gurps flinch --will 11 --format jsno", "Did you mean json?"),
        ("gurps flinch --will 11 --ruling low", "KEY=VALUE"),
        ("deadlands turn-order no-such-file.txt", "no-such-file.txt: it cannot be read"),
        ("deadlands turn-order", "text: it is missing"),
        ("init", "init takes one folder"),
    ],
)
def test_bad_input_gets_one_message_and_status_2(line, message, run):
    status, out, err = run(*line.split())
    assert (status, out, err.count("\n")) == (2, "", 1)
    assert message in err


def test_a_negative_number_is_a_value(run):
    assert "7 − 2 modifier" in run("deadlands", "trait-roll", "--pool", "1d8", "--modifier", "-2", "--dice", "7")[1]


def test_a_thread_saved_by_notepad_reads_the_same_from_a_file_or_a_pipe(run, tmp_path, monkeypatch):
    saved = BLOC.replace("\n", "\r\n").encode("utf-8-sig")
    (file := tmp_path / "thread.txt").write_bytes(saved)
    monkeypatch.setattr(sys, "stdin", io.TextIOWrapper(io.BytesIO(saved)))
    expected = (0, ask("deadlands/turn-order", {"text": BLOC}).render() + "\n", "")
    assert [run("deadlands", "turn-order", *source) for source in ([file], ["--text", file], ["-"])] == [expected] * 3


def test_a_file_in_another_encoding_is_named(run, tmp_path):
    (file := tmp_path / "thread.txt").write_bytes(BLOC.encode("utf-16"))
    assert "thread.txt: it is not UTF-8" in run("deadlands", "turn-order", file)[2]


def test_list_names_every_rule(run):
    assert [line.split()[0] for line in run("list")[1].splitlines()] == list(RULES)


def test_an_answer_needs_only_the_standard_library():
    code = "import sys; sys.path.insert(0, '.'); from rulebook.cli.main import main; sys.exit(main(['list']))"
    assert subprocess.run([sys.executable, "-S", "-c", code], cwd=ROOT, capture_output=True).returncode == 0
