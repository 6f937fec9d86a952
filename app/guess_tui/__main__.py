import gc
import sys


def main() -> int:
    gc.disable()  # until the front end is up: starting makes many objects, and little garbage
    from guess_tui import cli

    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
