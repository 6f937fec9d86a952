"""Beginners' mistakes on 1 to 10: the file, the line at fault, and a phrase of the true advice.

With no phrase, nothing confirms a cause, and so there must be no advice at all.
"""

from guess_tui.bot.faults import spell_out_if_invisible
from tests.bot.sources import HALVE, HALVING, bot

COINS = """\
def coins(low, high):
    if low >= high:
        return 0
    return min(n + max(coins(low, n - 1), coins({}, high)) for n in range(low, high + 1))
"""

CANNOT_PLAY = [
    ("def guess(low, high)\n    return low", 1, "Put a colon"),
    ("def guess(low, high)  # mine\n    return low", 1, "Put a colon"),
    ("def guess(low, high);\n    return low", 1, "last sign on the line to a colon"),
    ("def guess(low, high):\nreturn low", 2, "Begin this line with 4 spaces"),
    ("def guess(low, high):\n", 1, "needs a line of code under it"),
    ("def guess(low, high):\n    # to do\n", 2, "needs a line of code under it"),
    ("def guess:\n    return 1", 1, "def guess(low, high):"),
    ("guess(low, high):\n    return low", 1, "def guess(low, high):"),
    ("function guess(low, high) {\n    return low\n}", 1, "def guess(low, high):"),
    ("def guess(low high):\n    return low", 1, "Put a comma"),
    ("def guess(1, 100):\n    return 50", 1, "Begin like this"),
    ("Def guess(low, high):\n    return low", 1, "only small letters"),
    ("half(n):\n    return n", 1, "begins with def"),
    (" " + HALVING, 1, "left edge"),
    (">>> " + HALVING, 1, "Remove the >>>"),
    (f"```python\n{HALVING}```", 1, "Remove this line"),
    (bot("n = low") + "return n", 3, "Begin this line with 4 spaces"),
    (bot("n = low", "  return n"), 3, "Begin this line with 4 spaces"),
    (bot("if low:", "    n = 1", "  return n"), 4, "4 or 8 spaces"),
    (bot("n = low") + "\treturn n", 3, "begins with tabs, but line 2 has spaces"),
    ("def guess(low):\n\tn = low\n\n    return n", 4, "begins with spaces, but line 2 has tabs"),
    ("def guess(low):\n\tn = low\n        return n", 3, "begins with spaces, but line 2 has tabs"),
    (bot("n = low", "\treturn n"), 3, "both tabs and spaces"),
    ("def guess(low):\n\tn = low\n\t\treturn n", 3, "this many tabs: 1."),
    (bot("return (low + high // 2"), 2, "needs one that closes it"),
    (bot("return low + high) // 2"), 2, "none was opened"),
    (bot("return (low + high] // 2"), 2, "with a round one"),
    (bot("Return low"), 2, "only small letters"),
    (bot("retrun low"), 2, "Did you mean return?"),
    (bot("retun low"), 2, "Did you mean return?"),
    (bot("fi low > 1: return low"), 2, "Did you mean if?"),
    (bot("if low: pass", "esle: pass"), 3, "Did you mean else?"),
    (bot("if low adn high: pass"), 2, "Did you mean and?"),
    (bot("wile low < high: pass"), 2, "Did you mean while?"),
    (HALVING.replace("def", "dfe"), 1, "Did you mean def?"),
    (bot("return = low"), 2, "Remove the ="),
    (bot("return low:"), 2, "Remove the colon"),
    (bot("if low = high: return low"), 2, "write =="),
    (
        bot("if low = high", "    return low"),
        2,
        "Put a colon (:) at the end of the line. To compare",
    ),
    (bot("if low == high then", "    return low"), 2, "Remove the word 'then'"),
    (bot("if low => 2: return low"), 2, "with the = last"),
    (bot("if low > 1 && high > 1: return low"), 2, "the word 'and'"),
    (bot("if low: pass", "else if high: pass"), 3, "elif in place"),
    (bot("if low: pass", "else high > 1: pass"), 3, "else cannot have a condition"),
    (bot("if low: pass", "elif: pass"), 3, "elif needs a condition"),
    (bot("low + high = total"), 2, ""),
    (bot("my guess = low"), 2, ""),
    (bot("var n = low"), 2, "the word before the name"),
    (bot("low++"), 2, "+= 1"),
    (bot("// the middle", HALVE), 2, "begins with #"),
    (bot("return (low + high) ÷ 2"), 2, "does not know ÷"),
    *(
        (bot(f"print({start}hi{end})"), 2, "between plain quotation marks")
        for start, end in ["“”", "``", "´´", "«»", "„“", '"”', "‘'"]
    ),
    (bot(r"return (low + high) \\ 2"), 2, "leans the other way"),
    (bot("return (low + high) / / 2"), 2, "no space between"),
    (bot("return 2 x low"), 2, "in place of x"),
    (bot("return 2low"), 2, "put * between"),
    (bot("return low +"), 2, ""),
    (bot("print low"), 2, "print(low)"),
    (bot("print('low)"), 2, "quotation mark"),
    (bot("print('it's', low)"), 2, ""),
    (HALVING.replace("    ", "\xa0" * 4), 2, "Character 1 of the line is an invisible one"),
    (bot("return low\u200b + 1"), 2, "Character 15 of the line is an invisible one"),
    (HALVING + "guess = 50", 3, "Rename the variable"),
    ("def main():\n    def guess(low, high):\n        return low", 2, "left edge"),
    (bot(HALVE, facts="lo, high"), 1, "Did you mean low?"),
    (bot(HALVE, facts="Low, High"), 1, "Did you mean low?"),
    (bot(HALVE, facts="low, high, lives"), 1, "are called left"),
    (bot(HALVE, facts="low, high, eggs"), 1, "the game Eggs"),
    (bot(HALVE, facts="prices"), 1, "the game Market"),
    (bot(HALVE, facts="secret"), 1, "never told the secret"),
    (bot(HALVE, facts="*facts"), 1, "Choose from low, high, numbers and left."),
]

LOSE = [
    # What came back
    (bot("return (low + high) / 2"), 2, "// gives a whole one"),
    (bot("middle = (low + high) / 2", "return middle"), 3, "// gives a whole one"),
    (bot("return (low + high) * 0.5"), 2, ""),
    (
        bot("return low + high // 2"),
        2,
        "guess(low=7, high=10) returned 12. The secret is from 7 to",
    ),
    (bot("return (high - low) // 20"), 2, "guess(low=1, high=10) returned 0. The secret is from"),
    (bot("return low + left + 9", facts="left, low"), 2, "guess(low=1, left=4) returned 14."),
    (bot("return len(numbers) + 1", facts="numbers"), 2, "guess(numbers=[1, 2, 3, 4, 5, 6, ...])"),
    (COINS.format("n + 1") + bot("return coins(low, high)"), 6, "returned 16. The secret is from"),
    (bot("return 5"), 2, "guess(low=1, high=4) returned 5. The secret is from 1 to 4."),
    (bot("low, high = 1, 10", HALVE), 3, "Line 2 replaces what the game gave you in low and high"),
    ("low, high = 1, 10\n" + bot(HALVE, facts=""), 3, "brackets of guess: def guess(low, high):"),
    ("high = 10\n" + bot("return high", facts="low, left"), 3, "def guess(low, high, left):"),
    (bot("return 10 ** 5000"), 2, "returned a number that the game cannot use"),
    (bot("return float('nan')"), 2, "returned a number that the game cannot use"),
    (bot("print(low)"), 2, "print only shows"),
    (bot("middle = low"), 2, "It has no return. End it"),
    (bot("return print(low)"), 2, "Remove print"),
    (bot("return"), 2, "on the same line"),
    (bot("if low > 1:", "    return low"), 2, "before it reached a return"),
    ("def half(n):\n    n // 2\n" + bot("return half(high)"), 4, "half returned nothing"),
    (bot("return ..."), 2, "in place of the dots"),
    (bot("return 'low'"), 2, "Quotation marks"),
    (bot("return str(low)"), 2, ""),
    (bot("return low < high"), 2, ""),
    (bot("return low, high"), 2, "just one number"),
    (bot("return [low]"), 2, "square brackets"),
    (bot("return range(low, high)"), 2, ""),
    (bot("return guess"), 2, ""),
    ("def half(n):\n    return n\n" + bot("return half"), 4, "put brackets after it"),
    # Names
    (bot("return hihg"), 2, "Did you mean high?"),
    (bot("return lwo"), 2, "Did you mean low?"),
    (bot("return liw"), 2, "Did you mean low?"),
    (bot("return row"), 2, ""),
    (bot("while Ture: return low"), 2, "Did you mean True?"),
    (bot("while low:", "    braek"), 3, "Did you mean break?"),
    (bot("return Low"), 2, "Did you mean low?"),
    (bot("return middle"), 2, ""),
    (bot("return time"), 2, ""),
    (bot("return choice"), 2, ""),
    (bot("pritn(low)"), 2, "Did you mean print?"),
    (bot("retrun (low + high) // 2"), 2, "Did you mean return?"),
    (bot("Return (low + high) // 2"), 2, "like this: return"),
    (bot("while true: return low"), 2, "like this: True"),
    (bot("return randint(low, high)"), 2, "from random import randint"),
    (bot("return random.randint(low, high)"), 2, "import random"),
    ("@cache\n" + HALVING, 1, "from functools import cache"),
    (bot("return left"), 2, "brackets of def guess"),
    (bot("return numbers.pop()"), 2, "brackets of def guess"),
    (bot("return low + lives"), 2, "are called left"),
    (bot("return low + eggs"), 2, "the game Eggs"),
    (bot("return secret"), 2, "never told the secret"),
    (HALVING + "print(low)", 3, "exists only inside guess"),
    ("def half():\n    return high // 2\n" + bot("return half()"), 2, "only inside guess"),
    ("print(guess(1, 9))\n" + HALVING, 1, "not made until line 2"),
    ("n = 0\n" + bot("n += 1"), 3, "global n"),
    (bot("n += 1"), 2, "n has no value yet"),
    (bot("if low > 1: n = low", "return n"), 3, "n has no value yet"),
    (bot("max = max(numbers)", facts="numbers"), 2, "max is both a variable and Python's"),
    (bot("min = low", "return min(min, high)"), 3, "min is both a variable and Python's"),
    ("def half(n):\n    return n\n" + bot("half = half(low)"), 4, "and your function"),
    ("import maths\n" + HALVING, 1, "Did you mean math?"),
    ("import no_such_library\n" + HALVING, 1, ""),
    ("import random\n" + bot("return random.randInt(low, high)"), 3, "Did you mean randint?"),
    (bot("return low.half"), 2, ""),
    # Kinds of thing
    (bot("return 2(low)"), 2, "put * between"),
    (bot("for n in high: return n"), 2, "high is one number. Loop over range(low, high + 1)"),
    (bot("return min(n for n in high - low)"), 2, "high - low is one number"),
    (bot("return len(high)"), 2, "len works on several"),
    (bot("return low[0]"), 2, "not a list"),
    (bot("print('low is ' + low)"), 2, "To print both"),
    (bot("return 'low' + high"), 2, "'low' is text"),
    (bot("return (low, high) // 2"), 2, "a comma makes it"),
    (bot("return numbers // 2", facts="numbers"), 2, "numbers is a list"),
    (bot("return numbers(0)", facts="numbers"), 2, "square brackets"),
    (bot("return numbers[len(numbers) / 2]", facts="numbers"), 2, "// gives a whole"),
    (bot("for n in range(high / 2): pass"), 2, "// gives a whole"),
    (bot("best = None", "if low < best: pass"), 3, "best gives nothing"),
    (
        "def half(n):\n    print(n)\n" + bot("return low + half(high)"),
        4,
        "half(high) gives nothing",
    ),
    (HALVING + "print(guess(1))", 3, "guess(low, high)"),
    (bot("return {[low]: 1}"), 2, ""),
    (
        "from functools import cache\n@cache\ndef first(ns):\n    return ns[0]\n"
        + bot("return first(numbers)", facts="numbers"),
        6,
        "cannot remember a list",
    ),
    # Values
    (bot("return low // 0"), 2, "low was 1."),
    (bot("return numbers[high]", facts="numbers, high"), 2, "high was 10. numbers had 10 places"),
    ("import random\n" + bot("return random.randint(high, low)"), 3, "high was 10. low was 1."),
    (bot("return int('five')"), 2, ""),
    # Not ending as it should
    (bot("return int(input())"), 2, "remove input()"),
    (
        "while True:\n    try: int(input())\n    except Exception: pass\n" + HALVING,
        2,
        "remove input()",
    ),
    (bot("exit()"), 2, "Use return"),
    (bot("return guess(low, high)"), 2, "guess calls itself"),
    ("def f(n):\n    return f(n - 1)\n" + bot("return f(low)"), 2, "the case where it should stop"),
    (COINS.format("n") + bot("return coins(low, high)"), None, "coins kept calling itself"),
]


def is_told_truly(slip, report):
    """The report's first fault quotes the right line, and has that advice or none."""
    source, line, phrase = slip
    at = next(at for at, text in enumerate(report) if ".py, line " in text)
    told = int(report[at].partition(", line ")[2].partition(":")[0])
    quote, advice = [*report, ""][at + 1 : at + 3]
    advice = "" if advice.startswith("That lost") else advice
    code = source.splitlines()[told - 1].strip(" \t")
    is_quoted = quote.strip() == "".join(map(spell_out_if_invisible, code))
    return line in (told, None) and is_quoted and (phrase in advice if phrase else not advice)
