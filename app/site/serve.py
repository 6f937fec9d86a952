"""`make serve`: serves site/, and nothing else, over plain http until Ctrl-C."""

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

CACHE_FOR_A_YEAR = "max-age=31536000, immutable"


class SiteHandler(SimpleHTTPRequestHandler):
    """Answers one request for a file of the site."""

    # On Windows these types would come from the registry, where they are often wrong.
    extensions_map = {".js": "text/javascript", ".txt": "text/plain; charset=utf-8"}

    def handle(self) -> None:
        with suppress(ConnectionError):  # someone closed a tab during a download
            super().handle()

    def send_response(self, code: int, message: str | None = None) -> None:
        """Start the response, and say how long the browser may cache it."""
        super().send_response(code, message)
        # A build-... folder is named after a hash of its contents, so its files never change.
        never_changes = code == HTTPStatus.OK and self.path.startswith("/build-")
        self.send_header("Cache-Control", CACHE_FOR_A_YEAR if never_changes else "no-cache")

    def list_directory(self, path: str | PathLike[str]) -> None:
        """Refuse to list a folder's files."""
        self.send_error(HTTPStatus.NOT_FOUND)

    def log_message(self, format: str, *args: object) -> None:
        """Log nothing, or a class's requests would scroll the site's address out of sight."""


class ClassroomServer(ThreadingHTTPServer):
    """A server that lets a whole class connect at the same moment."""

    request_queue_size = 256


def network_addresses() -> list[str]:
    """Return the IPv4 addresses at which others can reach this computer, or else its name."""
    host_name = socket.gethostname()
    addresses: list[str] = []
    with suppress(OSError):
        if sys.platform == "linux":  # there, the host name often resolves to a loopback address
            result = subprocess.run(["hostname", "-I"], capture_output=True, text=True)
            addresses = result.stdout.split()
        else:
            _name, _aliases, addresses = socket.gethostbyname_ex(host_name)
    return [address for address in addresses if _is_network_ipv4(address)] or [host_name]


def _is_network_ipv4(address: str) -> bool:
    is_ipv4 = "." in address
    is_loopback = address.startswith("127.")
    return is_ipv4 and not is_loopback


def print_addresses(server: ClassroomServer) -> None:
    """Tell the user where the site can be opened, and how to stop the server."""
    bound_address = IPv4Address(server.server_address[0])
    is_on_every_network = bound_address.is_unspecified  # 0.0.0.0
    hosts = network_addresses() if is_on_every_network else [str(bound_address)]
    for host in hosts:
        print(f"Play at http://{host}:{server.server_port}/")
    if bound_address.is_loopback:
        print("Only this computer can open it. For the whole room: make serve BIND=0.0.0.0")
    print("Ctrl-C stops the server.", flush=True)


def serve(bind: str, port: int) -> None:
    """Serve the site at the address `bind` until Ctrl-C, or exit with the reason why it cannot."""
    if not (SITE / "index.html").exists():
        sys.exit("There is no site to serve yet. Run: make site")
    try:
        server = ClassroomServer((bind, port), partial(SiteHandler, directory=SITE))
    except (OSError, OverflowError, UnicodeError) as error:
        cause = getattr(error, "strerror", None) or str(error).rstrip(".")
        sys.exit(f"Cannot serve on {bind}, port {port}: {cause}. Choose another BIND= or PORT=.")
    with server, suppress(KeyboardInterrupt):
        print_addresses(server)
        server.serve_forever()


if __name__ == "__main__":
    parser = argparse.ArgumentParser(usage="make serve [BIND=ADDRESS] [PORT=NUMBER]", prog="serve")
    parser.add_argument("bind", metavar="BIND")
    parser.add_argument("port", metavar="PORT", type=int)
    arguments = parser.parse_args()
    serve(arguments.bind, arguments.port)
