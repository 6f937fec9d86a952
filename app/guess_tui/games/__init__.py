"""The games. Each kind has a folder, with its rules, its sentences and its catalogue entry.

Start with catalogue.py, which lists them. The files beside it serve more than one game.
"""
