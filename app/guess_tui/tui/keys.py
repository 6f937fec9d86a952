"""Key bindings. The key bar and the help are both made from them."""

from textual.binding import Binding

from guess_tui.engine.language import translatable

ENTER = "enter,ctrl+j"  # Enter that is typed while the app starts arrives as Ctrl-J


def key(
    keys: str, action: str, description: str = "", shown: str = "", in_bar: bool = True
) -> Binding:
    """Bind one or more keys, with commas between them, to an action. A letter works in either case.

    With a description, the key is listed in the help and, unless `in_bar` is false, in the key bar.
    `shown` is its name there, where `keys` would not do.
    """
    is_letter = len(keys) == 1 and keys.isalpha()
    return Binding(
        f"{keys},{keys.upper()}" if is_letter else keys,
        action,
        description,
        show=in_bar and bool(description),
        key_display=shown or keys,
        priority=True,  # the app then runs it at once, so keys act in the order typed
    )


PRINT = key("p", "print", translatable("Print cards"))
