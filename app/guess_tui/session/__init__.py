"""The state model that every front end shares: it opens rounds, and saves each move."""
