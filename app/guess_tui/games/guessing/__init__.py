"""Guess my number, on each of its levels, and the daily puzzle.

levels.py lists the levels, and rules.py says what is special about them. The game itself is shared
with the brain teasers, so its parts are in engine/: search.py plays a move, seeds.py picks the
secret, and span.py compares a guess with it.
"""
