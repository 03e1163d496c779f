"""The lines below a record's headers, taken apart into periods. Nothing here plays a card.

A line that may hold cards is read, refused, or passed over with a warning: never in silence.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field

from hockey.engine.cards import PACK
from hockey.engine.errors import BadRecord
from hockey.engine.rules import PERIODS
from hockey.records import notes
from hockey.records.headers import Header, Setup, read_header, refuse_misspelt
from hockey.records.lines import TextLine
from hockey.records.notation import (
    WrittenCard,
    WrittenMove,
    is_card,
    is_check,
    mostly_cards,
    read_move,
    words_in,
)
from hockey.records.period_headings import Heading, read_heading
from hockey.records.score_sheets import ColumnFinder, Columns
from hockey.text import comparable

# Far beyond any real game; it bounds the work that a file can ask for.
MAX_PERIODS = 30

_PART = r"(?:hand|round|trick|turn|play|cards|deal)"
_ORDINAL = r"(?:[0-9]{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|last|final)"
_HAND_LABEL = re.compile(
    rf"(?:{_ORDINAL} {_PART}|{_PART}"
    r"(?P<number>[ #]*+(?:[0-9]{1,3}|one|two|three|four|five|six))?)"
    r"(?: *+[:=.),;\t-]|\s*+(?=#|$))",
    re.I,
)
_NOTE = re.compile(r"([^\W\d_]++)((?:[ '-][^\W\d_]++){0,3} *+[0-9]{0,3})\s*+[:=](.*)")
# Without a colon, only these are taken for notes.
_BARE_NOTE = re.compile(r"(?:date|time|place|event|notes?)[,;\t]|sent from my ", re.I)
_NUMBERED_COMMENT = re.compile(r"#[0-9]++[.:)]?\s(.*)")
_LIST_NUMBER = re.compile(r"\(?([0-9]{1,3})[.):]")
_NUMBER_AND_DASH = re.compile(r"^([0-9]{1,3}) - (?=[^\s-]++\s[^-]*+$)")
_SCORE_LIKE = re.compile(r"(?:[^-]*\s)?[0-9]{1,2} ?- ?[0-9]{1,2}")
_DECORATION = " \t-=_*.,;|:+~•·"


@dataclass
class Period:
    line: int
    titled: bool
    lead: Header | None = None
    moves: list[WrittenMove] = field(default_factory=list)
    # Whether cards were listed player by player, and so may not be in the order played.
    by_player: bool = False
    # How many cards stood on each line.
    rows: list[int] = field(default_factory=list)

    @property
    def cards(self) -> list[WrittenCard]:
        return [move for move in self.moves if isinstance(move, WrittenCard)]


@dataclass
class Transcript:
    periods: list[Period] = field(default_factory=list)
    # Each with its line.
    warnings: list[tuple[int, str]] = field(default_factory=list)
    final_score: tuple[int, tuple[int, int]] | None = None


def read_transcript(lines: list[TextLine], setup: Setup) -> Transcript:
    parser = _Parser(setup)
    for line in lines:
        parser.read(line)
    return parser.finish()


class _Parser:
    def __init__(self, setup: Setup) -> None:
        self._seats = setup.rules.seats
        self._names = [comparable(seat.name[:200]) for seat in setup.seats]
        self._finder = ColumnFinder(self._names)
        self._transcript = Transcript()
        self._periods = self._transcript.periods
        self._line = 0
        self._below_title = False
        self._columns: Columns | None = None
        self._list_number = 0
        self._unplaced_line: int | None = None
        # For each line of cards with a dash in it, whether it ends as if with a score.
        self._dashed: dict[int, bool] = {}

    def read(self, line: TextLine) -> None:
        self._line, text = line.number, line.text.strip()
        if header := read_header(line):
            self._below_title = True
            if header.key == "lead":
                self._open_period().lead = header
        elif (heading := read_heading(text)) and self._is_heading(heading):
            self._start_period(heading)
            self._read_body(heading.rest)
        elif self._below_title or self._periods:
            self._read_body(line.text)
        elif notes.short_cards(text) >= notes.FEW_CARDS and not _NOTE.fullmatch(text):
            self._read_body(text)
        else:
            self._pass_over(text)

    def finish(self) -> Transcript:
        while self._periods and not self._periods[-1].moves:
            self._periods.pop()
        warnings = self._transcript.warnings
        for period in filter(self._looks_like_columns, self._periods):
            cause = "the cards were read in the order written. If each player has a column, put"
            warnings.append((period.moves[0].line, f"{cause} a row of their names above the cards"))
            break
        rows = [cards for period in self._periods for cards in period.rows]
        if all(self._dashed.values()) and max(rows, default=0) > 2 and len(rows) > 1:
            cause = "the last two numbers were read as cards. If they are a score, put # first"
            warnings += [(line, cause) for line in self._dashed]
        return self._transcript

    def _looks_like_columns(self, period: Period) -> bool:
        full, last = set(period.rows[:-1]), period.rows[-1:]
        unnamed = all(move.seat is None for move in period.moves)
        return unnamed and full == {self._seats} and last <= [self._seats]

    def _is_heading(self, heading: Heading) -> bool:
        """A title may be `Overtime thriller`, and a note `OT: none`."""
        words = words_in(heading.rest.partition("#")[0])
        begun, fits = self._below_title or bool(self._periods), not words or mostly_cards(words)
        if heading.overtime:
            return begun and (fits or any(map(is_card, words)))
        return begun or fits

    def _start_period(self, heading: Heading) -> None:
        due = len(self._periods) + 1
        if due != (max(due, PERIODS + 1) if heading.period is None else heading.period):
            raise BadRecord(f"period {due} should come here", self._line)
        if heading.period is None and words_in(heading.rest)[:1] == [str(due - PERIODS)]:
            self._warn(f"the {due - PERIODS} was read as a card. If it is none, put a colon next")
        self._add_period(titled=True)

    def _open_period(self) -> Period:
        """Headings may be left out altogether: then every 52 cards make a period."""
        last = self._periods[-1] if self._periods else None
        if not last or (not last.titled and len(last.cards) == len(PACK)):
            self._add_period(titled=False)
        return self._periods[-1]

    def _add_period(self, titled: bool) -> None:
        if len(self._periods) == MAX_PERIODS:
            raise BadRecord(f"a record holds at most {MAX_PERIODS} periods", self._line)
        self._periods.append(Period(self._line, titled))
        self._unplaced_line = None

    def _read_body(self, row: str) -> None:
        text = row.lstrip(" \t-*•·,;|")
        if self._read_named(text):
            return
        if columns := self._finder.headed_by(row) or self._finder.headed_by(row.partition(" #")[0]):
            self._columns = columns
        elif (hand := self._hand_in(text)) is not None:
            self._read_cards(hand, hand)
        elif text.startswith("#") or self._is_note(text):
            self._pass_over(text)
        else:
            self._read_cards(text, row)

    def _read_named(self, text: str) -> bool:
        """`Ann: 4`, or all her cards of a hand."""
        label, colon, value = text.partition(":")
        name = comparable(label) if colon else None
        if name and name not in self._names and (number := _LIST_NUMBER.match(name)):
            name = name[number.end() :].strip()
        words = words_in(value.partition("#")[0])
        if not name or self._names.count(name) != 1 or not mostly_cards(words):
            return False
        self._add(words, [self._names.index(name)] * len(words))
        self._periods[-1].by_player |= self._periods[-1].rows[-1] > 1
        return True

    def _hand_in(self, text: str) -> str | None:
        """What follows `Hand 2`, unless it is a note."""
        if not (label := _HAND_LABEL.match(text)):
            return None
        rest = text[label.end() :].partition("#")[0]
        words = words_in(rest)
        # Among the headers, `Round: 2` is a note.
        aside = not (self._periods or label["number"]) and len(words) < notes.FEW_CARDS
        return None if words and (aside or not mostly_cards(words)) else rest

    def _is_note(self, text: str) -> bool:
        text = text.partition("#")[0]
        if note := _NOTE.fullmatch(text):
            return not (is_card(note[1]) and note[2].strip())
        return bool(_BARE_NOTE.match(text) or notes.stated_score(text))

    def _pass_over(self, line: str) -> None:
        text, in_play = line.partition("#")[0], bool(self._periods)
        if comment := _NUMBERED_COMMENT.fullmatch(line):
            text = comment[1] if mostly_cards(words_in(comment[1])) else ""
        if score := notes.stated_score(text):
            # A title may tell of some other game.
            if self._below_title or in_play:
                self._transcript.final_score = self._line, score
            return
        if (note := _NOTE.fullmatch(text)) and (self._below_title or in_play):
            if note[1].casefold() not in self._names and not note[2].strip(" 0123456789"):
                refuse_misspelt(note[1], self._line)
            if notes.is_play(note[1], note[3], in_play):
                cause = f"{note[1][:20]!r} is no header and no player: write the cards alone"
                raise BadRecord(cause, self._line)
        if notes.may_hold_cards(text, self._names, in_play):
            self._warn(f"{line[:40]!r} was taken for a note, so no card in it was played")

    def _read_cards(self, text: str, row: str) -> None:
        text = _NUMBER_AND_DASH.sub(r"\1. ", text.partition("#")[0].strip())
        if not text.strip(_DECORATION):
            return
        written = words_in(text)
        words = self._without_list_numbers(written)
        if self._columns:
            self._read_row(self._columns, words, row.partition("#")[0], words != written)
        else:
            self._add(words, [None] * len(words))
            if "-" in text:
                self._dashed[self._line] = bool(_SCORE_LIKE.fullmatch(text))

    def _without_list_numbers(self, words: list[str]) -> list[str]:
        """`2. A 3` is a numbered line, but `2. A. 3.` is three cards."""
        if not words or not (first := _LIST_NUMBER.fullmatch(words[0])):
            return words
        number, rest = int(first[1]), words[1:]
        if is_card(words[0]) and number != self._list_number + 1:
            if not rest or rest[0].endswith("."):
                return words
            if not self._periods or number != len(self._periods[-1].rows) + 1:
                self._warn(f"{words[0]!r} was taken for the number of the line, and not played")
        kept = []
        for place, word in enumerate(rest, start=1):
            if word in (f"{number + 1}.", f"{number + 1})") and place < len(rest):
                number += 1
            else:
                kept.append(word)
        self._list_number = number
        return kept

    def _read_row(self, columns: Columns, words: list[str], row: str, listed: bool) -> None:
        cards = sum(not is_check(word) for word in words)
        if not listed and words and re.fullmatch("[0-9]{1,3}", words[0]):
            extra = cards > self._seats and int(words[0]) in (1, self._list_number + 1)
            if extra or (columns.numbered and not re.match(r"[,;\t]|\|\s*+\|", row)):
                self._list_number, words, cards = int(words[0]), words[1:], cards - 1
        if not cards:
            self._add(words, [None] * len(words))
            return
        owners, seats, played = columns.owners(row, cards, self._line), [], 0
        for word in words:
            seats.append(owners[min(played, cards - 1)])
            played += not is_check(word)
        self._add(words, seats)
        self._periods[-1].by_player = True
        if self._unplaced_line and cards > 1:
            cause = "this card is alone in its row, and was given to the player whose turn it was"
            self._transcript.warnings.append((self._unplaced_line, cause))
        self._unplaced_line = self._line if None in owners else None

    def _add(self, words: list[str], seats: Sequence[int | None]) -> None:
        for word, seat in zip(words, seats, strict=True):
            move, period = read_move(word, self._line, seat), self._open_period()
            if len(period.moves) >= 2 * len(PACK):
                raise BadRecord("this period has more plays than a pack has cards", self._line)
            if not period.moves or period.moves[-1].line != self._line:
                period.rows.append(0)
            period.rows[-1] += isinstance(move, WrittenCard)
            period.moves.append(move)
            # A score with cards after it was a running one, unless it stood above them all.
            stated = self._transcript.final_score
            if stated and stated[0] >= self._periods[0].line:
                self._transcript.final_score = None

    def _warn(self, cause: str) -> None:
        self._transcript.warnings.append((self._line, cause))
