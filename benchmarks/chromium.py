"""A browser, and a server that puts a site under a sub-path. The browser tests use these too."""

import gzip
import os
import shutil
import signal
import time
from collections.abc import Iterator
from contextlib import contextmanager, suppress
from functools import lru_cache
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from pathlib import Path
from threading import Event, Thread
from typing import Any
from urllib.parse import unquote, urlsplit

from playwright.sync_api import Browser, sync_playwright

SUB_PATH = "/some/table/"
PHONE: Any = {"width": 360, "height": 740}
_packed = lru_cache(maxsize=256)(gzip.compress)


def find_chromium() -> str | None:
    found = map(shutil.which, [os.environ.get("CHROMIUM", "chromium"), "chromium-browser", "google-chrome"])
    return next(filter(None, found), None)


@contextmanager
def launch() -> Iterator[Browser]:
    with sync_playwright() as playwright:
        yield playwright.chromium.launch(executable_path=find_chromium())


@contextmanager
def slowed(browser: Browser, times: int) -> Iterator[None]:
    """Let the browser's pages run only one part in `times`. Chromium's own throttle does not reach workers."""
    processes = browser.new_browser_cdp_session().send("SystemInfo.getProcessInfo")["processInfo"]
    pages, done = [process["id"] for process in processes if process["type"] == "renderer"], Event()

    def pulse() -> None:
        while times > 1 and not done.is_set():
            for order, slices in ((signal.SIGSTOP, times - 1), (signal.SIGCONT, 1)):
                for page in pages:
                    with suppress(ProcessLookupError):
                        os.kill(page, order)
                time.sleep(slices * 0.002)

    (thread := Thread(target=pulse)).start()
    try:
        yield
    finally:
        done.set()
        thread.join()


class Host(ThreadingHTTPServer):
    """Compresses, and lets browsers cache for ten minutes, as GitHub Pages does. `folder` is what is deployed."""

    request_queue_size = 64  # A browser opens more connections at once than the usual 5.

    def __init__(self, folder: Path) -> None:
        super().__init__(("127.0.0.1", 0), _Handler)
        self.folder, self.down = folder, ""
        self.sent: list[tuple[str, int]] = []
        self.url = f"http://127.0.0.1:{self.server_port}{SUB_PATH}"
        Thread(target=self.serve_forever, args=[0.01], daemon=True).start()

    def __exit__(self, *_: object) -> None:
        self.shutdown()
        self.server_close()


class _Handler(SimpleHTTPRequestHandler):
    server: Host

    def do_GET(self) -> None:
        path = unquote(urlsplit(self.path).path)
        if self.server.down and self.server.down in path:
            return  # Hang up, as a network that is down would.
        file = self.server.folder / (path + "index.html" * path.endswith("/")).removeprefix(SUB_PATH)
        if not path.startswith(SUB_PATH) or ".." in path or not file.is_file():
            self.send_error(404)
            return
        body = _packed(file.read_bytes(), 6)
        self.server.sent.append((path, len(body)))
        self.send_response(200)
        self.send_header("Content-Type", self.guess_type(file))
        self.send_header("Content-Encoding", "gzip")
        self.send_header("Content-Length", str(len(body)))
        self.send_header("Cache-Control", "max-age=600")
        self.end_headers()
        with suppress(ConnectionError):
            self.wfile.write(body)

    def log_message(self, *_: object) -> None:
        pass
