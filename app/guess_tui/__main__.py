"""The entry point of `guess-tui` and of `python -m guess_tui`."""

import gc
import sys


def main() -> int:
    """Run the command line, and return the exit status."""
    # For a quick start: imports make many objects and little garbage, so collecting is wasted work.
    # Each front end turns the collector on again once it is loaded.
    gc.disable()
    from guess_tui import cli  # deferred, so that it is imported with the collector off

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
