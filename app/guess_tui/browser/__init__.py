"""The Python side of the site, which Pyodide runs in the player's browser.

Each of the three front ends has a folder: full_screen, plain_page and lesson. The files beside
those folders are shared between them.
"""
