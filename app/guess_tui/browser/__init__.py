"""Runs the full-screen app in a web page, on Pyodide and xterm.js. See docs/site.md."""
