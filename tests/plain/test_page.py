"""The plain page's side in Python. tests/site/test_plain.py plays it in a browser."""

import asyncio
import io
import json
import random
import re
from contextlib import suppress

import pytest

from guess_tui.browser import links
from guess_tui.browser.plain_page.page import PlainPage
from guess_tui.games import catalogue
from guess_tui.games.cards.deck import DECK_TOPS, binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.plain import menu
from guess_tui.session.state import State
from tests.helpers import NEW_YEAR


class Closed(Exception):
    pass


class Document:
    """It gives its answers in turn. One that is a function picks from the buttons."""

    def __init__(self, link, answers):
        self.link, self.answers, self.turns = lambda: link, list(answers), []
        self.has_left = False

    def follow_link(self, link_id):
        self.has_left = True

    def bookmark(self):
        return ""

    def note_place(self, depth, bookmark, link):
        self.address = link

    def save_file(self, name, text):
        pass

    def is_in_a_frame(self):
        return False

    async def choose_file(self, most_bytes):
        return None

    def show(self, turn):
        self.turns.append(json.loads(turn))

    async def next_answer(self):
        if not self.answers:
            raise Closed
        answer = self.answers.pop(0)
        return answer(self.buttons) if callable(answer) else answer

    @property
    def buttons(self):
        return {label: typed for typed, label, _ in self.turns[-1]["question"]["options"]}

    @property
    def sentences(self):
        return [text for turn in self.turns for text, _ in turn["sentences"]]

    @property
    def last(self):
        return " ".join(text for text, _ in self.turns[-1]["sentences"])


def new_state(store=None):
    return State(store, today=lambda: NEW_YEAR, draw_seed=lambda: "fixed")


def visit(link, *answers, state=None):
    document = Document(link, answers)
    with pytest.raises(Closed):
        asyncio.run(PlainPage(document, state or new_state()).play())
    return document


ANSWERS = [*"123456789yyyyyyyyybrsw?hlce", "50", "10", "help", "aids", "new", "cards", "", "<b>"]
# A card is laid out in each one's own way, and only a terminal is told of commands.
OWN_LINES = re.compile(
    r"[ \d]*$|It has |Of \d+ to|Type short|You can hear only|To play it|Type go|"
    r"Type y for yes, n for no, b for undo\.$"
)


@pytest.mark.parametrize("command", [entry.item.id for entry in catalogue.GAMES])
@pytest.mark.parametrize("seed", range(3))
def test_the_console_and_the_page_say_the_same_sentences(monkeypatch, capsys, command, seed):
    link, answers = f"play={command}", random.Random(seed).choices(ANSWERS, k=80)
    monkeypatch.setattr("sys.stdin", io.StringIO("\n".join(answers) + "\n"))
    with suppress(EOFError):
        menu.play(new_state(), links.read(link, NEW_YEAR))
    printed = re.sub(r" (\[[\w/]+\] )?$", "", capsys.readouterr().out, flags=re.MULTILINE)
    console, page = (
        [line.rstrip(".") for line in lines if not OWN_LINES.match(line)]
        for lines in (printed.splitlines(), visit(link, *answers).sentences)
    )
    assert console == page
    assert len(page) > len(answers)


@pytest.mark.slow
@pytest.mark.parametrize("seed", range(8))
def test_every_button_is_an_answer_and_no_sentence_names_a_command(store, seed):
    dice = random.Random(seed)

    def press(buttons):
        keys = [key for key in buttons.values() if key != "q"]
        guesses = [str(dice.randint(1, 10)) for _ in range(8 * ("Hint" in buttons or "?" in keys))]
        return "q" if dice.random() < 0.05 else dice.choice(keys + guesses or [""])

    said = " ".join(visit("", *[press] * 300, state=new_state(store)).sentences)
    assert not re.search(r"is not an? |guess-tui |--\w", said)


@pytest.mark.parametrize(
    ("link", "deck"),
    [("play=liar", liar_deck()), *((f"play=magic&max={n}", binary_deck(n)) for n in DECK_TOPS)],
)
def test_whoever_names_a_ten_hears_just_that_part_of_each_card(link, deck):
    for low in range(0, deck.top + 1, 10):
        turns = visit(link, str(low), *"y" * (len(deck.cards) - 1)).turns[1:]
        for card, turn in zip(deck.cards, turns, strict=True):
            said = turn["sentences"][-2][0].split("it has")[1]
            runs = re.findall(r"(\d+)(?: to (\d+))?", said)
            named = [n for first, last in runs for n in range(int(first), int(last or first) + 1)]
            assert named == [n for n in card.numbers if low <= n < low + 10]
            assert [n for row in turn["table"]["rows"] for n in row] == list(card.numbers)


def test_a_bad_link_and_nothing_to_continue_are_said_above_the_menu():
    assert re.match("This link does not work.*What shall we play", visit("play=chess").last)
    assert re.match("There is no unfinished game.*What shall we play", visit("play=resume").last)


def test_the_menu_is_brief_the_second_time_unless_asked():
    about = catalogue.STATS.description
    heard = [about in visit("", *answers).last for answers in ("", "mq", "mq?")]
    assert heard == [True, False, True]


def test_the_daily_leads_on_to_the_teaser():
    page = visit("play=daily", *"1234567", "r", lambda buttons: buttons["Next puzzle"])
    assert "Your guess" in page.last
    assert "Next puzzle" not in page.buttons
    assert "Next puzzle" not in visit("play=daily", *"1234567", "y").buttons


def test_the_calendar_opens_any_day_and_one_to_come_leads_to_today():
    assert "2024-02-29" in visit("play=calendar", "soon", "2024-02-29", "1").last
    for link, *answers in (["play=daily&date=2999-01-01"], ["play=calendar", "2999-01-01", "1"]):
        assert "That puzzle opens on" in visit(link, *answers).last
        assert f"{NEW_YEAR}." in visit(link, *answers, "y").last


def test_the_address_keeps_its_link_only_while_that_is_true():
    link = "play=guess&difficulty=hard&seed=class+4b&plain=1"
    assert visit(link, "30").address == link
    assert visit(link, "30", "y").address == visit(link, "q").address == "plain=1"


def test_the_statistics_review_a_game_and_ask_before_deleting(store):
    state = new_state(store)
    visit("play=guess&difficulty=hard&seed=class+4b", "50", "30", state=state)
    assert "you guessed 30" in visit("play=stats", "1", state=state).last
    assert "Nothing was deleted" in visit("play=stats", "d", "n", state=state).last
    assert state.recent_games()
    assert "No games yet" in visit("play=stats", "d", "y", state=state).last


def test_delete_all_says_that_it_leaves_the_lessons_code():
    question = visit("play=stats", "d").last
    assert re.search('your code in "Write a bot".*"Start again".*Delete every saved game', question)
