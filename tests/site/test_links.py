"""What a link may say. This needs no browser."""

import re
from itertools import product
from urllib.parse import urlencode

import pytest

from guess_tui.browser import links
from guess_tui.cli import parser
from guess_tui.engine.errors import InputError
from guess_tui.games import catalogue
from tests.helpers import NEW_YEAR


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("", []),
        ("authuser=0", []),
        ("plain=0", []),
        ("lang=en-GB", []),
        ("play=guess", ["guess"]),
        ("plain=1&play=guess", ["guess"]),
        (
            "play=guess&difficulty=hard&seed=class+4b",
            ["guess", "--difficulty=hard", "--seed=class 4b"],
        ),
        ("seed=caf%C3%A9%26co&play=guess", ["guess", "--seed=café&co"]),
        ("play=guess&seed=--plain", ["guess", "--seed=--plain"]),
        ("play=guess&range=1-1000&lives=12", ["guess", "--range=1-1000", "--lives=12"]),
        ("play=magic&max=63&utm_source=mail&fbclid=x", ["magic", "--max=63"]),
        ("play=teaser&name=eggs&level=2", ["teaser", "eggs", "--level=2"]),
        ("play=teaser&name=today", ["teaser", "today"]),
        (
            "play=teaser&name=market&prices=6,1,9&eggs=2",
            ["teaser", "market", "--prices=6,1,9", "--eggs=2"],
        ),
        ("play=daily&date=2024-02-29", ["daily", "--date=2024-02-29"]),
        ("play=calendar", ["calendar"]),
        ("play=stats", ["stats"]),
    ],
)
def test_a_link_means_what_its_command_line_does(link, words):
    request = parser.parse(words, NEW_YEAR).request
    assert links.read(link, NEW_YEAR) == request
    if words:
        assert links.read(links.write(request), NEW_YEAR) == request


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("difficulty=hard", "It needs play= followed by one of these: guess, magic"),
        ("play=chess", "It needs play="),
        ("play=cards", "It needs play="),
        ("play=--help", "It needs play="),
        ("play=guess&dificulty=hard", '"dificulty" cannot be used with play=guess. You can use'),
        ("play=guess&help=", '"help" cannot be used'),
        ("play=magic&lists=/", '"lists" cannot be used with play=magic. You can use these: max.'),
        ("play=stats&reset", '"reset" cannot be used with play=stats. Take it out of the link.'),
        ("play=guess&difficulty=silly", 'There is no difficulty called "silly"'),
        ("play=guess&difficulty=hard&lives=3", '"difficulty" has its own range and lives'),
        ("play=teaser&name=--help", 'There is no teaser called "--help"'),
        ("play=teaser&level=2", '"level" needs the name of a teaser'),
        ("play=teaser&name=eggs&level=2&seed=x", '"level" and "seed" cannot go together'),
        ("play=daily&date=soon", 'Check "date" in the link'),
        ("play=guess&plain=yes", 'In the link, "plain" must be one of these: 0, 1.'),
        ("lang=xx", 'In the link, "lang" must be one of these: en'),
        (
            "play=guess&lives=0",
            'Check "lives" in the link: 0 is not allowed. Choose a number from 1 to 99.',
        ),
        ("play=guess&difficulty=" + "x" * 5000, "xxx..."),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(InputError) as refused:
        links.read(link, NEW_YEAR)
    assert cause in str(refused.value)
    assert len(str(refused.value)) < 250


@pytest.mark.parametrize("value", ["", "-1", "2", "?" * 5000], ids=lambda value: value[:3])
def test_no_flag_is_refused_in_the_terms_of_a_command_line(value):
    refusals = []
    for entry in catalogue.GAMES:
        for pair in product(entry.flags, repeat=2):
            try:
                links.read(
                    urlencode({"play": entry.item.id} | {flag.name: value for flag in pair}),
                    NEW_YEAR,
                )
            except InputError as refusal:
                refusals.append(str(refusal))
    assert refusals
    assert [text for text in refusals if re.search("--|rgument", text) or len(text) > 250] == []
