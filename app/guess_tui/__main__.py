import gc
import sys


def main() -> int:
    gc.disable()  # importing makes many objects, and next to no garbage
    from guess_tui import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
