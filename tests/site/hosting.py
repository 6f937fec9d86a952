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


class PlainHost(SimpleHTTPRequestHandler):
    """A static host that knows nothing of the site."""

    def handle(self):
        with suppress(ConnectionError):
            super().handle()

    def end_headers(self):
        if self.server.policy:
            self.send_header("Content-Security-Policy", self.server.policy)
        super().end_headers()

    def log_message(self, *_):
        pass


class Server(ThreadingHTTPServer):
    request_queue_size = 64


@contextmanager
def hosted(folder, policy=""):
    """Yields the port."""
    with Server(("127.0.0.1", 0), partial(PlainHost, directory=folder)) as server:
        server.policy = policy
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
