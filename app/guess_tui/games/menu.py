"""The names of the games and levels, and a line about each."""

from typing import NamedTuple

from guess_tui.engine.text import counted


class Name(NamedTuple):
    title: str
    about: str = ""


GUESS = Name("Guess my number", "Find my secret, from 1 to 100.")
MAGIC = Name("Magic lists", "Five cards, and I read your mind.")
DAILY = Name("Daily puzzle", "One a day, the same for everyone.")
TEASER = Name("Brain teasers", "Five puzzles where the middle loses.")
REVERSE = Name("Reverse", "You think of a number, and I find it.")
LIAR = Name("Lie detector", "Lie on one card, and I catch you.")
MAGICIAN = Name("Be the magician", "Learn to perform the card trick.")
STATS = Name("Statistics", "Your wins, streaks and skill.")
RESUME = Name("Continue", "Go on with your unfinished game.")

DIFFICULTIES = {"easy": "Easy", "hard": "Hard", "expert": "Expert"}
LEVELS = DIFFICULTIES | {"custom": "Custom"}
DAILY_LEVEL = "Daily"
TODAYS_TEASER = Name("Today's teaser", "The same one for everyone.")
TEASERS = {
    "gaps": Name("Gaps", "Only some numbers can be mine."),
    "eggs": Name("Eggs", "Too high, and an egg breaks."),
    "lopsided": Name("Lopsided", "One kind of miss costs more."),
    "toll": Name("Toll", "A miss costs its own number."),
    "fibber": Name("Fibber", "I may lie to you once."),
}
TEASER_MODES = {
    "today": TODAYS_TEASER.title,
    **{teaser: name.title for teaser, name in TEASERS.items()},
    **{f"{id}-{n}": f"{name.title} {n}" for id, name in TEASERS.items() for n in (1, 2, 3)},
}

WHICH_GAME = "What shall we play?"
NOTHING_TO_RESUME = "There is no unfinished game to continue."


def day_status(done: bool, streak: int) -> str:
    """For the home screen. Empty while there is nothing to tell."""
    days = f" Your streak is {counted(streak, 'day')}." if streak else ""
    return f"Done today.{days}" if done else days and f"Not done today.{days}"
