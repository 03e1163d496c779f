"""The lines below a record's headers, taken apart into periods. Nothing here plays a card.

What is in brackets is a comment. A line is play as far as its cards go, and the rest is a note.
A card that is passed over is warned of.
"""

import re
from collections.abc import Sequence
from dataclasses import dataclass, field
from itertools import accumulate

from hockey.engine.cards import PACK
from hockey.engine.errors import BadRecord
from hockey.records import notes
from hockey.records.headers import Header, Setup, read_header, seat_named, seat_number
from hockey.records.lines import BRACKETS, TextLine, uncommented
from hockey.records.notation import (
    WrittenCard,
    WrittenMove,
    is_card,
    is_check,
    is_move,
    mostly_cards,
    read_move,
    words_in,
)
from hockey.records.period_headings import Heading, read_heading
from hockey.records.roster import Roster
from hockey.records.score_sheets import Columns, columns_under

# Far beyond any real game; it bounds the work that a file can ask for.
MAX_PERIODS = 30
MAY_BE_SCORE = "{!r} was read as cards. If they are a score, put them in brackets"

_PART = r"(?:hand|round|trick|turn|play|cards|deal)"
_ORDINAL = r"(?:[0-9]{1,2}(?:st|nd|rd|th)|first|second|third|fourth|fifth|sixth|last|final)"
_HAND_LABEL = re.compile(
    rf"(?:{_ORDINAL} {_PART}|{_PART}"
    r"(?P<number>[ #]*+(?:[0-9]{1,3}|one|two|three|four|five|six))?)"
    r"(?: *+[:=.),;\t-]|\s*+(?=[#(\[]|$))",
    re.I,
)
_BULLETS = " \t-*•·,;|"
_LIST_NUMBER = re.compile(r"\(?([0-9]{1,3})(?:[.):](?![0-9])| - (?=[^\s-]++\s[^-]*+$))")
# Two numbers that end a line, and are joined as no others on it are.
_PAIR = re.compile(r"([^/-]*\s)?([0-9]{1,2}(?: ?([/-]) ?|\.)[0-9]{1,2})[\s.,;]*+")


@dataclass
class Period:
    line: int
    titled: bool
    lead: Header | None = None
    dealer: Header | None = None
    moves: list[WrittenMove] = field(default_factory=list)
    # Whether cards were listed player by player, and so may not be in the order played.
    by_player: bool = False
    # How many cards stood on each line that does not say whose they were.
    rows: list[int] = field(default_factory=list)

    @property
    def cards(self) -> list[WrittenCard]:
        return [move for move in self.moves if isinstance(move, WrittenCard)]


@dataclass
class Transcript:
    periods: list[Period] = field(default_factory=list)
    # Each with its line.
    warnings: list[tuple[int, str]] = field(default_factory=list)
    scores: list[tuple[int, notes.StatedScore]] = field(default_factory=list)
    last_note: int = 0


def read_transcript(lines: list[TextLine], setup: Setup) -> Transcript:
    parser = _Parser(lines, setup)
    for line in lines:
        parser.read(line)
    return parser.finish()


def _in_pairs(lines: list[TextLine]) -> bool:
    """Whether most lines of cards hold just two, so that `10/10` or `3-2` is one more of them."""
    rows = [words for line in lines if mostly_cards(words := words_in(uncommented(line.text)))]
    return 2 * sum(len(words) == 2 for words in rows) > len(rows)


class _Parser:
    def __init__(self, lines: list[TextLine], setup: Setup) -> None:
        self._setup = setup
        self._length = setup.rules.periods
        self._roster = Roster([seat.name for seat in setup.seats])
        self._in_pairs = _in_pairs(lines)
        self._transcript = Transcript()
        self._periods = self._transcript.periods
        self._line = 0
        self._begun = False
        # It holds for the period of the next card.
        self._dealer: Header | None = None
        self._columns: Columns | None = None
        self._list_number = 0
        self._unplaced_line: int | None = None

    def read(self, line: TextLine) -> None:
        self._line = line.number
        if header := read_header(line):
            self._read_header(header)
        elif (heading := read_heading(line.text.strip(), self._length)) and self._is_heading(
            heading
        ):
            self._start_period(heading)
            self._read_body(heading.rest)
        elif self._begun or self._is_first_play(line.text):
            self._read_body(line.text)
        else:
            self._read_title(line.text)

    def finish(self) -> Transcript:
        while self._periods and not self._periods[-1].moves:
            self._periods.pop()
        return self._transcript

    def _read_header(self, header: Header) -> None:
        if not self._begun:  # Names with no cards below them were a title.
            self._begun, self._columns = True, None
        if header.key == "lead":
            self._open_period().lead = header
        elif header.key == "dealer":
            self._dealer = header
        if header.key in ("dealer", "lead") and self._setup.listed and seat_number(header):
            seats = self._setup.seats
            name = seats[seat_named(header, seats, self._setup.rules)].name
            self._warn(f"seats count from 0, so this is {name[:40]!r}. To be sure, give a name")

    def _is_first_play(self, text: str) -> bool:
        """Above the headers, all else is a title."""
        words = words_in(notes.undated(uncommented(text)))
        in_sheet = bool(self._columns and self._columns.filled(uncommented(text)))
        return in_sheet or (len(words) >= notes.FEW_CARDS and all(map(is_move, words)))

    def _read_title(self, written: str) -> None:
        self._columns = columns_under(written, self._roster, self._line)
        text = notes.undated(uncommented(written))
        if self._columns or (self._roster.mentions(text) and self._keep_score(text)):
            return
        if notes.may_hold_cards(text, self._roster, aside=True):
            self._warn_unplayed(written)

    def _is_heading(self, heading: Heading) -> bool:
        """A title may be `Overtime thriller`, and a note `Period 1 was wild`."""
        words = words_in(uncommented(heading.rest))
        if not words or mostly_cards(words):
            return self._begun or not heading.overtime
        return self._begun and self._is_due(heading)

    def _is_due(self, heading: Heading) -> bool:
        due = len(self._periods) + 1
        return due == (max(due, self._length + 1) if heading.period is None else heading.period)

    def _start_period(self, heading: Heading) -> None:
        due = len(self._periods) + 1
        if not self._is_due(heading):
            raise BadRecord(f"period {due} should come here", self._line)
        overtime = due - self._length
        if heading.period is None and words_in(heading.rest)[:1] == [str(overtime)]:
            self._warn(f"the {overtime} was read as a card. If it is none, put a colon next")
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
        self._begun, self._unplaced_line = True, None

    def _read_body(self, row: str) -> None:
        if columns := columns_under(row, self._roster, self._line):
            self._columns = columns
            return
        if self._columns and (cells := self._columns.filled(uncommented(row))):
            owned = [(word, seat) for seat, cell in cells for word in words_in(cell)]
            if sum(not is_check(word) for word, _ in owned) == len(cells):
                self._add([word for word, _ in owned], [seat for _, seat in owned], by_player=True)
                return
        text, number = self._unlabelled(row.lstrip(_BULLETS))
        seat, value = self._named(text)
        self._warn_of_comments(value)
        value = notes.undated(uncommented(value))
        play, note = notes.parted(value, self._roster)
        if seat is None and self._keep_score(value):
            return
        if play and (seat is not None or self._is_play(value)):
            self._read_cards(play, seat, number)
            if notes.runs_on(value, note, self._roster):
                self._warn(
                    f"the cards were read as far as {words_in(play)[-1]!r}. Put a note in brackets"
                )
            else:
                self._keep_score(note)
        elif words_in(value):
            self._read_note(value, text)

    def _keep_score(self, text: str) -> bool:
        if score := notes.stated_score(text, self._roster):
            self._transcript.scores.append((self._line, score))
        return bool(score)

    def _unlabelled(self, text: str) -> tuple[str, int | None]:
        """What follows `Hand 2:` or `2.`, and that number. `2. A. 3.` is three cards."""
        if label := _HAND_LABEL.match(text):
            rest = text[label.end() :].lstrip(_BULLETS)
            # Among the headers, `Round: 2` is a note.
            aside = not (self._periods or label["number"]) and len(words_in(rest)) < notes.FEW_CARDS
            return text if aside else rest, None
        if not (label := _LIST_NUMBER.match(text)):
            return text, None
        number, rest = int(label[1]), text[label.end() :].lstrip()
        if is_card(label[1]) and number != self._list_number + 1 and text[0] != "(":
            if not rest or rest.split()[0].endswith("."):
                return text, None
            if not self._periods or number != len(self._periods[-1].rows) + 1:
                self._warn(f"{label[0]!r} was taken for the number of the line, and not played")
        self._list_number = number
        return rest, number

    def _named(self, text: str) -> tuple[int | None, str]:
        """The seat and the cards of `Ann: 4 9` or `Ann 4 9`. One called Jack needs the colon."""
        for seat, start, end in self._roster.mentions(text)[:1]:
            value = text[end:]
            cards = uncommented(value)
            if start or not notes.parted(notes.undated(cards), self._roster)[0]:
                break
            colon = cards.lstrip().startswith(":")
            ambiguous = any(map(is_move, words_in(text)[:1] + words_in(text[:end])))
            if colon or not (ambiguous or notes.stated_score(text, self._roster)):
                return seat, value
        return None, text

    def _is_play(self, text: str) -> bool:
        """Cards after a label, a signature and a date are not."""
        words = words_in(text)
        if label := notes.LABEL.match(text):
            return bool(words[1:]) and is_card(words[0]) and len(words_in(label[0])) > 1
        signed = len(words) == 1 and len(words[0]) > 2 and self._roster.mentions(text)
        pair = _PAIR.fullmatch(text)
        dated = pair and pair[3] != "-" and not (pair[1] or self._in_pairs)
        return not (signed and words[0].isalpha()) and not dated

    def _read_note(self, text: str, written: str) -> None:
        self._transcript.last_note, label = self._line, notes.LABEL.match(text)
        value = text[label.end() :] if label else text
        words = words_in(value)
        if label and len(words) >= notes.FEW_CARDS and all(map(is_move, words)):
            cause = f"{label[0][:-1][:20]!r} is no header and no player: write the cards alone"
            raise BadRecord(cause, self._line)
        aside = bool(label) and not self._periods
        if notes.may_hold_cards(value, self._roster, aside):
            self._warn_unplayed(written)

    def _warn_of_comments(self, text: str) -> None:
        """`(4 4)` and `#2 4 4` may be play. `(3-2)` is a score."""
        comments = [found[1:-1] for found in BRACKETS.findall(text)]
        for comment in comments + re.findall(r"^#[0-9]++(.*)", text):
            if mostly_cards(words_in(comment)) and not _PAIR.fullmatch(comment):
                self._warn_unplayed(comment)
                return

    def _read_cards(self, text: str, seat: int | None, number: int | None) -> None:
        if (
            seat is None
            and not (self._in_pairs or self._columns)
            and (pair := _PAIR.fullmatch(text))
        ):
            # After a period's last card, `3-2` can be nothing else.
            ended = self._periods and len(self._periods[-1].cards) == len(PACK) and not pair[1]
            if self._keep_score(f"score {pair[2]}" if ended else pair[2]):
                text = pair[1] or ""
            else:
                self._warn(MAY_BE_SCORE.format(pair[2]))
        words = words_in(text if number is None else self._without_later_numbers(text))
        if seat is not None:
            self._add(words, [seat] * len(words), sum(not is_check(word) for word in words) > 1)
        elif self._columns:
            self._read_row(self._columns, words, listed=number is not None)
        elif words:
            self._add(words, [None] * len(words))
            # `4 9 3 / 4 9 K` is two rows.
            rows = [sum(map(is_card, words_in(part))) for part in re.split("[/|;]| - ", text)]
            self._periods[-1].rows += rows if min(rows) > 2 else [sum(rows)]

    def _without_later_numbers(self, text: str) -> str:
        """A list may run on along its line: `1. A 3 2. 3 Q`."""
        kept, parts = [], text.split()
        for part in parts[:-1]:
            if part in (f"{self._list_number + 1}.", f"{self._list_number + 1})"):
                self._list_number += 1
            else:
                kept.append(part)
        return " ".join(kept + parts[-1:])

    def _read_row(self, columns: Columns, words: list[str], listed: bool) -> None:
        """One that is not in cells, so that only their order says whose the cards are."""
        cards, seats = sum(not is_check(word) for word in words), len(columns.seats)
        if not listed and words and re.fullmatch("[0-9]{1,3}", words[0]):
            extra = cards > seats and int(words[0]) in (1, self._list_number + 1)
            if extra or columns.numbered:
                self._list_number, words, cards = int(words[0]), words[1:], cards - 1
        if cards not in (0, 1, seats):
            raise BadRecord("under the players' names, a row holds one card for each", self._line)
        played = accumulate((not is_check(word) for word in words), initial=0)
        owners = [columns.seats[min(n, seats - 1)] if cards > 1 else None for n in played][:-1]
        self._add(words, owners, by_player=True)
        self._unplaced_line = self._line if cards == 1 else None

    def _add(self, words: list[str], seats: Sequence[int | None], by_player: bool = False) -> None:
        if self._unplaced_line and words:
            cause = "this card is alone in its row, and was given to the player whose turn it was"
            self._transcript.warnings.append((self._unplaced_line, cause))
            self._unplaced_line = None
        for word, seat in zip(words, seats, strict=True):
            move, period = read_move(word, self._line, seat), self._open_period()
            if len(period.moves) >= 2 * len(PACK):
                raise BadRecord("this period has more plays than a pack has cards", self._line)
            period.moves.append(move)
            period.by_player |= by_player
            period.dealer, self._dealer = self._dealer or period.dealer, None

    def _warn_unplayed(self, text: str) -> None:
        self._warn(f"{text.strip()[:40]!r} was taken for a note, so no card in it was played")

    def _warn(self, cause: str) -> None:
        self._transcript.warnings.append((self._line, cause))
