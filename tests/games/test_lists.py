import os
from contextlib import suppress

import pytest
from hypothesis import HealthCheck, given, settings
from hypothesis import strategies as st

from guess_tui.games.cards.list_files import ListError, create_list, read_deck
from guess_tui.games.cards.magic import Magic
from tests.helpers import after

CARDS = [[n for n in range(1, 32) if n & value] for value in (16, 8, 4, 2, 1)]
reusing_the_folder = settings(suppress_health_check=[HealthCheck.function_scoped_fixture])


def each(pattern, numbers):
    return "".join(pattern.format(number) for number in numbers)


def grid(numbers, separator):
    return "\n".join(separator.join(map(str, numbers[at : at + 4])) for at in range(0, 16, 4))


def save(folder, form=lambda numbers: each("{}\n", numbers), cards=CARDS, name="magicList{}.txt"):
    for place, numbers in enumerate(cards, start=1):
        content = form(numbers)
        data = content if isinstance(content, bytes) else content.encode()
        (folder / name.format(place)).write_bytes(data)
    return folder


def named(deck):
    return [after(Magic(deck), *deck.true_answers(number)).number for number in range(1, 32)]


def complaint(folder):
    with pytest.raises(ListError) as refused:
        read_deck(folder)
    return str(refused.value)


def test_the_five_files_that_come_with_the_game():
    assert [create_list(number) for number in range(1, 6)] == CARDS


FORMS = {
    "notepad": lambda n: "\ufeff" + each("{} \r\n", n) + "\r\n\r\n",
    "old mac": lambda n: each("{}\r", n),
    "powershell": lambda n: each("{}\r\n", n).encode("utf-16"),
    "utf-16 with no mark": lambda n: each("{}\n", n).encode("utf-16-be"),
    "utf-32": lambda n: each("{}\n", n).encode("utf-32"),
    "windows-1252": lambda n: ("Carte numéro 1\n" + each("{}\n", n)).encode("cp1252"),
    "titled grid": lambda n: "Card 1\n------\n" + grid(n, "   "),
    "title with a number first": lambda n: "5 magic cards\n" + grid(n, " "),
    "commas": lambda n: grid(n, ","),
    "semicolons": lambda n: grid(n, ";"),
    "tabs": lambda n: grid(n, "\t"),
    "quoted cells": lambda n: each('"{}",\n', n),
    "spreadsheet decimals": lambda n: each("{}.0\n", n),
    "european decimals": lambda n: each("{},00;\n", n),
    "scientific": lambda n: each("{:.18e}\n", n),
    "comments": lambda n: "# worth 16\n" + each("{}  // 99\n", n) + "; the end 1\n",
    "python list": lambda n: f"card = {n}",
    "label": lambda n: "Card 1: " + each("{}, ", n),
    "markdown table": lambda n: "|---|---|\n" + grid(n, " | "),
}


@pytest.mark.parametrize("form", FORMS)
def test_files_as_people_save_them(tmp_path, form):
    assert [list(card.numbers) for card in read_deck(save(tmp_path, FORMS[form])).cards] == CARDS


def test_names_in_another_case(tmp_path):
    assert create_list(2, save(tmp_path, name="MAGICLIST{}.TXT")) == CARDS[1]


@reusing_the_folder
@given(st.permutations(CARDS).flatmap(lambda cards: st.tuples(*map(st.permutations, cards))))
def test_any_order_of_cards_and_numbers_is_kept_and_works(tmp_path, cards):
    deck = read_deck(save(tmp_path, cards=cards))
    assert [list(card.numbers) for card in deck.cards] == list(cards)
    assert named(deck) == list(range(1, 32))


@reusing_the_folder
@given(
    st.integers(0, 48),
    st.integers(0, 3),
    st.binary(max_size=4) | st.text("0123\n,").map(str.encode),
)
def test_any_damage_is_refused_or_harmless(tmp_path, at, cut, insert):
    path = save(tmp_path) / "magicList1.txt"
    content = path.read_bytes()
    path.write_bytes(content[:at] + insert + content[at + cut :])
    with suppress(ListError):
        assert sorted(create_list(1, tmp_path)) == CARDS[0]


@pytest.mark.parametrize(
    ("content", "cause"),
    [
        (each("{}\n", CARDS[1]).replace("10", "1O"), 'line 3: "1O" is not a whole number'),
        (each("{}\n", CARDS[1]).replace("10", "10.5"), 'line 3: "10.5" is not a whole number'),
        (each("{}\n", CARDS[1]).replace("24", "23"), "23 does not belong (line 9), 24 is missing"),
        (each("{}\n", CARDS[1][:-1]), "31 is missing"),
        (each("{}\n", [*CARDS[1], 8]), "8 is repeated (line 17)"),
        ("8,checked\n" + each("{}\n", CARDS[1][1:]), 'line 1: "checked" is not a whole number'),
        ("Card\n" + each("{},checked\n", CARDS[1]), 'line 2: "checked" is not a whole number'),
        ("", "has no numbers"),
        ("PK\x03\x04", "Save it as plain text"),
        ("8\n" * 40_000, "larger than 64 KiB"),
    ],
    ids=range(10),
)
def test_a_bad_file_is_named_with_its_line_and_the_cause(tmp_path, content, cause):
    (save(tmp_path) / "magicList2.txt").write_text(content)
    assert "magicList2.txt" in complaint(tmp_path)
    assert cause in complaint(tmp_path)


def test_the_same_card_twice(tmp_path):
    save(tmp_path, cards=[CARDS[0], *CARDS[:4]])
    assert "magicList1.txt and magicList2.txt" in complaint(tmp_path)


def test_a_missing_file_or_folder(tmp_path):
    (save(tmp_path) / "magicList4.txt").unlink()
    assert complaint(tmp_path) == f"magicList4.txt is missing from the folder {tmp_path}."
    (tmp_path / "magicList4.txt.txt").touch()
    assert "Rename magicList4.txt.txt" in complaint(tmp_path)
    assert "is not a folder" in complaint(tmp_path / "nowhere")


@pytest.mark.parametrize("make", [os.mkdir, getattr(os, "mkfifo", os.mkdir)])
def test_what_is_not_a_regular_file_is_refused_without_opening_it(tmp_path, make):
    make(tmp_path / "magicList1.txt")
    assert "magicList1.txt is not an ordinary file" in complaint(tmp_path)
