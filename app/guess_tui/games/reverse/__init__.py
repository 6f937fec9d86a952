"""Reverse: the player has the secret, and the program halves its way to it."""
