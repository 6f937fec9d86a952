"""Line mode and the site's pages in other languages. tests/site/test_languages.py has the rest."""

import contextlib
import html
import json
import random
import re

import pytest

from app.site import words
from app.site.teachers import layout as teachers
from guess_tui.browser.lesson import page as lesson
from guess_tui.browser.lesson.words import fixed_words
from guess_tui.browser.plain_page.page import PlainPage
from guess_tui.engine.language import simplify_text
from guess_tui.games import catalogue
from guess_tui.games.cards import printing
from guess_tui.games.cards.deck import binary_deck
from guess_tui.games.cards.lie_detector import liar_deck
from guess_tui.games.request import Request
from guess_tui.plain import console, magic, menu, search
from guess_tui.plain.conversation import HELP, QUIT
from guess_tui.session import languages
from tests.languages import made_up
from tests.plain.test_page import new_state, visit

LINKS = [
    "",
    *(f"play={item.id}" for item in catalogue.MENU),
    "play=teaser&name=today&date=yesterday",
    "play=teaser&name=eggs",
    "play=daily&date=2999-01-01",
]


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    languages.use()


def wander(store):
    """Press buttons and guess at random, from each link. Yields every turn."""
    dice = random.Random(1)

    def press(buttons):
        keys = [*buttons.values()]
        guesses = [str(dice.randint(1, 10)) for _ in range(9 * ("?" in keys))]
        return dice.choice([*keys[:-1] * 3, *guesses * 3, "help", "10", "0?", ""])

    for link in LINKS:
        yield from visit(link, *[press] * 70, state=new_state(store)).turns


def texts_in(thing):
    if isinstance(thing, dict | list):
        parts = thing.values() if isinstance(thing, dict) else thing
        return " ".join(map(texts_in, parts))
    return thing if isinstance(thing, str) else ""


@pytest.mark.slow
def test_the_plain_page_shows_nothing_unmarked(store):
    with made_up.speak():
        shown = [
            [
                [text for text, _ in turn["sentences"]],
                turn["table"],
                turn["question"] | {"takes": ""},
            ]
            for turn in wander(store)
        ]
    assert made_up.unmarked(texts_in(shown), ["games", "json", "fixed"]) == []  # a file, a seed


@pytest.mark.parametrize("command", [item.id for item in catalogue.MENU])
def test_the_console_says_nothing_unmarked_but_commands(monkeypatch, capsys, store, command):

    answers = random.Random(1).choices([*"123456789yyyybrsw?hlce", "50", "help", "short"], k=99)
    monkeypatch.setattr(console, "_read_line", lambda prompt: print(prompt) or answers.pop())
    with made_up.speak(), contextlib.suppress(IndexError):
        menu.play(new_state(store), Request(command))
    commands = ["daily", "teaser", "market", "date", "help", "short"]
    assert made_up.unmarked(capsys.readouterr().out, commands) == []


@pytest.mark.slow
def test_the_other_pages_show_nothing_unmarked(monkeypatch):
    monkeypatch.setattr(languages, "use", lambda *wishes: None)
    with made_up.speak():
        pages = [printing.render(liar_deck()), printing.render(binary_deck(31))]
        pages += teachers.pages_in_current_language().values()
        opening = json.loads(lesson.opening("play=bot&step=9", made_up.CODE))
        sentences = texts_in([words.table(), opening, fixed_words() | {"starter": ""}])
    assert all(f'<html lang="{made_up.CODE}">' in page for page in pages)
    markup = r"<(style|script|code)\b.*?</\1>|<a [^>]*lang=\"\w+\">.*?</a>|<.*?>"
    text = html.unescape(re.sub(markup, " ", " ".join(pages), flags=re.DOTALL))
    assert made_up.unmarked(text + re.sub(r"`.*?`|\{\w+\}", "", sentences)) == []


@pytest.mark.slow
@pytest.mark.parametrize("code", languages.codes())
def test_no_two_answers_to_a_question_share_a_key(monkeypatch, store, code):
    languages.use(code)
    clashes, ask = set(), PlainPage.ask

    def check(page, question):
        options = [*question.options, QUIT, HELP]
        for option in question.options:
            others = [it for it in options if it is not option]
            same = [it for it in others if simplify_text(it.typed) == simplify_text(option.typed)]
            taken = [it for it in (QUIT, HELP) if it.matches(option.typed)]
            clashes.update((option.typed, option.label, it.label) for it in same + taken)
        return ask(page, question)

    monkeypatch.setattr(PlainPage, "ask", check)
    assert len([*wander(store)]) > 500
    assert clashes == set()


@pytest.mark.parametrize("yes", ["sí", "si", "SÍ", "s", "y", "yes"])
def test_in_spanish_each_of_these_is_a_yes(yes):
    languages.use("es")
    assert "19" in visit("play=magic", yes, "n", "no", yes, yes).last
    assert "50" in visit("play=reverse", yes).last
    assert "/5" in visit("play=guess&difficulty=hard&seed=class+4b", "30", yes).last


@pytest.mark.parametrize(
    ("link", "english", "option"),
    [
        ("play=magic", "help", HELP),
        ("play=magic", "quit", QUIT),
        ("play=magic", "short", magic.SHORT),
        ("play=magician", "cards", magic.WHOLE_CARDS),
        ("play=daily", "aids", search.AIDS),
        ("play=teaser&name=today&date=yesterday", "solution", search.SHOW_SOLUTION),
    ],
)
def test_a_typed_word_works_in_both_languages(link, english, option):
    languages.use("es")
    assert option.name != english
    assert visit(link, option.name).last == visit(link, english).last != visit(link, "0?").last
