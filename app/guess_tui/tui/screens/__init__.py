"""One screen a file. Each turns keys and clicks into moves, and redraws from the state."""
