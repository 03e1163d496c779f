"""The help's words and examples, made from a rule set's data."""

from collections.abc import Iterator
from typing import NamedTuple

from hockey.engine.calls import Call
from hockey.engine.cards import Card, rank_name
from hockey.engine.rules import PERIODS, Rules
from hockey.ui.art.cards import card_text
from hockey.ui.table.position import Played

# What lies behind a key of the menus.
PLACES = {
    "n": "A computer or two people; three periods, or one.",
    "w": "A league, its newspaper, the play-offs and a cup.",
    "f4": "Eight rinks, and gear that bends the rules.",
    "d": "The same cards for all. One try, and a streak.",
    "j": "Someone far away: now, or by a mailed challenge.",
    "s": "The eternal score, every game, feats and cups.",
    "g": "Lessons, puzzles, counting, and your mistakes.",
    "r": "The story of the game, and your costliest plays.",
    "b": "What costs you most, and how strong you are.",
    "l": "The coach, on a game played with real cards.",
}
CONTROLS = (
    "On the front page, 1 is the 1987 game, and 2 is two people at this screen.",
    "Paste a friend's challenge anywhere in the window, with Ctrl+V.",
    "The arrows and Enter work everything. At the table, Up opens the menus.",
    "On a gamepad, A is Enter, B is Esc, X is Space and Y is a hint.",
)
# What gear puts on the near cards.
MARKS = {
    "RISK 3": "Three unseen cards would score on this one, and they may hold any.",
    "BEATEN": "You have seen a card of theirs that would score on it.",
    "SEEN": "They can see it.",
}
CROSSED_OUT = "A piece that acts once a game is crossed out when it has."


class Topic(NamedTuple):
    heading: str
    text: str
    # The cards of an example, and the side that plays the first.
    cards: str = ""
    first: int = 1


def played_out(topic: Topic, rules: Rules) -> Iterator[Played]:
    """The rules themselves say what each card of an example does."""
    top: Card | None = None
    holder = None
    for seat, text in enumerate(topic.cards.split(), start=topic.first):
        card, rank = Card.parse(text), top.rank if top else None
        outcome, holder = rules.outcome(card.rank, rank, seat % rules.seats, holder)
        top = rules.top_after(card, outcome)
        yield Played(seat % rules.seats, card, outcome)


def scoring(rules: Rules) -> list[Topic]:
    return _with_passes(rules) if rules.passes else [*_without_passes(rules)]


def the_game(rules: Rules) -> Iterator[Topic]:
    length = (
        f"{PERIODS} periods, one pack each" if rules.periods == PERIODS else "One period, one pack"
    )
    yield Topic("The game", f"{length}; most goals wins. {_level(rules)}")
    if rules.passes:
        choose = "chooses who deals" if rules.winner_chooses_dealer else "deals"
        yield Topic(
            "The deal",
            f"The winner of the cut {choose}, and the deal changes sides each period. Hands are "
            f"of {', '.join(map(str, rules.hands))} cards, and the dealer plays last in each. "
            f"The top card and the {rules.pass_word} carry over to the next hand.",
        )
    if rules.opening:
        yield Topic(
            "The deal",
            f"Each gets {rules.hands[0]} cards, and partners sit opposite. With the score level "
            f"the {card_text(rules.opening)} must be led; otherwise the side behind leads.",
        )
    if not rules.passes:
        yield Topic(
            "Runs",
            "After a goal the other side must lead, and the scorer's partner has the next shot. So "
            "goals come in runs. Score when it is your lead, and the run is turned round.",
        )
    if rules.table_talk:
        yield Topic(
            "Table talk",
            f'"{Call.SHOOTS}" answers a {rules.pass_word}. A miss by one rank has "{Call.POST}"; '
            f'a wider one is a "{Call.SAVE}". A card that no one can match "{Call.CLEARS}".',
        )
    sight = "sees only the cards marked SEEN" if rules.gear else "never sees your cards"
    yield Topic(
        "To win",
        "Count the ranks: when three are gone, the fourth is safe. Lead from a pair, so that you "
        f"can answer a match with a match. The computer counts, but it {sight}."
        if rules.passes
        else "Count the ranks: when the others are gone or in your own hand, a card is safe. "
        "Lead from a pair, and keep your single cards to score with.",
    )


def _with_passes(rules: Rules) -> list[Topic]:
    word = rules.pass_word
    after = "You keep the" if rules.scorer_keeps_pass else "That uses up the"
    topics = [
        Topic(
            word.capitalize(),
            f"Take turns to play a card. Match the rank of the last one, and you hold the {word}. "
            + ("Suits matter only to gear." if rules.gear else "Suits never matter."),
            "4S 4H",
        ),
        Topic(
            "Goal",
            f"Hold the {word}, and match their very next card too: a goal! {after} {word}.",
            "4S 4H 9C 9D",
        ),
        Topic(
            "Steal",
            f"If they hold the {word}, match to steal it. Or play a card that they cannot match, "
            "and they lose it.",
            "7D 7C 7H",
            first=0,
        ),
    ]
    if rules.wild:
        text = (
            f"{_ranks(rules.wild)}, in blue with a star, win or steal the {word} on any card. "
            + ("Only gear lets them score." if rules.gear else "They never score.")
        )
        return [*topics, Topic("Wild", text, f"8S {rules.wild[0]}H")]
    text = f"Nothing is wild. Fail to match on your turn, and your {word} is gone."
    return [*topics, Topic("Lost", text, "QS QH 5C 8D")]


def _without_passes(rules: Rules) -> Iterator[Topic]:
    text = "Match the rank of the last card to score. A goal clears the pile."
    yield Topic("Goal", text, "8S 8H")
    if ranks := rules.scorers:
        text = f"{_ranks(ranks)} always score: on any card, a save too, and on an empty pile."
        yield Topic("Free goal", text, f"KC {ranks[0]}D")
    if ranks := rules.saves:
        text = f"{_ranks(ranks)} are safe: a match is no goal."
        yield Topic("Save", text, f"{ranks[0]}S {ranks[0]}H")
    if rules.checking:
        yield Topic(
            "Check",
            "Before you play, C shows you a card of the opponent on your left. The price: the one "
            "on your right sees one of yours.",
        )


def _level(rules: Rules) -> str:
    if rules.overtimes == 0:
        return "A level game is a tie."
    ending = "" if rules.overtimes is None else " If no one scores, it is a tie."
    return f"A level game goes to overtime, where the first goal wins.{ending}"


def _ranks(ranks: str) -> str:
    return " and ".join(f"{rank_name(rank)}s" for rank in ranks)
