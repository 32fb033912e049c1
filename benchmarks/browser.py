"""A calculator's first and later answers, against stock Pyodide importing Icepool, each with an empty cache."""

import shutil
import sys
from pathlib import Path
from statistics import median
from tempfile import TemporaryDirectory

import icepool
from playwright.sync_api import Browser, Page

from benchmarks.build import build
from benchmarks.chromium import PHONE, Host, launch, slowed
from benchmarks.report import table
from rulebook.browser import npm
from rulebook.browser.runtime import PYODIDE

RUNS = 5
PAGE = "gurps/basics/success-rolls/"
EXPECTED = "74.1%"
_STOCK_WORKER = """
import { loadPyodide } from "./pyodide.mjs";
const archive = fetch("icepool.zip").then((response) => response.arrayBuffer());
const pyodide = await loadPyodide();
pyodide.unpackArchive(await archive, "zip");
postMessage(pyodide.runPython("import icepool; f'{float((3 @ icepool.d6 <= 12).probability(True)):.1%}'"));
"""
_STOCK = """() => new Promise((done) => {
    const start = performance.now();
    new Worker("stock/worker.js", { type: "module" }).onmessage = ({ data }) => done([performance.now() - start, data]);
})"""
_OURS = """(skill) => new Promise((done) => {
    const form = document.querySelector("form[data-rule]"), output = form.querySelector("output");
    const start = performance.now();
    const answered = () => done([performance.now() - start, output.textContent]);
    new MutationObserver(answered).observe(output, { childList: true });
    form.elements.mode.value = "odds";
    form.elements.skill.value = skill;
    form.elements.skill.dispatchEvent(new Event("input", { bubbles: true }));
})"""


def _add_stock(folder: Path) -> None:
    shutil.copytree(npm.fetch(PYODIDE), folder)
    (folder / "worker.js").write_text(_STOCK_WORKER)
    with TemporaryDirectory() as scratch:
        shutil.copytree(Path(icepool.__file__).parent, f"{scratch}/icepool", ignore=shutil.ignore_patterns("*.pyc"))
        shutil.make_archive(str(folder / "icepool"), "zip", scratch)


def _visit(browser: Browser, address: str) -> Page:
    page = browser.new_page(viewport=PHONE, service_workers="block")
    page.goto(address, wait_until="networkidle")
    return page


def _first(page: Page, script: str) -> float:
    milliseconds, answer = page.evaluate(script, 12)
    if EXPECTED not in answer:
        sys.exit(f"The answers differ: {answer}")
    return float(milliseconds / 1000)


def _round(browser: Browser, host: Host, slowdown: int) -> tuple[float, float, float]:
    with _visit(browser, host.url) as page, slowed(browser, slowdown):
        stock = _first(page, _STOCK)
    with _visit(browser, host.url + PAGE) as page, slowed(browser, slowdown):
        return _first(page, _OURS), stock, median(page.evaluate(_OURS, skill)[0] / 1000 for skill in range(3, 12))


def _bytes_sent(browser: Browser, host: Host) -> list[tuple[str, str]]:
    host.sent.clear()
    with _visit(browser, host.url + PAGE) as page:
        read = dict(host.sent)
        host.sent.clear()
        _first(page, _OURS)
    ours = [size for path, size in read.items() if "/assets/rulebook/" in path and path.endswith((".js", ".css"))]
    lunr = sum(size for path, size in read.items() if path.endswith("lunr.js"))
    sizes = {
        "a first page, with the theme and search": sum(read.values()),
        "of which our scripts and styles": sum(ours) - lunr,
        "of which the page itself": next(size for path, size in read.items() if path.endswith(PAGE)),
        "the first calculator": sum(size for _, size in host.sent),
    }
    return [(name, f"{size / 1000:,.0f} KB") for name, size in sizes.items()]


def main() -> None:
    with TemporaryDirectory() as scratch, launch() as browser, Host(site := Path(scratch, "site")) as host:
        build(Path.cwd(), "--site-dir", site)
        _add_stock(site / "stock")
        _round(browser, host, 1)  # The server compresses each file once.
        rows = []
        for slowdown in (1, 4):
            ours, stock, later = map(median, zip(*(_round(browser, host, slowdown) for _ in range(RUNS)), strict=True))
            rows.append(
                (f"slowed {slowdown}×" if slowdown > 1 else "full speed", ours, stock, f"{stock / ours:.1f}×", later)
            )
        table(["Browser", "First answer", "Stock Pyodide", "Faster by", "Later answers"], rows)
        table(["Sent, gzipped", "Size"], _bytes_sent(browser, host))
