"""Number-guessing games for the terminal that show why they work."""

__version__ = "1.0.0"
