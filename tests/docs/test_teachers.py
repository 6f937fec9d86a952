"""The pages for teachers say what the game does. tests/site/test_teachers.py opens them."""

import html
import re
from collections import Counter

import pytest
from markdown_it.tree import SyntaxTreeNode

from app.site import catalogues, teachers
from app.site.teachers import documents, layout
from guess_tui.engine.language import tr
from guess_tui.engine.span import Answer
from guess_tui.session import languages
from tests.docs import teachers_solver as ask
from tests.docs.teachers_figures import all_figures

SOURCES = sorted({page.source for page in documents.all_pages()})
LESSONS = [1, 2, 3, 4]
FIGURE = re.compile(r"\d+(?:[,\N{NO-BREAK SPACE}]\d{3})*")
LINK = re.compile(r"\[(?P<name>[^\]]*)\]\((?P<target>[^)]*)\)")
NUMBER_IN_WORDS = re.compile(
    r"\b(three|four|five|six|seven|eight|nine|ten|eleven|twelve|\w+teen|(twen|thir|for|fif)ty"
    r"|(six|seven|eigh|nine)ty|hundred|thousand|million|third|fourth|fifth|sixth)\b",
    re.IGNORECASE,
)
# These figures are about the lessons and not the game. Other tests here check them.
NOT_OF_THE_GAME = re.compile(r"^\d\. |\d+ minutes|(age|lesson|question) \d+", re.IGNORECASE)
NUMBERED_LINK = re.compile(r"(level|step|lesson|worksheet|key|card) (?P<number>\d)$", re.IGNORECASE)
# A quotation with a capital and no end of a sentence is a name on the screen, and not speech.
QUOTED_NAME = re.compile(r'"([A-Z][^".?!]*)"')
# A link to a game starts with the game's name, if it has a capital: [Eggs, level 1](?play=...).
LINKED_NAME = re.compile(r"\[(?!Step )([A-Z][^\],]*?)(?:,[^\]]*| from [^\]]*)?\]\(\?play=")


@pytest.fixture(autouse=True)
def _english_afterwards():
    yield
    languages.use()


@pytest.fixture(scope="module")
def expected():
    return {words: flattened(figures) for words, figures in all_figures().items()}


def flattened(figures):
    if isinstance(figures, list):
        return [figure for part in figures for figure in flattened(part)]
    return [str(figures)]


def figures_in(text):
    return [re.sub(r"\D", "", figure) for figure in FIGURE.findall(text)]


def blocks_in(node):
    """The text of each heading, paragraph, label and piece of code, and of each whole table."""
    if node.type == "table":
        cells = [cell.content for cell in node.walk() if cell.type == "inline"]
        return [" ".join(" | ".join(cells).split())]
    if node.type in ("inline", "fence"):
        return [node.content]
    label = [node.info] if node.type == "blockquote" else []
    return label + [block for child in node.children for block in blocks_in(child)]


def blocks_of(source):
    return blocks_in(SyntaxTreeNode(documents.parse(source)))


def all_blocks():
    return list(dict.fromkeys(block for source in SOURCES for block in blocks_of(source)))


def text_of(name):
    return "\n".join(blocks_of(documents.FOLDER / f"{name}.md"))


def game_figures_in(block):
    shown = LINK.sub(lambda link: NUMBERED_LINK.sub("", link["name"]), block)
    return figures_in(NOT_OF_THE_GAME.sub("", shown))


def wrong_blocks(blocks, expected):
    """Each block whose figures are not the game's, with its figures and the game's."""
    wrong = []
    for block in blocks:
        listed = [figures for words, figures in expected.items() if words in block] or [[]]
        if listed != [game_figures_in(block)]:
            wrong.append((block, game_figures_in(block), listed))
    return wrong


def test_every_figure_is_the_games_own(expected):
    assert wrong_blocks(all_blocks(), expected) == []


def test_every_listed_paragraph_is_still_there(expected):
    blocks = all_blocks()
    assert [words for words in expected if not any(words in block for block in blocks)] == []


def test_a_changed_or_added_figure_is_noticed(expected):
    [block] = [block for block in all_blocks() if "Halve each count" in block]
    for edited in (block.replace("12", "13"), f"{block} That is 99.", "A new one, with 3 lives."):
        assert wrong_blocks([edited], expected)


def test_the_link_with_the_classs_secret_opens_the_game_that_the_plan_describes():
    [link] = [link for link in LINK.finditer(text_of("lesson-1")) if "seed=" in link["target"]]
    secret = ask.opened_by(link["target"].removeprefix("?")).secret
    assert f"secret is always {secret}." in text_of("lesson-1")


def test_the_key_says_rightly_which_first_guesses_leave_enough_lives():
    rules = ask.opened_by("play=teaser&name=eggs&level=1").rules
    rows = re.findall(r"(\d) \| \d \| \d \| (not enough|enough)", text_of("worksheet-3"))
    assert len(rows) == 3
    for guess, verdict in rows:
        numbers, lives = ask.after_a_break(rules, int(guess))
        assert (verdict == "enough") == (lives >= numbers), guess


def test_no_figure_escapes_by_being_written_in_words():
    assert [block for block in all_blocks() if NUMBER_IN_WORDS.search(block)] == []


def test_a_links_name_has_the_numbers_of_its_target():
    for link in LINK.finditer("\n".join(all_blocks())):
        assert set(figures_in(link["name"])) - {"1"} <= set(figures_in(link["target"])), link[0]
        if NUMBERED_LINK.search(link["name"]):
            assert figures_in(link["name"]) == figures_in(link["target"]), link[0]
        if "range=" in link["target"]:
            assert link["target"].endswith(f"range=1-{figures_in(link['name'])[-1]}"), link[0]


def test_the_answers_in_the_keys_example_game_are_the_games():
    [table] = [block for block in all_blocks() if block.endswith("| the secret")]
    game = ask.opened_by("play=guess&difficulty=easy&seed=class+4b").solution()
    words = {Answer.TOO_HIGH: "too high", Answer.TOO_LOW: "too low", Answer.CORRECT: "the secret"}
    written = re.findall(r"\d \| ([a-z ]+[a-z])", table)
    assert written == [words[turn.answer] for turn in game.turns]


@pytest.mark.parametrize("first", ask.middles(1, 10))
def test_halving_breaks_both_eggs_as_the_plan_says(first):
    rules = ask.opened_by("play=teaser&name=eggs&level=1").rules
    for second in ask.middles(1, first - 1):
        assert ask.played(rules, first, second).possible.eggs == 0


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_plan_agrees_with_its_worksheet_and_the_first_page(lesson):
    plan = text_of(f"lesson-{lesson}")
    worksheet = text_of(f"worksheet-{lesson}")
    first_page = "\n".join(blocks_of(documents.OVERVIEW))

    title, age = re.match(rf"(Lesson {lesson}: .*)\n(From age \d+)", plan).groups()
    assert f"{title}\n{age}" in first_page
    assert title.endswith(": " + worksheet.splitlines()[0])

    parts = re.findall(r"^(\d)\. .* \((\d+) minutes\)$", plan, re.MULTILINE)
    assert [int(number) for number, _ in parts] == list(range(1, len(parts) + 1))
    total = sum(int(minutes) for _, minutes in parts)
    assert f"About {total} minutes" in plan
    assert f"about {total} minutes" in first_page

    questions = re.findall(r"^(\d)\. ", worksheet, re.MULTILINE)
    assert re.findall(r"question (\d+)", plan) == questions
    exit_question_and_answer = worksheet.partition("Exit question\n")[2]
    assert exit_question_and_answer.count("\n") >= 2
    assert exit_question_and_answer in plan


def test_each_lesson_that_is_named_exists():
    named = re.findall(r"lesson (\d+)", "\n".join(all_blocks()), re.IGNORECASE)
    assert set(map(int, named)) == set(LESSONS)


@pytest.mark.parametrize("code", languages.codes())
def test_a_translation_keeps_the_figures_links_code_and_blanks(code):
    def fixed_parts(text):
        targets = [link["target"] for link in LINK.finditer(text)]
        return figures_in(text), targets, Counter(re.findall(r"`.*?`|____|\*\*", text))

    languages.use(code)
    for english in teachers.paragraphs():
        assert fixed_parts(tr(english)) == fixed_parts(english), english


def names_in(paragraph):
    return QUOTED_NAME.findall(paragraph) + LINKED_NAME.findall(paragraph)


def test_each_button_or_game_that_is_named_exists_in_the_game():
    on_screen = {text for text, source in catalogues.sentences() if source.suffix == ".py"}
    named = {name for paragraph in teachers.paragraphs() for name in names_in(paragraph)}
    assert {"Review", "Run", "Eggs", "Lie detector"} <= named
    assert named - on_screen == set()


@pytest.mark.parametrize("code", languages.codes())
def test_a_translation_calls_each_button_or_game_what_the_game_calls_it(code):
    languages.use(code)
    for english in teachers.paragraphs():
        for name in names_in(english):
            whole_name = rf"[\"«\[]{re.escape(tr(name))}\b"
            assert re.search(whole_name, tr(english)), (tr(name), tr(english))


@pytest.fixture(scope="module")
def pages():
    return layout.pages_in_current_language()


@pytest.mark.parametrize("lesson", LESSONS)
def test_a_worksheet_has_no_answer_and_its_key_has_them_all(pages, lesson):
    worksheet = html.unescape(pages[f"teachers-worksheet-{lesson}.html"])
    key = html.unescape(pages[f"teachers-key-{lesson}.html"])
    source = (documents.FOLDER / f"worksheet-{lesson}.md").read_text(encoding="utf-8")
    first_words = re.findall(r"^> \*\*Answer:\*\* (.{30})", source, re.MULTILINE)
    assert len(first_words) == source.count("\n## ")
    assert [words for words in first_words if words in worksheet] == []
    assert [words for words in first_words if words not in key] == []
    assert "<td></td>" in worksheet
    assert "<td></td>" not in key


def test_every_link_to_a_game_starts_it():
    targets = {link["target"] for link in LINK.finditer("\n".join(all_blocks()))}
    games = [target for target in targets if re.match(r"\?play=(?!bot)", target)]
    assert len(games) > 10
    for target in games:
        assert not ask.opened_by(target.removeprefix("?")).over, target
