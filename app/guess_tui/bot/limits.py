"""How much time, memory and text a learner's code is allowed."""

SECONDS_PER_GUESS = 1
SECONDS_PER_FILE = 2  # for the file's top-level code, which may import a large library
MAX_MEGABYTES = 500
LONGEST_TEXT = 160  # characters of the learner's own text that a message may quote
