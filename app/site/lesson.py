"""What the lesson's page downloads, besides Python."""

from .packages import Packages


def downloads(packages: Packages) -> dict[str, bytes]:
    return {}
