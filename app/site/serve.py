"""Serves site/, and nothing else, until Ctrl-C."""

import argparse
import socket
import subprocess
import sys
from contextlib import suppress
from functools import partial
from http import HTTPStatus
from http.server import SimpleHTTPRequestHandler, ThreadingHTTPServer
from ipaddress import IPv4Address
from os import PathLike

from .build import SITE


class Handler(SimpleHTTPRequestHandler):
    # On Windows the type would come from the registry, where it is often wrong.
    extensions_map = {".js": "text/javascript", ".txt": "text/plain; charset=utf-8"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # someone closed a tab in mid-download
            super().handle()

    def send_response(self, code: int, message: str | None = None) -> None:
        super().send_response(code, message)
        lasting = code == HTTPStatus.OK and self.path.startswith("/build-")
        self.send_header("Cache-Control", "max-age=31536000, immutable" if lasting else "no-cache")

    def list_directory(self, path: str | PathLike[str]) -> None:
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """A whole class's requests would scroll the address out of sight."""


class Server(ThreadingHTTPServer):
    request_queue_size = 256  # the whole class arrives at once


def addresses_in_the_room() -> list[str]:
    """This computer's addresses on its networks, or failing that its name."""
    name, found = socket.gethostname(), []
    with suppress(OSError):
        if sys.platform == "linux":  # where the name often stands for a loopback address
            found = subprocess.run(
                ["hostname", "-I"], capture_output=True, text=True
            ).stdout.split()
        else:
            found = socket.gethostbyname_ex(name)[2]
    return [each for each in found if "." in each and not each.startswith("127.")] or [name]


def serve(bind: str, port: int) -> None:
    if not (SITE / "index.html").exists():
        sys.exit("There is no site to serve yet. Run: make site")
    try:
        server = Server((bind, port), partial(Handler, directory=SITE))
    except (OSError, OverflowError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        sys.exit(f"Cannot serve on {bind}, port {port}: {cause}. Choose another BIND= or PORT=.")
    with server, suppress(KeyboardInterrupt):
        bound = IPv4Address(server.server_address[0])
        for host in addresses_in_the_room() if bound.is_unspecified else [str(bound)]:
            print(f"Play at http://{host}:{server.server_port}/")
        if bound.is_loopback:
            print("Only this computer can open it. For the whole room: make serve BIND=0.0.0.0")
        print("Ctrl-C stops the server.", flush=True)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage="make serve [BIND=ADDRESS] [PORT=NUMBER]", prog="serve")
    parser.add_argument("bind", metavar="BIND")
    parser.add_argument("port", metavar="PORT", type=int)
    serve(**vars(parser.parse_args()))
