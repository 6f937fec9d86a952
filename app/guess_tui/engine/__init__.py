"""The rules: frozen states, with no input, output, clock or chance.

To follow the two main games, read span.py, search.py and rules.py, then cards.py and trick.py.
"""
