"""Guess my number, as prompts and lines."""

from guess_tui.core.guessing import HINT, Guessing
from guess_tui.core.refusal import Problem, Refusal
from guess_tui.core.review import review
from guess_tui.core.span import Turn
from guess_tui.plain.console import ask, pass_on_notices, play_again, say
from guess_tui.plain.number_line import bar, number_line
from guess_tui.state import Round
from guess_tui.wording import guessing as words
from guess_tui.wording import refusals
from guess_tui.wording import review as review_words

ARROWS = "^>v"


def play(current: Round[Guessing]) -> None:
    while True:
        say("", " - ".join(words.title(current.game)), words.invitation(current.game))
        if not current.game.over:
            say("Type ? for a hint, aids to hide or show the odds, or q to quit.")
        show_log(current.game)
        while not current.game.over:
            take_turn(current)
        show_ending(current.game, current.state.daily_is_open())
        if play_again(review_lines(current.game), "Type r for a review of your guesses.") == "no":
            return
        current = current.again()


def take_turn(current: Round[Guessing]) -> None:
    game = current.game
    say("")
    if current.state.aids:
        outlook = words.outlook(game)
        say(*number_line(game.possible, game.level.span, outlook))
    typed = ask(f"{words.lives(game)}. Your guess:")
    try:
        if typed.lower() == "aids":
            current.state.toggle_aids()
        else:
            move = game.read(typed)
            current.play(move)
            game = current.game
            say(words.hint(game.possible) if move == HINT else log_line(game, game.turns[-1]))
    except Refusal as refusal:
        say(refusals.explain(refusal))
        if refusal.problem is Problem.OVERTAKEN:
            show_log(current.game)
    pass_on_notices(current.state)


def show_log(game: Guessing) -> None:
    say(*(log_line(game, turn) for turn in game.turns))


def log_line(game: Guessing, turn: Turn) -> str:
    return f"{words.feedback(turn)} - {words.advice(game, turn)}."


def show_ending(game: Guessing, daily_is_open: bool) -> None:
    say("", *words.ending(game))
    if game.day:
        say("", words.daily_result(game, ARROWS), words.daily_legend(ARROWS), "")
        say(f"{words.next_daily(daily_is_open)} You can also play on. {words.PRACTICE}")


def review_lines(game: Guessing) -> list[str]:
    rows = [
        f"{bar(mark.turn.before, game.level.span, width=20)} {review_words.sentence(mark)}"
        for mark in review(game)
    ]
    return [
        *rows,
        *review_words.LEGEND,
        f"{review_words.overall(game)}. {review_words.verdict(game)}",
    ]
