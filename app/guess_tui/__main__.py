import gc
import sys


def main() -> int:
    # The game uses no network, so asyncio is spared loading ssl, which is slow.
    sys.modules.setdefault("ssl", None)  # type: ignore[arg-type]
    gc.disable()  # importing makes many objects, and next to no garbage
    from guess_tui import cli

    gc.freeze()
    gc.enable()
    return cli.main()


if __name__ == "__main__":
    sys.exit(main())
