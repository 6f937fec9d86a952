"""The rules: frozen states, with no input, output, clock or chance.

To follow the two main games, read span.py and guessing.py, then cards.py and trick.py.
"""
