"""One screen a file. Each turns keys and clicks into moves, and redraws from the state.

Every screen is a `Page`, and page.py says what each method that it fills in is for.
"""
