import json
import os
import re
import shutil
import socket
import subprocess
import sys
import sysconfig
import time
import venv
from importlib.metadata import distributions
from pathlib import Path
from urllib.request import urlopen
from zipfile import ZipFile

import material
import pytest

from rulebook import Catalog
from rulebook.library.home import Home
from tests.conftest import ROOT, build, configure, mkdocs

WORKFLOW = ".github/workflows/publish.yml"
PIP, PLAIN = ["-m", "pip", "-q"], ["--no-deps", "--no-build-isolation"]


def page(home, address):
    return (home / "site" / address / "index.html").read_text("utf-8")


def notepad(path, text):
    path.write_bytes(text.replace("\n", "\r\n").encode("utf-8-sig"))


def test_init_never_overwrites(home, run):
    (home / "mkdocs.yml").write_text("mine")
    (home / "rulings.toml").unlink()
    assert run("init", home)[0] == 0
    assert (home / "mkdocs.yml").read_text() == "mine" and (home / "rulings.toml").exists()


def test_every_choice_in_the_starter_works_once_uncommented(home):
    lines = (home / "rulings.toml").read_text("utf-8").splitlines()
    found = []
    for line in [line[2:] for line in lines[3:] if " = " in line]:
        (home / "rulings.toml").write_text(line, "utf-8")
        found += Home(home).rulings.items()
    assert found == [(key, choice) for key, ruling in Catalog().rulings().items() for choice in ruling.choices]


def test_rulings_as_people_save_them(home):
    notepad(
        home / "rulings.toml",
        '\n Running_Penalty=−6\n\nextreme-tie = Low # ours\ndodge-lasts = “next action”\n"blast-bonus-dice" = true',
    )
    assert list(Home(home).rulings.values()) == [-6, "low", "next-action", "yes"]


@pytest.mark.parametrize(
    ("text", "message"),
    [
        ("\nruning-penalty = -6", "line 2: 'runing-penalty' is not a ruling. Did you mean running-penalty?"),
        ('extreme-tie = "lwo"', "line 1: extreme-tie: 'lwo' is not one of the choices. Did you mean low?"),
        ('extreme-tie = "low"\nextreme-tie = "high"', "line 2: extreme-tie is set twice"),
        ("[rulings]", "line 1: '[rulings]' is not a setting"),
        ('extreme-tie = { value = "low", why = "x" }', "cannot be read"),
    ],
)
def test_a_mistake_in_the_rulings_names_its_line(text, message, home, run):
    (home / "rulings.toml").write_text(text)
    status, _, err = run("gurps", "extreme-critical")
    assert status == 2 and message in err


def test_rulings_reach_every_part_of_the_site_and_the_command(home, run):
    notepad(home / "rulings.toml", 'running-penalty = { value = -6, reason = "First <edition> *only*" }')
    configure(home, "deadlands", calculators=True)
    build(home)
    movement = page(home, "deadlands/turns/movement")
    assert "which is −6 on every action" in movement and "First &lt;edition&gt; *only*" in movement
    assert "<td>running: −6" in movement and "running: −6" in movement.partition("<output>")[2]
    assert "which is −6 on every action" in page(home, "deadlands/screen")
    assert "which is −6 on every action" in (home / "site/rules.md").read_text("utf-8")
    move = ("deadlands", "movement", "--pace", 8, "--yards", 9)
    assert "running: −6" in run(*move)[1] and "running: −4" in run(*move, "--ruling", "running-penalty=-4")[1]
    status, out, _ = run("check")
    assert status == 0 and "deadlands/turns/movement.md" in out and "+ Result: running: −6" in out


@pytest.mark.parametrize(
    ("sets", "kept", "gone"),
    [("gurps-3e", "gurps/basics/damage", "gurps/firefights"), ("GURPS", "gurps/firefights/shot", "deadlands")],
)
def test_leaving_a_rule_set_out_leaves_no_dead_link(sets, kept, gone, home):
    configure(home, sets)
    build(home)
    assert (home / "site" / kept).exists() and not (home / "site" / gone).exists()
    assert f"{gone}/" not in (home / "site/search/search_index.json").read_text("utf-8")


def test_a_prose_page_from_notepad_is_published_as_not_calculated(home):
    configure(home, "")
    notepad(
        home / "rules/Table Manners.MD", "---\nAliases: snacks, pizza\n---\n\n#Table <3 Manners\n\nThe loser buys.\n"
    )
    build(home)
    html = page(home, "house/table-manners")
    assert "Not calculated" in html and "The loser buys." in html and "Table &lt;3 Manners" in page(home, "")
    assert json.loads((home / "site/rules.json").read_text("utf-8"))["pages"][0]["aliases"] == ["snacks", "pizza"]


def test_a_broken_module_is_named_with_its_line(home, run):
    (home / "rules/oops.py").write_text("import rulebook\ny = nothing\n")
    assert "oops.py, line 2: NameError" in run("list")[2]


def test_a_rule_that_rolls_its_own_dice_is_refused(home, run):
    lines = ["from random import randint", "from rulebook.engine import rule", "@rule", "def d6(table) -> int:"]
    (home / "rules/d6.py").write_text("\n".join([*lines, "    return randint(1, 6)"]))
    assert "Take every die from the table" in run("house", "d6", "--odds", "value")[2]


def test_another_projects_rules_folder_is_not_run(home, run):
    (home / "rules/firewall.py").write_text("raise SystemExit(9)")
    assert run("list")[0] == 0


def test_with_no_network_and_no_cache_the_build_names_the_way_out(home, tmp_path):
    offline = {"npm_config_offline": "true", "npm_config_cache": str(tmp_path / "npm")}
    passed, said = mkdocs(home, RULEBOOK_CACHE=str(tmp_path / "empty"), **offline)
    assert not passed and "calculators: false" in said and "Traceback" not in said


def test_the_starters_workflow_is_the_projects_own_and_passes_actionlint(home):
    assert (home / WORKFLOW).read_text() == (ROOT / WORKFLOW).read_text()
    if not shutil.which("actionlint"):
        pytest.skip("actionlint is not installed")
    subprocess.run(["actionlint", WORKFLOW], check=True)


def copy_of_the_project(folder):
    for name in ("rulebook", "docs", ".github"):
        shutil.copytree(ROOT / name, folder / name, ignore=shutil.ignore_patterns("__pycache__"))
    for name in ("pyproject.toml", "README.md", "mkdocs.yml"):
        shutil.copy(ROOT / name, folder)
    return folder


def install(folder, *wanted, cwd=None):
    """Into a new environment, which borrows this one's dependencies, but not its editable install."""
    venv.create(folder)
    (next(folder.rglob("site-packages")) / "borrowed.pth").write_text(sysconfig.get_path("purelib"))
    subprocess.run([folder / "bin/python", *PIP, "install", *PLAIN, "--ignore-installed", *wanted], cwd=cwd, check=True)
    return folder / "bin"


def contents(wheel):
    with ZipFile(wheel) as archive:
        return {name: archive.read(name) for name in archive.namelist() if name.startswith("rulebook/")}


def test_after_any_install_the_workflow_can_install_what_it_needs_and_build_the_whole_site(site, tmp_path):
    project = copy_of_the_project(tmp_path / "project")
    subprocess.run([sys.executable, *PIP, "wheel", *PLAIN, "-w", tmp_path, project], check=True)
    for words in ("init -q", "add .", "-c user.name=t -c user.email=t@example.org commit -qm t"):
        subprocess.run(["git", *words.split()], cwd=project, check=True)
    built = next(tmp_path.glob("*.whl"))
    ways = {
        "clone": Path(sys.executable).parent,  # Installed as `make serve` does it.
        "wheel": install(tmp_path / "wheel", built),
        "git": install(tmp_path / "git", f"rulebook @ git+file://localhost{project}"),
    }
    shutil.rmtree(project)
    for way, commands in ways.items():
        table = tmp_path / f"{way}-table"
        subprocess.run([commands / "rulebook", "init", table], check=True)
        assert contents(table / built.name) == contents(built), way

    runner = install(tmp_path / "runner", "-r", "requirements.txt", cwd=table)
    ours, usual = distributions(path=[str(table / built.name), str(built)])
    assert ours.requires and ours.requires == usual.requires
    subprocess.run([runner / "rulebook", "check"], cwd=table, check=True)
    build(table, python=runner / "python")
    assert {path.relative_to(table / "site") for path in table.glob("site/**/index.html")} == {
        path.relative_to(site) for path in site.rglob("index.html")
    }


def test_the_site_carries_the_license_of_all_that_it_ships(site):
    assert 'href="../licenses.txt"' in (site / "notices/index.html").read_text("utf-8")
    text = (site / "licenses.txt").read_text("utf-8-sig")
    for words in (
        "Mozilla Public License Version 2.0",
        "PYTHON SOFTWARE FOUNDATION LICENSE VERSION 2",
        "compiled to bytecode",
        "https://github.com/python/cpython/tree/v3.",
        "Oliver Nightingale",
        "Martin Donath",
        "Pictogrammers",
        "Timothée Mazzucotelli",
    ):
        assert words in text
    # The theme's source map names what it bundles. The license of tslib asks for no notice.
    sources = json.loads(next(Path(material.__file__).parent.rglob("bundle.*.js.map")).read_text("utf-8"))["sources"]
    bundled = set(re.findall(r"node_modules/([^/]+)", " ".join(sources)))
    assert {name for name in bundled if f"---- {name}" not in text.lower()} == {"tslib"}


def test_under_serve_editing_a_rule_updates_its_examples(tmp_path):
    project = copy_of_the_project(tmp_path)
    config = project / "mkdocs.yml"
    config.write_text(config.read_text().replace("- rulebook", "- rulebook: {sets: [gurps-4e], calculators: false}"))
    with socket.socket() as probe:
        probe.bind(("127.0.0.1", 0))
        address = f"127.0.0.1:{probe.getsockname()[1]}"

    def wait_for(text):
        for _ in range(240):
            try:
                if text in urlopen(f"http://{address}/gurps/firefights/flinch/").read().decode():
                    return True
            except OSError:
                pass
            time.sleep(0.25)
        return False

    command = [sys.executable, "-m", "mkdocs", "serve", "-q", "-a", address]
    with subprocess.Popen(command, cwd=project, env={**os.environ, "NO_MKDOCS_2_WARNING": "1"}) as server:
        try:
            assert wait_for("Flinch: −8 + 5")
            rule = project / "rulebook/gurps/firefights/flinch.py"
            rule.write_text(rule.read_text("utf-8").replace("WORST_PENALTY = -8", "WORST_PENALTY = -10"), "utf-8")
            assert wait_for("Flinch: −10 + 5")
        finally:
            server.terminate()
