"""Judges a learner's own function on every secret. Begin with judge.py."""
