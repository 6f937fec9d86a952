"""Tools that build and serve the site, and compile the translations. They are not installed."""
