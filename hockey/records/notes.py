"""Lines that are no part of the play, and whether it is safe to pass over one."""

import re
from collections.abc import Iterable

from hockey.records.notation import is_card, mostly_cards, words_in
from hockey.text import comparable

# So many cards on a line are unlikely to be there by chance.
FEW_CARDS = 3
_HAND = 5

_DATED = re.compile(r"(?:date|time|when|day|sent|played)\b", re.I)
_DATE_OR_TIME = re.compile(r"\b(?:\d{4}([-/.])\d\d?\1\d\d?|\d\d?([-/.])\d\d?\2\d{4}|\d\d?:\d\d)\b")
_SCORE_WORD = re.compile(r"\b(?:score|final|result|won|wins|beat)\b", re.I)
_TWO_IN_A_ROW = re.compile(r"\b(?:[2-9]|10)[\s,;]++(?:[2-9]|10)\b")
_SHORT_WORD = re.compile(r"[^\s,;|/]+")


def stated_score(text: str) -> tuple[int, int] | None:
    """The two numbers of `Final score: 3-2` or `Ann won 3 to 2`. `3 2` may be cards."""
    word = _SCORE_WORD.search(text)
    if not word or any(map(_surely_card, words_in(text[: word.start()]))):
        return None
    if _TWO_IN_A_ROW.search(text):
        return None
    numbers = re.findall(r"\b[0-9]{1,3}\b", text[word.end() :])
    cards = [word for word in words_in(text) if _surely_card(word) and not word[0].isdigit()]
    return (int(numbers[0]), int(numbers[1])) if len(numbers) == 2 and not cards else None


def short_cards(text: str) -> int:
    """How many of its words are cards in short form, such as `10H`, if most are; or else 0."""
    words = _SHORT_WORD.findall(text)
    cards = sum(is_card(word) and not (word.isalpha() and len(word) > 2) for word in words)
    return cards if 2 * cards > len(words) else 0


def is_play(label: str, value: str, in_play: bool) -> bool:
    """Whether what follows a label is so plainly cards that the game would be wrong without it."""
    words = words_in(_DATE_OR_TIME.sub(" ", value))
    if mostly_cards(words) and sum(map(is_card, words)) >= _HAND:
        return True
    enough = max(len(words), 1 if in_play else FEW_CARDS)
    return not _DATED.match(label) and short_cards(value) >= enough


def may_hold_cards(text: str, names: Iterable[str], in_play: bool) -> bool:
    """Once play has begun, one card in a note is enough."""
    known = {comparable(name) for name in names}
    words = [w for w in words_in(_DATE_OR_TIME.sub(" ", text)) if w.casefold() not in known]
    cards = sum(map(is_card, words))
    if _DATED.match(text):
        return sum(is_card(word) and not word.isdigit() for word in words) > 1 or cards > FEW_CARDS
    if cards >= FEW_CARDS or mostly_cards(words[":" in text :]):
        return True
    return in_play and any(is_card(word) and word != "a" for word in words)


def _surely_card(word: str) -> bool:
    """`Jack` may be a name, and `a` a word."""
    return is_card(word) and word not in ("a", "Jack")
