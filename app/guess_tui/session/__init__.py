"""What every front end shares: it opens rounds, saves each move, and exports and imports games.

Start with state.py.
"""
