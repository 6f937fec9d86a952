"""Builds and serves the site. None of this is installed with the game."""
