"""The site has the terminal's puzzles of the day, though its Python has 32 bits."""

import re
from datetime import date, timedelta

from guess_tui.games.teasers.market import Market


def test_each_day_of_a_week_opens_by_touch_with_the_terminals_prices(visit):
    tab = visit("?play=calendar")
    for ago in range(2, 9):
        day = date.today() - timedelta(ago)
        tab.tap(rf"{day:%a %d %b}.*(play)", f"Market · {day:%a} {day}", "Hint")
        prices = list(map(str, Market.for_day(day).prices))
        tab.until(lambda prices=prices: re.findall(r"(\d)¢", tab.text) == prices)
        tab.tap("Back", "Older")
