"""The card tricks, as prompts and lines. Try it: python -m guess_tui.plain.magic"""

from collections.abc import Sequence
from contextlib import suppress

from guess_tui.engine.language import tr, translatable
from guess_tui.engine.span import Span
from guess_tui.engine.text import HOW_DID_IT_KNOW, format_range, in_rows, join_words, number_runs
from guess_tui.games.cards import magic_words as words
from guess_tui.games.cards import magician_words
from guess_tui.games.cards.list_files import read_deck
from guess_tui.games.cards.magic import Magic
from guess_tui.games.cards.magician import Magician
from guess_tui.plain.console import converse, say
from guess_tui.plain.conversation import (
    NO,
    YES,
    Conversation,
    Either,
    Option,
    Question,
    Said,
    Styled,
    Table,
    ask,
    choose,
    how_to_answer,
)
from guess_tui.plain.talk import BACK, REVIEW, Talk, headed
from guess_tui.session.state import State

SHORT = Option(object(), "s", translatable("short"), translatable("Short"), is_shown=False)
CARDS_AGAIN = Option(None, "?", label=translatable("Cards again"))
WHOLE_CARDS = Option(None, word=translatable("cards"), label=translatable("Whole cards"))


def card_lines(numbers: Sequence[int], columns: int) -> list[str]:
    return ["".join(f"{number:4}" for number in row) for row in in_rows(numbers, columns)]


def check_list(numbers: Sequence[int]) -> bool:
    """Print a card and ask until the player says yes (True) or no (False)."""
    card = card_lines(numbers, columns=4)
    say(*card)
    return converse(choose(tr(words.QUESTION), [YES, NO], again=card))


class MagicTalk(Talk[Magic]):
    is_short = False
    ten: Span | None = None  # the only numbers that the player wants to hear of

    def begin(self, first_round: bool) -> list[Said]:
        deck, self.ten = self.game.deck, None
        invitation = Styled("heading", words.invitation(deck))
        if not first_round:
            return ["", invitation]
        offer_ten = tr(
            "To hear only a part of each card, type 0 if your number is under 10, 10 if it is"
            " from 10 to 19, and so on."
        )
        by_ear = (how_to_answer([YES, NO, BACK]), offer_ten)
        offers = Either(
            console=[tr("To have the cards in fewer words, type {word}.", word=tr(SHORT.word))],
            page=[Styled("unseen", each) for each in by_ear],
        )
        return [invitation, words.promise(deck), offers]

    def ask_move(self) -> Conversation[object]:
        top = self.game.deck.top
        tens = [
            Option(Span(low or 1, min(low + 9, top)), str(low), is_shown=False)
            for low in range(0, top + 1, 10)
        ]
        options = [YES, NO, *self.allowed(BACK), SHORT, *tens]
        yield from ("", Styled("unseen", words.progress(self.game)))
        while True:
            yield self.card(self.ten)
            answer = yield from choose(tr(words.QUESTION), options, again=[self.card(None)])
            if isinstance(answer, Span):
                self.ten = answer
            elif answer is SHORT.value:
                self.is_short, self.ten = True, None
            else:
                return answer

    def card(self, ten: Span | None) -> Either:
        numbers, deck = self.game.card.numbers, self.game.deck
        brief = part_of(numbers, ten) if ten else words.in_short(numbers, deck)
        spoken = brief or tr("It has {numbers}.", numbers=join_words(sorted(numbers)))
        is_brief = brief and (ten or self.is_short)
        return Either(
            console=[brief] if is_brief else card_lines(numbers, deck.columns),
            page=[
                Styled("unseen", spoken),
                Table(words.progress(self.game), in_rows(numbers, deck.columns)),
            ],
        )

    def ending(self) -> list[Said]:
        return ["", *headed(*words.ending(self.game))]

    def offer_review(self) -> list[Said]:
        return [f"{tr(HOW_DID_IT_KNOW)} {tr('Type {key} to see.', key=REVIEW.typed)}"]

    def review(self) -> list[str]:
        game, number = self.game, self.game.number
        assert number
        return [*words.spoken_answers(game, number), *words.lesson(game.deck)]


def part_of(numbers: Sequence[int], ten: Span) -> str:
    if found := number_runs(sorted(number for number in numbers if number in ten.numbers)):
        return tr("Of {span}, it has {numbers}.", span=format_range(ten), numbers=join_words(found))
    return tr("Of {span}, it has none.", span=format_range(ten))


class MagicianTalk(Talk[Magician]):
    def commands(self) -> str:
        return tr(
            "Type ? for the cards again, or {word} for all of their numbers.",
            word=WHOLE_CARDS.typed,
        )

    def begin(self, first_round: bool) -> list[Said]:
        return [
            "",
            Styled("heading", magician_words.invitation(self.game)),
            *magician_words.spoken_cards(self.game, whole=False),
            tr(magician_words.METHOD),
            *([self.commands()] if first_round else []),
        ]

    def ask_move(self) -> Conversation[int]:
        question = Question(tr(magician_words.QUESTION), [CARDS_AGAIN, WHOLE_CARDS], "number")
        while True:
            typed = yield from ask(question, f"{tr(magician_words.METHOD)} {self.commands()}")
            if not (CARDS_AGAIN.matches(typed) or WHOLE_CARDS.matches(typed)):
                return self.game.parse_move(typed)
            yield from magician_words.spoken_cards(self.game, whole=WHOLE_CARDS.matches(typed))

    def ending(self) -> list[Said]:
        return headed(*magician_words.ending(self.game), f"{magician_words.run(self.game)}.")

    def review(self) -> list[str]:
        return words.lesson(self.game.deck)


def main() -> None:
    """Load the five lists, and play until the player stops or the input ends."""
    state = State()
    with suppress(EOFError):
        converse(MagicTalk(state, state.start(Magic(read_deck()))).play())


if __name__ == "__main__":
    from guess_tui.plain.exits import run

    raise SystemExit(run(main))
