"""The exception that every layer raises when it will not accept what a player gave."""


class InputError(ValueError):
    """A guess, a flag or a file that cannot be accepted. The message tells the player why."""
