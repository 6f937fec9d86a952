"""The names of the games and levels, and a line about each."""

from typing import NamedTuple

from guess_tui.core.levels import EASY, EXPERT, HARD, Level
from guess_tui.wording.text import best_play, counted


class Entry(NamedTuple):
    key: str
    command: str
    title: str
    about: str


GUESS = Entry("g", "guess", "Guess my number", "Find my secret, from 1 to 100.")
MAGIC = Entry("m", "magic", "Magic lists", "Five cards, and I read your mind.")
DAILY = Entry("d", "daily", "Daily puzzle", "One secret a day, the same for everyone.")
REVERSE = Entry("r", "reverse", "Reverse", "You think of a number, and I hunt for it.")
LIAR = Entry("l", "liar", "Lie detector", "Lie on one card, and I will catch you.")
MAGICIAN = Entry("p", "magician", "Be the magician", "Learn to perform the card trick.")
STATS = Entry("s", "stats", "Statistics", "Your wins, streaks and skill.")
RESUME = Entry("c", "resume", "Continue", "Go on with your unfinished game.")

MAIN_GAMES = (GUESS, MAGIC)
EXTRAS = (DAILY, REVERSE, LIAR, MAGICIAN, STATS)
TITLES = {entry.command: entry.title for entry in (*MAIN_GAMES, *EXTRAS)}

NOTHING_TO_RESUME = "There is no unfinished game to continue."


def _difficulty(key: str, level: Level, remark: str) -> Entry:
    about = f"{counted(level.lives, 'life', 'lives')}, {best_play(level.best_chance)}. {remark}"
    return Entry(key, level.name, level.name.title(), about)


CHOOSE_DIFFICULTY = "How hard shall I make it?"
CUSTOM = Entry("c", "custom", "Custom", "Your own range, lives and seed.")
DIFFICULTIES = (
    _difficulty("e", EASY, "Room for mistakes."),
    _difficulty("h", HARD, "It is mostly luck."),
    _difficulty("x", EXPERT, "I dodge your guesses."),
    CUSTOM,
)
