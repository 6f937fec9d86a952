"""Reverse: the player thinks of a number, and the program finds it by guessing the middle."""
