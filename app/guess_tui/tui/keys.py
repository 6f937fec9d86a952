"""Key bindings. The key bar and the help are both made from them."""

from textual.binding import Binding

from guess_tui.engine.language import translatable

ENTER = "enter,ctrl+j"  # Enter that is typed while the app starts arrives as Ctrl-J


def key(
    keys: str, action: str, description: str = "", shown: str = "", bar: bool = True
) -> Binding:
    """With a description the key is listed in the help and, unless `bar` is off, in the key bar.

    Every binding has priority. The app then runs it at once, so keys act in the order typed.
    """
    with_capitals = f"{keys},{keys.upper()}" if len(keys) == 1 and keys.isalpha() else keys
    return Binding(
        with_capitals,
        action,
        description,
        show=bar and bool(description),
        key_display=shown or keys,
        priority=True,
    )


PRINT = key("p", "print", translatable("Print cards"))
