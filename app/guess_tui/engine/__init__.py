"""What all games are made of: frozen states, with no input, output, clock or chance."""
