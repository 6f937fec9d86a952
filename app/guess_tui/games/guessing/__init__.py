"""Guess my number, on each of its levels, and the daily puzzle."""
