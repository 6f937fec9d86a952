"""Guess the middle, so that even a miss rules out half of what is left."""


def guess(low, high):
    return (low + high) // 2
