"""What a link may say. This needs no browser."""

import pytest

from guess_tui.browser import links
from guess_tui.cli import parser
from guess_tui.cli.parser import UsageError


@pytest.mark.parametrize(
    ("link", "words"),
    [
        ("", []),
        ("authuser=0", []),
        ("play=guess", ["guess"]),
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
        ("play=stats", ["stats"]),
    ],
)
def test_a_link_means_what_its_command_line_does(link, words):
    assert links.read(link) == parser.parse(words).request


@pytest.mark.parametrize(
    ("link", "cause"),
    [
        ("difficulty=hard", "It needs play= and one of these: guess, magic"),
        ("play=chess", "It needs play="),
        ("play=cards", "It needs play="),
        ("play=--help", "It needs play="),
        ("play=guess&dificulty=hard", '"dificulty" does not go with play=guess, which takes diff'),
        ("play=guess&help=", '"help" does not go'),
        ("play=guess&plain=", '"plain" does not go'),
        ("play=magic&lists=/", '"lists" does not go with play=magic, which takes max.'),
        ("play=stats&reset", '"reset" does not go with play=stats, which takes nothing more.'),
        ("play=guess&difficulty=silly", 'There is no difficulty called "silly"'),
        ("play=guess&difficulty=hard&lives=3", "has its own range and lives"),
        ("play=teaser&name=--help", 'There is no teaser called "--help"'),
        ("play=teaser&level=2", "needs the name of a teaser"),
        ("play=guess&lives=0", "1 to 99"),
        ("play=guess&difficulty=" + "x" * 5000, "xxx..."),
    ],
    ids=lambda value: value[:30],
)
def test_a_bad_link_is_refused_with_its_cause(link, cause):
    with pytest.raises(UsageError) as refused:
        links.read(link)
    assert cause in links.complaint(refused.value)
    assert len(links.complaint(refused.value)) < 250
