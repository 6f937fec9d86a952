"""Hosts a folder on loopback and starts Chromium, for the tests and the benchmark."""

import math
import shutil
import threading
import time
from collections import Counter
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec
from typing import NamedTuple

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
# Browsers trust 127.0.0.1 as they do https. Under this name it is plain http, as in a classroom.
PLAIN_HTTP = "classroom.test"
ONLY_LOOPBACK = f"MAP {PLAIN_HTTP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"
DEFERRED_IMPORT = "IMPORTED_LATE"  # is in the warning that a page logs for a deferred module
CHUNK_BYTES = 16 * 1024
MAX_OVERSLEEP = 0.01  # seconds by which a thread may oversleep without slowing the line
# With no graphics card, WebGL makes each tap several times slower. A test may ask for it.
WITHOUT_WEBGL = """
    const getContext = HTMLCanvasElement.prototype.getContext;
    HTMLCanvasElement.prototype.getContext = function (kind, ...rest) {
        return kind === "webgl2" && !window.hasWebgl ? null : getContext.call(this, kind, ...rest);
    };
"""


def missing():
    """What this computer lacks for running the site in a browser."""
    needs = {
        "npm": shutil.which("npm"),
        "Chromium": CHROMIUM,
        "Playwright (.venv/bin/pip install -e '.[site]')": find_spec("playwright"),
    }
    return " and ".join(name for name, found in needs.items() if not found)


class Chunk(NamedTuple):
    """A piece of a file that the host has sent."""

    path: str
    size: int
    sent_at: float  # seconds since the epoch


class Network:
    """The line between a host and its visitors, which counts the bytes and can limit their rate.

    It is in the server, and shared by all connections, so it covers workers as well as pages.
    Headers are not counted, and there is no latency.
    """

    def __init__(self, megabits_per_second=math.inf):
        self.bytes_per_second = megabits_per_second * 1e6 / 8
        self._chunks = []
        self._free_at = 0.0
        self._lock = threading.Lock()

    def carry(self, path, size):
        """Wait until `size` more bytes have had their turn on the line."""
        with self._lock:
            start = max(self._free_at, time.monotonic() - MAX_OVERSLEEP)
            arrival = start + size / self.bytes_per_second
            self._free_at = arrival
        time.sleep(max(0, arrival - time.monotonic()))
        self._chunks.append(Chunk(path, size, time.time()))

    def bytes_by_path(self, until=math.inf):
        """Return how much of each file had been sent by a time, in seconds since the epoch."""
        sent = Counter()
        for chunk in self._chunks.copy():
            if chunk.sent_at <= until:
                sent[chunk.path] += chunk.size
        return sent


class PlainHost(SimpleHTTPRequestHandler):
    """A static host that knows nothing of the site."""

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def copyfile(self, source, destination):
        while chunk := source.read(CHUNK_BYTES):
            self.server.network.carry(self.path, len(chunk))
            destination.write(chunk)

    def end_headers(self):
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(folder, policy="", network=None):
    """Yields the port."""
    with Server(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
        server.policy = policy
        server.network = network or Network()
        threading.Thread(target=server.serve_forever, daemon=True).start()
        try:
            yield server.server_port
        finally:
            server.shutdown()


@contextmanager
def chromium(*flags):
    from playwright.sync_api import sync_playwright

    with sync_playwright() as playwright:
        flags = [f"--host-resolver-rules={ONLY_LOOPBACK}", *flags]
        with playwright.chromium.launch(executable_path=CHROMIUM, args=flags) as browser:
            yield browser


@contextmanager
def tablet(browser):
    """A new browser profile."""
    with browser.new_context(viewport={"width": 1024, "height": 768}, has_touch=True) as profile:
        profile.set_default_timeout(60_000)
        profile.add_init_script(WITHOUT_WEBGL)
        yield profile
