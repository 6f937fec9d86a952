"""What went wrong, and what to try, in words for someone who is writing a first function."""

import builtins
import re
import sys
from collections.abc import Collection
from difflib import get_close_matches
from keyword import iskeyword
from typing import NamedTuple

from guess_tui.bot.runner import HUGE, LONGEST_TEXT, SECONDS_A_FILE
from guess_tui.engine.search import Search
from guess_tui.engine.search_words import SearchWords
from guess_tui.engine.text import from_to, listed


class Fault(NamedTuple):
    kind: str
    what: str
    advice: str = ""
    line: int | None = None

    @property
    def key(self) -> object:
        """Faults with one key are told once. A loop may be stopped on any of its lines."""
        return self.kind, None if self.kind == "slow" else self.line


FIRST_LINE = "def guess(low, high):"

# The first pattern that is found in Python's message, or in the line after it, gives the advice.
SYNTAX_ADVICE = {
    r"\n\s*>>>": "Leave out the >>>. It belongs to Python's shell, and not in a file.",
    r"\n\s*(Def|Return|If|Elif|Else|For|While|Import)\b": "Begin the line with a small letter.",
    r"\n\s*else +if": "Write elif in place of else if.",
    r"\n\s*else +[^:\s]": "else takes no test. For another test, write elif.",
    r"\n\s*(def \w+\s*:|(function +|define +)?guess\(.*[:{]\s*$)": f"Begin like this: {FIRST_LINE}",
    r"expected ':'": "Put a colon (:) at the end of the line.",
    r"expected an indented": "The line after a colon (:) must begin four spaces further in.",
    r"tabs and spaces": "Begin every line with spaces only, four for each step.",
    r"indent": "Line it up with the lines that it belongs with, four spaces for each step.",
    r"outside function": "Put spaces in front of it, so that it is inside the function.",
    r"never closed|unmatched|does not match": "Each bracket that opens needs one that closes it.",
    r"Missing parentheses": "Put brackets round what you print, as in: print(low)",
    r"line continuation": "To divide, use the slash that leans the other way: //",
    r"unterminated": "Text needs a quotation mark at each end.",
    r"invalid .*character": "Type that sign again with plain keys, such as ' or * or //.",
    r"instead of '='": "To compare two things, write ==. One = gives a name its value.",
    r"\n.*(=>|=<)": "Write >= or <=, with the = last.",
    r"": "Look for a missing or extra sign, or a misspelt word, here or on the line before.",
}
ERROR_ADVICE = {
    r"^UnboundLocalError": "That name has no value yet. If it is set outside the function, begin"
    " the function with global and the name.",
    r"^ZeroDivisionError": "Nothing can be divided by 0. With one number left, high - low is 0.",
    r"^IndexError": "The list has no such place. Its places go from 0 to one less than its length.",
    r"^KeyError": "The dictionary has no such key. Print it to see which it has.",
    r"^RecursionError": "A function calls itself without end. Give it a case in which it stops.",
    r"^EOFError": "Nobody is typing, so leave out input(). The game gives you low and high.",
    r"^SystemExit": "Leave out exit() and quit(). Use return to give your guess.",
    r"^ModuleNotFoundError": "Check the spelling of what you import.",
    r"^AttributeError": "Check the spelling of the name after the dot.",
    r"^TypeError.*unhashable": "@cache cannot remember a list or a dictionary. Put that function"
    " inside guess, where it can use the list without being given it.",
    r"^TypeError.*float": "/ gives a number with a decimal point. // gives a whole one.",
    r"^TypeError.*NoneType": "A function gave back nothing. Each way through it needs a return.",
    r"^TypeError.*'int' object is not callable": "A number stands before a bracket. To multiply,"
    " put * between them.",
    r"^TypeError.*\bstr\b": "Text and numbers do not mix. To print both: print('low is', low)",
    r"^TypeError.*positional argument": "Give a function as many values as its def line names.",
    r"^ValueError.*empty": "There was nothing to choose from. A range is empty if it starts at or"
    " past its end, and low may be above high.",
}
FROM_MODULES = {
    **dict.fromkeys(["cache", "lru_cache"], "functools"),
    **dict.fromkeys(["randint", "choice"], "random"),
    **dict.fromkeys(["floor", "ceil", "sqrt"], "math"),
}
NOT_NUMBERS = {
    "NoneType": (
        "nothing",
        "Each way through it must end with return and a number. print only shows one.",
    ),
    "str": ("text", "Leave out the quotation marks."),
    "bool": ("True or False", "Return the number that you want to guess."),
    "list": ("a list", "Return just one number. The game calls guess again for the next."),
    "tuple": ("several things", "Return just one number, with no comma."),
    "function": ("a function", "Work out the number first, and return that."),
}


def told(fault: Fault, name: str, source: str = "") -> list[str]:
    """What happened, the line where it did, and the advice."""
    place = f"{name}, line {fault.line}: " if fault.line else ""
    quote = line_of(source, fault.line).strip().expandtabs(4)[:LONGEST_TEXT]
    return [*filter(None, [place + fault.what, quote and f"    {quote}", fault.advice])]


def line_of(source: str, line: int | None) -> str:
    return "".join(source.split("\n")[line - 1 : line]) if line else ""


def _advice(table: dict[str, str], text: str) -> str:
    return next((advice for pattern, advice in table.items() if re.search(pattern, text)), "")


def _did_you_mean(name: str, names: Collection[str]) -> str:
    close = get_close_matches(name.lower(), set(names) - {name}, n=1, cutoff=0.7)
    return f"Did you mean {close[0]}?" if close else ""


# Before any game


def in_syntax(error: SyntaxError, source: str) -> Fault:
    message = error.msg[:LONGEST_TEXT]
    advice = _advice(SYNTAX_ADVICE, f"{message}\n{line_of(source, error.lineno)[:LONGEST_TEXT]}")
    return Fault("syntax", f"Python cannot read this line ({message}).", advice, error.lineno)


def no_guess(name: str, functions: dict[str, int]) -> Fault:
    if "guess" in functions:
        advice = "Begin its def at the left edge, and give nothing else outside it that name."
        return Fault("hidden", "The game cannot reach this function.", advice, functions["guess"])
    has = f" It has {listed(list(functions)[:3])}." if functions else ""
    advice = f"Write one that begins like this, and save the file: {FIRST_LINE}"
    return Fault("missing", f"{name} has no function called guess.{has}", advice)


def unknown_fact(name: str, facts: Collection[str], line: int | None) -> Fault:
    advice = f"{_did_you_mean(name, facts)} Choose from {listed(facts)}.".strip()
    return Fault("unknown", f"guess asks for {name}, which this game does not give.", advice, line)


# In a game


def raised(error: str, facts: Collection[str], names: Collection[str]) -> Fault:
    if unknown := re.match(r"NameError: name '(\w+)'", error):
        advice = _about_a_name(unknown[1], facts, names)
        return Fault(error, f"Python does not know the name {unknown[1]} (NameError).", advice)
    what = f"Python stopped with an error ({error})."
    return Fault(error.partition(":")[0], what, _advice(ERROR_ADVICE, error))


def _about_a_name(name: str, facts: Collection[str], names: Collection[str]) -> str:
    if name in facts:
        return "Name it in the brackets of def guess, and use it only inside that function."
    if name in sys.stdlib_module_names:
        return f"Put this at the top of the file: import {name}"
    if name in FROM_MODULES:
        return f"Put this at the top of the file: from {FROM_MODULES[name]} import {name}"
    if iskeyword(name.lower()):
        return f"Write it with small letters: {name.lower()}"
    if name == "secret":
        return "Your function is never told the secret. It has to find it."
    close = _did_you_mean(name, names) or _did_you_mean(name, dir(builtins))
    return close or "Check its spelling, and give it a value before you use it."


def not_a_number(kind: str) -> Fault:
    thing, advice = NOT_NUMBERS.get(kind, (f"a {kind}", "Return a whole number."))
    return Fault(kind, f"guess gave back {thing}, and not a number.", advice)


def not_whole(number: float) -> Fault:
    advice = "Dividing with // in place of / would give one."
    return Fault("fraction", f"{number} is not a whole number.", advice)


def refused(number: int, game: Search, line: str) -> Fault:
    advice = "Work out each guess from low and high, which move past every wrong one."
    if game.rules.span.high < number < HUGE:
        advice = "Never guess above high. min(number, high) keeps a number from going past it."
    if re.search(r"\+ *high */", line):
        advice = "Python divides before it adds. To add first, put the sum in brackets."
    if number in game.guesses:
        return Fault("repeat", f"It guessed {number} again.", advice)
    guess, span = "Its guess" if number == HUGE else number, from_to(game.rules.span)
    return Fault("range", f"{guess} is out of range: the game has {span}.", advice)


def slow(is_playing: bool) -> Fault:
    what = (
        "It took more than a second over one guess."
        if is_playing
        else f"The file took more than {SECONDS_A_FILE} seconds to run, before any guess."
    )
    advice = (
        "Look for a loop that never ends: the game calls guess again for each turn. If a function"
        " works out the same thing many times, functools.cache will remember it."
    )
    return Fault("slow", what, advice)


def spent(words: SearchWords) -> Fault:
    empty = [meter.text.split()[0].lower() for meter in words.meters() if not meter.left]
    what = f"It ran out of {listed(empty or ['guesses'])}."
    return Fault(what, what)


GONE = Fault("gone", "Python itself stopped while it ran your file.", "Use return to give a guess.")
NOT_PLAYED = Fault("not played", "Three games had to be stopped, so the rest were not played.")
