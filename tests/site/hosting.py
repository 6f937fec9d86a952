"""Hosts a folder on loopback and starts Chromium, for the tests and the benchmark."""

import shutil
import threading
from contextlib import contextmanager, suppress
from functools import partial
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from importlib.util import find_spec

CHROMIUM = shutil.which("chromium") or shutil.which("google-chrome")
# Browsers trust 127.0.0.1 as they do https. Under this name it is plain http, as in a classroom.
PLAIN_HTTP = "classroom.test"
ONLY_LOOPBACK = f"MAP {PLAIN_HTTP} 127.0.0.1, MAP * ~NOTFOUND, EXCLUDE 127.0.0.1"


def missing():
    """What this computer lacks for running the site in a browser."""
    needs = {
        "npm": shutil.which("npm"),
        "Chromium": CHROMIUM,
        "Playwright (.venv/bin/pip install -e '.[site]')": find_spec("playwright"),
    }
    return " and ".join(name for name, found in needs.items() if not found)


class PlainHost(SimpleHTTPRequestHandler):
    """A static host that knows nothing of the site."""

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(folder):
    """Yields the port."""
    with Server(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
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
