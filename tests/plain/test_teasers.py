import pytest


def in_order(text, *phrases):
    for phrase in phrases:
        assert phrase in text, f"{phrase!r} is not in:\n{text}"
        text = text.partition(phrase)[2]


@pytest.mark.parametrize(
    ("name", "prompt"),
    [
        ("gaps", "1, 4, 9, 16, 25, 36 and 49.\nLives 3/3. Your guess"),
        ("eggs", "Lives 4/4, Eggs 2/2. Your guess"),
        ("lopsided", "Lives 4/4. Your guess"),
        ("toll", "Coins 12/12. Your guess"),
        ("fibber", "Lives 4/4. Your guess"),
        ("today", "Your guess"),
    ],
)
def test_a_name_goes_straight_to_the_first_guess_with_no_odds(run, name, prompt):
    result = run("teaser", name)
    assert (result.status, result.out.strip().endswith(f"{prompt}:")) == (0, True)
    assert "%" not in result.out


def test_a_loss_is_reviewed_and_tried_again_and_a_win_leads_on(run):
    out = run("teaser", "toll", typed="4\n6\n7\nr\ny\nabc\n5\n7\n8\nw\ny\n").out
    in_order(
        out,
        "4 is too low. That cost 4 coins.",
        "7 is too low.\n\nYou lost.\nThe number was 8.\nCoins used: 10 of 12",
        "You needed 7 coins for your last guess, but you had 2.",
        "After turn 1, you could no longer win. With a guess of 5, you could have won.",
        "Toll, Level 1",
        "Coins 0/12. Your guess",
        "You won!",
        "Think about the end first",
        "Toll, Level 2",
    )
    assert out.count("Think about") == 1  # on request only


def test_a_hint_gives_a_safe_guess_or_says_that_there_is_none(run):
    in_order(
        run("teaser", "eggs", typed="?\n5\n?\nnew\n").out,
        "Hint: try 4. If it is too high, you have enough lives for the 3 numbers below it.",
        "5 is too high. That cost 1 life and 1 egg.",
        "You can no longer win",
        "Lives 4/4, Eggs 2/2",
    )


def test_fibber_says_what_needs_a_lie_and_at_the_end_which_it_was(run):
    in_order(
        run("teaser", "fibber", typed="3\n4\n2\n5\n").out,
        "If I did not lie, my number is 4 or 5. If I lied, it is 1 or 2.",
        "You won!",
        'I lied on turn 2, when I said "4 is too high".',
    )


def test_gaps_names_its_numbers_with_the_aids_off_too(run):
    assert "My number is 1, 4, 9, 16, 25, 36 or 49." in run("teaser", "gaps", "--no-aids").out


def test_the_list_has_todays_first_and_says_what_is_solved(run):
    run("teaser", "gaps", typed="16\n36\n49\n")
    out = run("teaser", typed="g\n7\n\n").out
    in_order(out, "Today's teaser", "You solved level 1.", "from 1 to 3", "Gaps, Level 2")
    assert "Gaps, game code" in run("teaser", typed="g\nnew\n").out


def test_a_win_with_a_hint_says_why_the_level_stays_open(run):
    out = run("teaser", "gaps", typed="?\n16\n36\n49\n").out
    in_order(out, "You won, with a hint!", "A win with help does not mark the level as solved.")


def test_a_loss_shows_its_sum(run):
    in_order(
        run("teaser", "market", "--level", 2, typed="4\n5\n7\nr\n").out,
        'you guessed 4. At worst, I say "too low", and it costs 2 coins.',
        "That leaves 5, 6 and 7.",
        "From there, the best plan needs 8 coins. 2 + 8 = 10. You had only 9 coins.",
        "If you had guessed 5:",
        "3 + 6 = 9. You had 9 coins, so that was enough.",
    )


@pytest.mark.parametrize(("day", "is_offered"), [("yesterday", True), ("today", False)])
def test_a_day_that_has_gone_by_offers_its_solution(run, day, is_offered):
    out = run("teaser", "market", "--date", day, typed="solution\ny\n").out
    assert ("show the solution" in out, "On turn 1, guess " in out) == (is_offered, is_offered)
