"""The full-screen front end, made with Textual.

Start with app.py, which opens the screens in screens/. Each screen is a `Page` (page.py), and is
made of the parts in widgets/.
"""
