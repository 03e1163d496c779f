"""A record's lines, without what mail programs and spreadsheets wrap them in."""

import csv
import re
from contextlib import suppress
from typing import NamedTuple

from hockey.engine.errors import BadRecord
from hockey.records import MAX_BYTES
from hockey.records.notation import words_in
from hockey.text import plain, visible

# With MAX_BYTES, these bound the work that a file can ask for.
MAX_LINES = 10_000
MAX_WORDS = 50_000

BRACKETS = re.compile(r"(?<!check)(?<!check )\([^()]*+\)|\[[^\[\]]*+\]|\{[^{}]*+\}", re.I)
_BREAK = re.compile("\r\n|[\r\n\v\x85\u2028\u2029]")
_MARGIN = " \u00a0\x1a"
_MAIL_QUOTES = re.compile(r"(?:\s*+>)++ ?")
_COMMENT = re.compile(r"\s*+#(?![0-9,;\t])")
_QUOTED_CELL = re.compile(r'"(?:[^"]|"")*+"([,;\t]|$)')


class TextLine(NamedTuple):
    number: int
    # Names are taken as they were typed. All else is read from `text`, which is made plain.
    typed: str
    text: str


def read_lines(record: str) -> list[TextLine]:
    """Those that are neither blank nor a comment."""
    record = visible(record)
    if record.lstrip().startswith("{\\rtf"):
        raise BadRecord("this is rich text (RTF): save it as plain text, and try again")
    too_long = BadRecord("this is over 1 MB, so it is not a game record")
    if len(record) > MAX_BYTES:
        raise too_long
    written = _BREAK.split(record.rstrip())
    if len(written) > MAX_LINES:
        raise BadRecord(f"this has over {MAX_LINES:,} lines, so it is not a game record")
    lines: list[TextLine] = []
    size = words = 0
    for number, line in enumerate(written, start=1):
        typed = _unwrapped(line.strip(_MARGIN))
        text = plain(typed).replace("❤", "♥")
        # One character can stand for eighteen plain ones.
        size += len(text)
        if size > MAX_BYTES:
            raise too_long
        words += len(words_in(text))
        if words > MAX_WORDS:
            raise BadRecord(f"this has over {MAX_WORDS:,} words, so it is not a game record")
        if text.strip() and not _COMMENT.match(text):
            lines.append(TextLine(number, typed, text))
    return lines


def uncommented(text: str) -> str:
    """Without what follows a `#`, and what is in brackets."""
    return BRACKETS.sub(" ", text).partition("#")[0]


def _unwrapped(line: str) -> str:
    if quotes := _MAIL_QUOTES.match(line):
        line = line[quotes.end() :].strip(_MARGIN)
    if cell := _QUOTED_CELL.match(line):
        delimiter = cell[1] or ","
        with suppress(csv.Error):
            return delimiter.join(next(csv.reader([line], delimiter=delimiter)))
    return line
