"""Line mode: the same games as prompts and lines of ASCII, with no escape codes."""
