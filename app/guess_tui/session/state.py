"""The state model that every front end shares. It turns a request into a round to play.

A request is a command with its flags, from a menu, the command line or a link. A round is the game
that is being played, with the key that it is saved under. A search is a game in which the player
guesses the program's number, and a DayGame is one try at a puzzle of the day. A mode is the name
under which games are counted, such as "hard". A summary is a saved game's result.
"""

from collections.abc import Callable
from datetime import date
from pathlib import Path
from typing import Any, cast

from guess_tui.engine.errors import InputError
from guess_tui.engine.game import GIVE_UP, Game, Summary
from guess_tui.engine.language import tr
from guess_tui.engine.review import TurnReview, review
from guess_tui.engine.rules import Rules
from guess_tui.engine.search import SOLUTION, Search
from guess_tui.engine.stats import ModeStats, tally
from guess_tui.engine.text import format_date, weekday_name
from guess_tui.games import catalogue, days
from guess_tui.games.calendar import Calendar
from guess_tui.games.cards.deck import CLASSIC_TOP, Deck, binary_deck
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.days import DayGame, Try
from guess_tui.games.request import Request
from guess_tui.session.round import G, Round, random_text
from guess_tui.session.saver import Saver
from guess_tui.session.settings import Settings
from guess_tui.store.protocol import Store
from guess_tui.store.sqlite import SQLiteStore

RECENT_GAMES = 5


class FutureDateError(InputError):
    """The request is for a day that has not begun here, as a link from further east may be."""

    def __init__(self, request: Request, today: date) -> None:
        day = request.date or today
        super().__init__(
            tr(
                "That puzzle opens on {weekday}, {day}. On this device, today is {today}.",
                weekday=weekday_name(day),
                day=format_date(day),
                today=format_date(today),
            )
        )
        self.request_for_today = request._replace(date=today)  # the request to offer instead


class State:
    """One player's settings and saved games, and the way to start or continue a round.

    With no arguments, nothing is saved and the trick uses the lists that come with the game.
    """

    def __init__(
        self,
        store: Store | None = None,
        *,
        lists_folder: str | Path | None = None,
        no_aids: bool = False,
        today: Callable[[], date] = date.today,
        draw_seed: Callable[[], str] = random_text,
    ) -> None:
        self.store = store or SQLiteStore(None)
        self.today = today
        self.draw_seed = draw_seed  # returns a new random text, which picks a game's secret
        # The player's own lists are read at once, so that a bad set is refused before play.
        self._own_deck = read_deck(lists_folder) if lists_folder else None
        self.saver = Saver(self.store)
        self.settings = Settings(self.store, no_aids)

    # Starting and continuing rounds

    def start(self, game: G, key: str | None = None) -> Round[G]:
        """Return a round for this game. `key` is given for a game that is already saved.

        If the player has seen this puzzle's solution in another game, this game gets the move
        SOLUTION too, so that a win counts as won with help.
        """
        current = Round(game, self.saver, key)
        if isinstance(game, Search) and self._is_spoilt(game):
            if game.moves:
                current.play(SOLUTION)
            else:  # not saved yet, or Continue would offer a game that was never begun
                current.game = game.play(SOLUTION)
        return current

    def _is_spoilt(self, game: Search) -> bool:
        """Return whether to mark this game as helped, for a solution shown in another game."""
        if isinstance(game, DayGame):
            return False  # its own rules pass help on from try to try
        return not game.over and not game.saw_solution and self.has_seen_solution(game.rules)

    def has_seen_solution(self, rules: Rules[Any]) -> bool:
        """Return whether the player has been shown the solution of this puzzle."""
        if not rules.offers_solution:
            return False
        # A solution is first shown after a loss, so the games that were won need not be read.
        keys_not_won = [game.key for game in self.saver.summaries(rules.mode) if not game.won]
        shown = (self.saver.find_if_it_has(key, SOLUTION) for key in keys_not_won)
        return any(isinstance(game, Search) and game.rules.setup == rules.setup for game in shown)

    def open(self, request: Request) -> Round[Any] | None:
        """Return the round that the request asks for.

        Return None if there is no game to resume, or if the player must first choose a level.
        """
        if request.command == catalogue.RESUME.id:
            return self.resume()
        if request.date and request.date > self.today():
            raise FutureDateError(request, self.today())
        game = catalogue.BY_COMMAND[request.command].start(request, self)
        if game is None:
            return None
        if request.resumes and isinstance(game, Search):
            unfinished = self._unfinished_round_of(game)
            if unfinished:
                return unfinished
        return self.open_game(game, request.shows_last_try)

    def open_game(self, game: Game, shows_last_try: bool = False) -> Round[Any]:
        """Return a round for a new game. A day's puzzle may lead to a saved try instead.

        With `shows_last_try`, a day whose last try was lost shows that try, and starts no new one.
        """
        if not isinstance(game, DayGame):
            return self.start(game)
        chosen = days.try_to_open(game, self._saved_tries(game), self.today(), shows_last_try)
        return self.start(chosen.game, chosen.key)

    def start_next_round(self, current: Round[Any]) -> None:
        """Replace the round's game with the one that "Play again?" leads to."""
        if current.game.can_give_up:  # it is not over, but the player knows that it cannot be won
            current.play(GIVE_UP)  # so that it counts as lost, and Continue does not offer it
        following = self.open_game(current.game.next_round(self.draw_seed()))
        current.game = following.game
        current.key = following.key

    def resume(self) -> Round[Search] | None:
        """Return the unfinished search that was played last, if there is one.

        The other games are not resumed, because the player will have forgotten their number.
        """
        # Such as a try that was left open, at a day's puzzle that has since been solved.
        not_counted = self.calendar().keys_not_counted()
        unfinished = self.saver.latest(1, over=False, skipped_keys=not_counted)
        if not unfinished:
            return None
        latest = unfinished[0]
        return self.start(cast(Search, latest.game), latest.key)

    def _saved_tries(self, puzzle: DayGame) -> list[Try]:
        """Return the readable tries at this day's puzzle, the best result first."""
        tries = []
        for summary in self.calendar().games(puzzle.mode, puzzle.day):
            saved = self.saver.find(summary.key)
            if isinstance(saved, DayGame):
                tries.append(Try(summary.key, saved))
        return tries

    def _unfinished_round_of(self, game: Search) -> Round[Search] | None:
        """Return the latest unfinished game at the same puzzle as this new one, if there is one."""
        # `seeded`: the player chose the seed. `is_adversarial`: the program fixes no secret at all.
        has_a_random_secret = not game.seeded and not game.rules.is_adversarial
        if isinstance(game, DayGame) or has_a_random_secret:
            return None  # open_game finds a day's tries, and a random secret is a new puzzle
        for summary in reversed(self.saver.summaries(game.mode)):
            if summary.won is not None:  # it is finished
                continue
            saved = self.saver.find(summary.key)
            if isinstance(saved, Search) and _is_same_puzzle(saved, game):
                return self.start(saved, summary.key)
        return None

    def deck(self, top: int | None) -> Deck:
        """Return the cards for 1 to `top`. The usual five, for 1 to 31, come from list files."""
        if top and top != CLASSIC_TOP:
            return binary_deck(top)
        return self._own_deck or read_deck()

    # Looking back at games

    def mode_stats(self, mode: str) -> ModeStats:
        return self.stats_by_mode(mode)[mode]

    def stats_by_mode(self, mode: str = "") -> dict[str, ModeStats]:
        """Return the statistics of every mode, or of only one, which is quicker."""
        games = self.saver.summaries(mode)
        calendar = self._calendar_of(games)
        not_counted = calendar.keys_not_counted()  # such as a second win at one day's puzzle
        stats = tally(game for game in games if game.key not in not_counted)
        # A puzzle of the day has a streak of days, in place of a streak of games.
        for day_mode in catalogue.SERIES.keys() & stats.keys():
            stats[day_mode].streak = calendar.streak(day_mode)
            stats[day_mode].streak_counts_days = True
        return stats

    def calendar(self) -> Calendar:
        """Return the player's results at the puzzles of the day."""
        games = [game for mode in catalogue.SERIES for game in self.saver.summaries(mode)]
        return self._calendar_of(games)

    def _calendar_of(self, games: list[Summary]) -> Calendar:
        # A summary cannot tell a shown solution from a hint, so these few games' moves are read.
        day_games = (game for game in games if game.mode in catalogue.SERIES)
        no_guess = (game.key for game in day_games if game.guesses == 0)
        only_looked_at = {key for key in no_guess if self.saver.has_only_this_move(key, SOLUTION)}
        return Calendar(games, catalogue.SERIES, self.today(), only_looked_at)

    def review(self, game: Search) -> list[TurnReview]:
        """Review the game, without spoiling a day's puzzle that may be tried again."""
        if not isinstance(game, DayGame):
            return review(game)
        is_day_done = self.calendar().is_done(game.mode, game.day)
        return review(game, days.hides_best_guesses(game, is_day_done))

    def offers_solution(self, game: Search) -> bool:
        return days.offers_solution(game, self.today())

    def recent_games(self) -> list[Search]:
        """Return the latest finished searches, the newest first."""
        return [cast(Search, saved.game) for saved in self.saver.latest(RECENT_GAMES, over=True)]


def _is_same_puzzle(saved: Search, new: Search) -> bool:
    """Return whether the rules are the same, and the seed too if the player chose one."""
    if saved.rules.setup != new.rules.setup:  # a setup has the range, the lives and so on
        return False
    return saved.seed == new.seed or not new.seeded
