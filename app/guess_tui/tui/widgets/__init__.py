"""The parts that screens are made of. They draw what they are given, and hold no game.

Some are Textual widgets. Others are functions that return a picture, as rows of styled text (see
rows.py), for a `Canvas` to show.
"""
