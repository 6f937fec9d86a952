"""What the games are made of: their states, which never change, and their sentences.

A game here reads no clock and draws no random number, so its moves always replay alike. Start with
game.py, and then search.py.
"""
