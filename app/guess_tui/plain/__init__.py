"""Line mode: the same games as prompts and lines of text, with no escape codes."""
