"""The page for teachers."""

from .packages import Packages


def pages(packages: Packages) -> dict[str, bytes]:
    return {}
