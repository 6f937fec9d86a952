"""What the games are made of: frozen states and their words, with no clock or chance."""
