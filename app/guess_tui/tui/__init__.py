"""The full-screen front end, made with Textual."""
