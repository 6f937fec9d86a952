"""Keeps games and settings in one SQLite file. docs/saving.md describes the format."""
