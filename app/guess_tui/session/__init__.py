"""What every front end shares: it starts games, saves each move, and exports and imports games.

Start with state.py.
"""
