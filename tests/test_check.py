"""Where `rulebook check` runs, and what `--update` writes."""

import pytest

from tests.conftest import ROOT, configure

PAGE = """# Notes

Trailing spaces stay.  

??? example "More"

    ```pycon
    >>> print("é\\n\\nb",
    ...     2)
%s    >>> x = 1
%s    >>> x + 1
%s    ```
"""  # noqa: W291
STALE = PAGE % ("    old\n", "    gone\n", "")
FRESH = PAGE % ("    é\n    <BLANKLINE>\n    b 2\n", "", "    2\n")


@pytest.mark.parametrize(("line_end", "encoding"), [("\n", "utf-8"), ("\r\n", "utf-8-sig")])
def test_update_changes_the_outputs_and_no_other_byte(line_end, encoding, home, run):
    (page := home / "rules/notes.md").write_bytes(STALE.replace("\n", line_end).encode(encoding))
    status, out, _ = run("check", "--update", page)
    assert status == 0 and "Updated rules/notes.md, line 8\n  - old\n  + é" in out
    assert page.read_bytes() == FRESH.replace("\n", line_end).encode(encoding)
    assert "0 pages updated" in run("check", "--update", page)[1]


def test_update_never_writes_an_error_in(home, run):
    (page := home / "rules/notes.md").write_text(text := "```pycon\n>>> 1 // 0\n2\n```\n")
    status, out, _ = run("check", "--update", page)
    assert status == 1 and "ZeroDivisionError" in out and page.read_text() == text


def test_update_leaves_the_packaged_pages_alone(home, run, monkeypatch):
    monkeypatch.setattr("rulebook.gurps.firefights.ranged_dodge.ranged_dodge.function", lambda *_, **__: None)
    monkeypatch.setattr("rulebook.cli.check.update", lambda path, _: pytest.fail(f"{path} would be written"))
    assert run("check", "--update", ROOT / "rulebook/gurps/firefights/ranged_dodge.md")[0] == 1


def test_check_finds_the_table_from_inside_it(home, run, monkeypatch):
    (inner := home / "rules/inner").mkdir()
    (inner / "notes.md").write_text(STALE, "utf-8")
    monkeypatch.chdir(inner)
    status, out, _ = run("check")
    assert status == 1 and "rules/inner/notes.md, line 8" in out


def test_check_says_when_there_is_no_table(tmp_path, run, monkeypatch):
    (tmp_path / "mkdocs.yml").write_text("site_name: Another project")
    monkeypatch.chdir(tmp_path)
    status, _, err = run("check")
    assert status == 2 and "There is no table here" in err


def test_check_refuses_what_it_does_not_know(home, run):
    assert "Did you mean --update?" in run("check", "--updat")[2]
    assert "not a page of this table" in run("check", "rules/nothing.md")[2]


def test_check_needs_no_download(home, run, tmp_path, monkeypatch):
    configure(home, "", calculators=True)
    monkeypatch.setenv("RULEBOOK_CACHE", str(tmp_path / "cache"))
    monkeypatch.setenv("npm_config_offline", "true")
    assert run("check")[0] == 0
    assert not (tmp_path / "cache").exists() and not (home / "site").exists()
