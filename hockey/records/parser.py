"""A record's text, taken apart into headers and periods. Nothing here plays a card."""

import re
import unicodedata
from dataclasses import dataclass, field
from difflib import get_close_matches
from itertools import islice

from hockey.engine.cards import PACK, RANKS, SUITS, Card, standard_spelling
from hockey.engine.errors import BadRecord
from hockey.engine.rules import PERIODS
from hockey.records import FORMAT, MAX_BYTES

_KEYS = ("format", "rules", "seat", "players", "dealer", "deal", "checking", "pack", "lead")
# `*+` never gives back what it took, so that a long run of spaces is read only once.
_HEADER = re.compile(r"([^\W\d_]+)\s*+([0-9]{0,3})\s*+[:=：]\s*(.*)")
_PERIOD = re.compile(
    r"(?:period[\s:#]*([0-9]{1,3}|one|two|three)\b|(first|second|third|1st|2nd|3rd)\s+period\b"
    r"|overtime\b(?:\s*[0-9]+\s*(?=:|$))?)[\s:.]*(.*)",
    re.I,
)
_PERIOD_WORDS = {
    word: number
    for number, words in enumerate(("one first 1st", "two second 2nd", "three third 3rd"), start=1)
    for word in words.split()
}
# A suit symbol ends a card, and a space may stand before it.
_WORD = re.compile(r"check\s*\(([^()]*)\)|\w{1,2} ?[♣♦♥♠♧♢♡♤][\ufe0e\ufe0f.]*|[^\s,;|/]+", re.I)
_CARD = re.compile(f"[{RANKS}][{SUITS}]?")
# So many cards in a row are play, and no title or note.
_FEW_CARDS = 3


@dataclass(frozen=True)
class Header:
    value: str
    line: int


@dataclass(frozen=True)
class Written:
    """A card as it was written: people often leave out the suit."""

    rank: str
    suit: str
    line: int

    def fits(self, card: Card) -> bool:
        return card.rank == self.rank and self.suit in ("", card.suit)

    def __str__(self) -> str:
        return self.rank + self.suit


@dataclass(frozen=True)
class WrittenCheck:
    seen: Written
    shown: Written | None
    line: int


@dataclass
class Period:
    line: int
    titled: bool
    lead: Header | None = None
    moves: list[Written | WrittenCheck] = field(default_factory=list)

    @property
    def cards(self) -> list[Written]:
        return [move for move in self.moves if isinstance(move, Written)]


@dataclass
class Transcript:
    # Keyed in lower case, with the number if there is one: "rules", "seat 0".
    headers: dict[str, Header] = field(default_factory=dict)
    periods: list[Period] = field(default_factory=list)


def read_transcript(text: str) -> Transcript:
    if len(text) > MAX_BYTES:
        raise BadRecord("this is over 1 MB, so it is not a game record")
    transcript = Transcript()
    for number, raw in enumerate(re.split(r"\r\n|\r|\n", text), start=1):
        line = raw.strip().strip("\ufeff\u200b\x1a").strip()
        if line and not line.startswith("#"):
            _read_line(transcript, line, number)
    return transcript


def _read_line(transcript: Transcript, line: str, number: int) -> None:
    # Whatever stands above the first header is a title, even "Overtime thriller".
    begun = transcript.headers or transcript.periods
    if heading := _PERIOD.fullmatch(line):
        written = heading[1] or heading[2]
        if begun or (written and (not heading[3] or _cards_in(heading[3]))):
            _start_period(transcript, written, number)
            _read_moves(transcript, heading[3], number)
    elif header := _HEADER.fullmatch(line):
        if begun or header[1].lower() in _KEYS:
            _read_header(transcript, header[1].lower(), header[2], Header(header[3], number))
    # A rule of dashes is decoration.
    elif (begun and line.strip("-=_*. ")) or _cards_in(line) >= _FEW_CARDS:
        _read_moves(transcript, line, number)


def _start_period(transcript: Transcript, written: str | None, line: int) -> None:
    due = len(transcript.periods) + 1
    named = max(due, PERIODS + 1) if written is None else _PERIOD_WORDS.get(written.casefold())
    if named != due and (written or "").lstrip("0") != str(due):
        raise BadRecord(f"period {due} should come here", line)
    transcript.periods.append(Period(line, titled=True))


def _read_header(transcript: Transcript, word: str, index: str, header: Header) -> None:
    if word not in _KEYS:
        # A note such as "Date:" does no harm, but a misspelt header or a hand of cards would.
        if meant := get_close_matches(word, (*_KEYS, "period"), n=1, cutoff=0.8):
            raise BadRecord(f"{word!r} is no header: is {meant[0]!r} meant?", header.line)
        if _cards_in(header.value) >= (1 if transcript.periods else _FEW_CARDS):
            raise BadRecord(f"{word!r} is no header: write the cards alone", header.line)
    elif word == "lead":
        _open_period(transcript, header.line).lead = header
    else:
        key = f"{word} {int(index)}" if index else word
        if key in transcript.headers:
            raise BadRecord(f"{key.title()} is given twice; a record holds one game", header.line)
        if key == "format" and header.value != str(FORMAT):
            cause = f"this release reads format {FORMAT}, not {header.value[:20]!r}: upgrade Hockey"
            raise BadRecord(cause, header.line)
        transcript.headers[key] = header


def _cards_in(text: str) -> int:
    """How many of its words are cards, if most are; otherwise it is prose, and has none."""
    words = [_CARD.fullmatch(_spelt(word[0])) for word in islice(_WORD.finditer(text), len(PACK))]
    cards = sum(map(bool, words))
    return cards if 2 * cards > len(words) else 0


def _open_period(transcript: Transcript, line: int) -> Period:
    """Headings may be left out altogether: then every 52 cards make a period."""
    periods = transcript.periods
    if not periods or (not periods[-1].titled and len(periods[-1].cards) == len(PACK)):
        periods.append(Period(line, titled=False))
    return periods[-1]


def _read_moves(transcript: Transcript, text: str, line: int) -> None:
    for word in _WORD.finditer(text.partition("#")[0]):
        move = _written(word[0], line) if word[1] is None else _check(word[1], line)
        period = _open_period(transcript, line)
        if len(period.moves) >= 2 * len(PACK):
            raise BadRecord("this period has more plays than a pack has cards", line)
        period.moves.append(move)


def _check(text: str, line: int) -> WrittenCheck:
    cards = written_cards(text.replace("-", ""), line)
    if len(cards) not in (1, 2):
        raise BadRecord("write a check as check(7H,KS): the card seen, the card shown", line)
    return WrittenCheck(cards[0], cards[1] if cards[1:] else None, line)


def written_cards(text: str, line: int) -> list[Written]:
    return [_written(word[0], line) for word in _WORD.finditer(text)]


def _written(word: str, line: int) -> Written:
    text = _spelt(word)
    if not _CARD.fullmatch(text):
        raise BadRecord(f"{word[:20]!r} is not a card: write one as 10H, TH or 10", line)
    return Written(text[0], text[1:], line)


def _spelt(word: str) -> str:
    return standard_spelling(unicodedata.normalize("NFKC", word)).replace(" ", "").removesuffix(".")
