"""Lines that are no part of the play: the score that one states, and the cards that it may hide."""

import re
from typing import NamedTuple

from hockey.records.notation import WORD, is_card, is_move, mostly_cards, resembles_card, words_in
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
# To win the cut, or lose the pass, is no result.
_OUTCOME = re.compile(
    r"\b(?:won|wins?|winner|beats?|(lost|lose[sr]))\b(?! (?:the|a|his|her) (?!game))", re.I
)
_TIE = re.compile(r"(?:\W|result|winner|it was|a)*+(?:tied?|drawn?)\W*+", re.I)
# What people say between cards. It tells nothing that the cards do not.
_CALL = re.compile(r"\b(?:pass|steal|shot|save|goal)\b", re.I)
_NUMBER = re.compile(r"\b[0-9]{1,2}\b")
_RUN_TOGETHER = re.compile(
    r"(?:(?:10|[2-9TJQKA])[CDHS]?+){2,}+|(?=[^0-9]*+[0-9])(?i:(?:10|[2-9TJQKA])[CDHS]?+){2,}+"
)
_ALSO_WORDS = ("a", "A", "as", "As", "ah", "Ah", "ad", "Ad")


class StatedScore(NamedTuple):
    # With no goals, `seat` won. With no seat either, it was a tie.
    goals: tuple[int, int] | None
    # The seat whose side has the first figure, if the line says.
    seat: int | None


def undated(text: str) -> str:
    return _DATE_OR_TIME.sub(" date ", text)


def parted(text: str, roster: Roster) -> tuple[str, str]:
    """The play that a line starts with, if any, and the note after it. A slip stays in the play."""
    plain = _CALL.sub(lambda call: " " * len(call[0]), text)
    end = next((word.start() for word in WORD.finditer(plain) if not is_move(word[0])), len(text))
    note = words_in(plain[end:])
    # A word among cards is a slip, and so is a last word that is nearly a card.
    among = len(note) > 1 and _surely_card(note[1]) and not roster.mentions(note[0])
    if among or (len(note) == 1 and resembles_card(note[0])):
        end = len(text)
    play, said = words_in(plain[:end]), words_in(text[:end])
    # `9 goal` is play. `10 minutes`, `Goal 2` and `A goal` are notes.
    begun = len(said) > 1 and (_surely_card(said[0]) or all(map(is_move, said[:2])))
    if (begun and 2 * sum(map(is_move, play)) >= len(play)) or (
        mostly_cards(play) and (play == words_in(text) or len(play) >= FEW_CARDS)
    ):
        return plain[:end], text[end:]
    return "", text


def runs_on(text: str, note: str, roster: Roster) -> bool:
    """Whether the end of the play is in doubt. A call, a name or a score shows where it is."""
    *_, before, last, call = ["", "", *words_in(text.removesuffix(note))]
    if _CALL.fullmatch(call) and last in _ALSO_WORDS and last != before:
        return True
    if stated_score(note, roster) or not note:
        return False
    shown = _CALL.fullmatch(call) or any(name.start == 0 for name in roster.mentions(note))
    return not shown or any(map(_surely_card, words_in(note)))


def stated_score(text: str, roster: Roster) -> StatedScore | None:
    """Of `Final score: 3-2`, `Ann 3, Bob 2`, `Bob won 3 to 2`, `1-0` or `Winner: Ann`."""
    numbers = [int(number) for number in _NUMBER.findall(roster.without_names(text))]
    others = [word for word in words_in(roster.without_names(text)) if not word.isdigit()]
    if len(numbers) not in (0, 2) or any(map(_surely_card, others)):
        return None
    named, outcome = roster.mentions(text), _OUTCOME.search(text)
    seat = named[0].seat if named else None
    if outcome and named:
        subject = [named[0], *(name for name in named if name.end <= outcome.start())][-1]
        seat, numbers = subject.seat ^ bool(outcome[1]), sorted(numbers, reverse=True)
    if not numbers:
        return StatedScore(None, seat) if (outcome and named) or _TIE.fullmatch(text) else None
    joined = re.search(r"[0-9] ?- ?[0-9]", text) and (named or min(numbers) < 2)
    told = outcome or joined or _SCORE_WORD.search(text) or (len(named) > 1 and not others)
    return StatedScore((numbers[0], numbers[1]), seat) if told else None


def may_hold_cards(text: str, roster: Roster, aside: bool) -> bool:
    """One card is enough, except in an `aside`, such as a title."""
    words = words_in(roster.without_names(text))
    cards = sum(_surely_card(word) or bool(_RUN_TOGETHER.fullmatch(word)) for word in words)
    if aside:
        return cards >= FEW_CARDS or mostly_cards(words)
    alone = len(words) == 1 and len(roster.mentions(text)) < 2
    said = words_in(_CALL.sub(" ", text))
    return (
        cards > 0 or (alone and resembles_card(words[0])) or (len(said) == 1 and is_card(said[0]))
    )


def _surely_card(word: str) -> bool:
    return is_card(word) and word not in _ALSO_WORDS
