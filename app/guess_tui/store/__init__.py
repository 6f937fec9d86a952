"""Keeps games and settings from one start to the next. docs/saving.md describes the format.

Start with protocol.py, which says what any store must do, and sqlite.py, the terminal's store.
"""
