"""Line mode: the same games as prompts and lines of text, with no escape codes.

Start with conversation.py, which explains the generators that every other file here is made of.
"""
