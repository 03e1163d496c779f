"""Lines that are no part of the play: the score that one states, and the cards that it may hide."""

import re
from typing import NamedTuple

from hockey.records.notation import is_card, is_move, mostly_cards, resembles_card, words_in
from hockey.records.roster import Roster

# So many cards on a line are unlikely to be there by chance.
FEW_CARDS = 3
LABEL = re.compile(r"[^\W\d_]++(?:[ '-][^\W\d_]++){0,3} *+[0-9]{0,3}\s*+[:=]")

_MONTHS = "january february march april may june july august september october november december"
_MONTH = f"(?:{'|'.join(f'{month}|{month[:3]}' for month in _MONTHS.split())}|sept)"
_DATE_OR_TIME = re.compile(
    r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2(?:\d{4}|[01][1-9]|[2-9]\d)|\d\d?:\d\d"
    rf"|\d\d? ?[ap]m|\d\d?[ -]{_MONTH}|{_MONTH}\.? \d\d?)\b"
    r"|^(?:date|time|when|day|sent)\b(?:[\s:=,;/.-]++\d++){1,3}\b",
    re.I,
)
_SCORE_WORD = re.compile(r"\b(?:score|final|result|total|goals)\b", re.I)
_OUTCOME = re.compile(r"\b(?:won|wins?|winner|beats?|(lost|loses))\b", re.I)
_NUMBER = re.compile(r"\b[0-9]{1,2}\b")
_RUN_TOGETHER = re.compile(
    r"(?:(?:10|[2-9TJQKA])[CDHS]?+){2,}+|(?=[^0-9]*+[0-9])(?i:(?:10|[2-9TJQKA])[CDHS]?+){2,}+"
)
_ALSO_WORDS = ("a", "A", "as", "As", "ah", "Ah", "ad", "Ad")


class StatedScore(NamedTuple):
    goals: tuple[int, int]
    # The seat whose side has the first figure, if the line says.
    seat: int | None


def undated(text: str) -> str:
    return _DATE_OR_TIME.sub(" date ", text)


def is_play(words: list[str]) -> bool:
    """Mostly cards; or half, if it starts with one."""
    half = 2 * sum(map(is_move, words)) == len(words) > 0
    return mostly_cards(words) or (half and _surely_card(words[0]))


def stated_score(text: str, roster: Roster) -> StatedScore | None:
    """Of `Final score: 3-2`, `Ann 3, Bob 2`, `Bob won 3 to 2`, `3-2 to Ann` or `1-0`."""
    numbers = [int(number) for number in _NUMBER.findall(roster.without_names(text))]
    others = [word for word in words_in(roster.without_names(text)) if not word.isdigit()]
    if len(numbers) != 2 or any(map(_surely_card, others)):
        return None
    named, outcome = roster.mentions(text), _OUTCOME.search(text)
    joined = re.search(r"[0-9] ?- ?[0-9]", text) and (named or min(numbers) < 2)
    if not (outcome or joined or _SCORE_WORD.search(text) or (len(named) > 1 and not others)):
        return None
    seats = [mention.seat for mention in named]
    if outcome and (subjects := [m.seat for m in named if m.end <= outcome.start()] or seats[:1]):
        seats = subjects[-1:]
        numbers.sort(reverse=not outcome[1])
    return StatedScore((numbers[0], numbers[1]), seats[0] if seats else None)


def may_hold_cards(text: str, roster: Roster, aside: bool) -> bool:
    """One card is enough, except in an `aside`, such as a title."""
    words = words_in(roster.without_names(text))
    cards = sum(_surely_card(word) or bool(_RUN_TOGETHER.fullmatch(word)) for word in words)
    if aside:
        return cards >= FEW_CARDS or mostly_cards(words)
    alone = len(words) == 1 and len(roster.mentions(text)) < 2
    return cards > 0 or (alone and resembles_card(words[0]))


def _surely_card(word: str) -> bool:
    return is_card(word) and word not in _ALSO_WORDS
