"""One widget a file. They draw what they are given, and hold no game."""
