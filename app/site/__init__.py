"""Builds and serves the site, and makes the catalogues. None of this is installed."""
