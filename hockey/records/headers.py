"""A record's headers, and what they mean."""

import csv
import json
import re
from difflib import get_close_matches
from typing import NamedTuple

from hockey.engine.cards import PACK, Card
from hockey.engine.deals import valid_deal
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import PERIODS, RULES, Rules, rules_named
from hockey.engine.seats import Seat, SeatKind
from hockey.records import FORMAT
from hockey.records.lines import BRACKETS, TextLine, uncommented
from hockey.records.notation import is_card, read_card, words_in
from hockey.text import comparable, plain

_KEYS = ("format", "rules", "seat", "players", "dealer", "deal", "checking", "pack", "lead")
# A spreadsheet puts the value in the next cell. `*+` reads a long run of spaces only once.
_HEADER = re.compile(
    r"[\s,;*•-]*+([^\W\d_]++) *+([0-9]{0,3})(?:\s*+[:=：]|\s*+[-–—]++ |[,;\t])(.*)"
)
# Up to a comment or an empty cell. A quoted name may hold anything, and a bare one may be `Ann #2`.
_NAMES = re.compile(r"""(?:"(?:[^"\\]|\\.)*+"|“[^“”]*+”|,\s*+#|(?!\s#(?![0-9])|[,;]{2}).)*+""")
# Only this says that a game is short. `Periods: 3` is a note.
_SHORT = re.compile(r"[\s,;*•-]*+periods\W++(?:1|one)[\s,;.]*+(?:[#(].*)?", re.I)
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


class Header(NamedTuple):
    # In lower case, with the number if there is one: "rules", "seat 0".
    key: str
    value: str
    line: int


Headers = dict[str, Header]


class Setup(NamedTuple):
    """All that a record says about its game, apart from the play."""

    rules: Rules
    seats: tuple[Seat, ...]
    dealer: int | None
    deal: int | None
    packs: list[list[Card]]
    checking: bool
    # Whether the names stand in a list, which does not show that seats count from 0.
    listed: bool


def read_header(line: TextLine) -> Header | None:
    found = _HEADER.fullmatch(re.sub(r"[^\S\t]", " ", line.typed))
    word = comparable(found[1]) if found else ""
    if found and _SHORT.fullmatch(found[0]):
        return Header("periods", "1", line.number)
    if not found or word not in _KEYS or (found[2] and word not in ("seat", "pack", "lead")):
        return None
    value = line.typed[found.start(3) :].strip().lstrip(",;").strip()
    if word in ("seat", "players", "dealer", "lead"):
        names = _NAMES.match(value)
        value = names[0] if names else value
    else:
        value = re.split("[,;]{2}", uncommented(plain(value).removeprefix("#")))[0]
    key = f"{word} {int(found[2])}" if found[2] and word != "lead" else word
    return Header(key, value.strip().rstrip(",; \t"), line.number)


def _refuse_misspelt(word: str, line: int) -> None:
    """A note such as `Date:` does no harm, but a header that is taken for one would."""
    word = word[:40].lower()
    meant = get_close_matches(word, (*_KEYS, "period"), n=1, cutoff=0.8)
    if meant and meant != [word]:
        raise BadRecord(f"{word!r} is no header: is {meant[0]!r} meant?", line)


def read_setup(lines: list[TextLine]) -> Setup:
    headers = _headers(lines)
    rules = _rules(headers).lasting(1 if "periods" in headers else PERIODS)
    seats, deal = _seats(headers, rules), _deal(headers)
    if "dealer" not in headers and deal is None:
        raise BadRecord("the record does not say who dealt first: add a line such as 'Dealer: 0'")
    dealer = seat_named(headers["dealer"], seats, rules) if "dealer" in headers else None
    listed = "players" in headers and "seat 0" not in headers
    return Setup(rules, seats, dealer, deal, _packs(headers), _checking(headers), listed)


def _headers(lines: list[TextLine]) -> Headers:
    headers: Headers = {}
    for line in lines:
        header = read_header(line)
        if header is None:
            # A player called Lea is no misspelt `Lead`.
            note = _HEADER.fullmatch(line.text)
            if headers and note and not any(map(is_card, words_in(note[3][:40]))):
                given = " ".join(each.value[:200] for each in headers.values())
                if note[1].casefold() not in given.casefold():
                    _refuse_misspelt(note[1], line.number)
        elif header.key == "dealer":
            headers.setdefault("dealer", header)
        elif header.key in headers:
            cause = f"{header.key.title()} is given twice; a record holds one game"
            raise BadRecord(cause, header.line)
        elif header.key == "format" and header.value != str(FORMAT):
            cause = f"this release reads format {FORMAT}, not {header.value[:20]!r}: upgrade Hockey"
            raise BadRecord(cause, header.line)
        elif header.key != "lead":
            headers[header.key] = header
    return headers


def seat_number(header: Header) -> int | None:
    number = re.fullmatch(r"(?:seat\s*)?([0-9])", uncommented(header.value).strip(), re.I)
    return int(number[1]) if number else None


def seat_named(header: Header, seats: tuple[Seat, ...], rules: Rules) -> int:
    """A seat, by its number or by its player's name."""
    if (number := seat_number(header)) is not None and number < rules.seats:
        return number
    name = _unquoted(header.value, header.line)
    for spelt in (comparable, _bare):
        found = [index for index, seat in enumerate(seats) if spelt(seat.name) == spelt(name)]
        if len(found) == 1:
            return found[0]
    cause = f"{header.value[:40]!r} is not one of the players"
    raise BadRecord(f"{cause}: give a name, or a seat from 0 to {rules.seats - 1}", header.line)


def _bare(name: str) -> str:
    return comparable(BRACKETS.sub(" ", name)).rstrip(".!")


def _rules(headers: Headers) -> Rules:
    """By any of the words in their name and title."""
    if "rules" not in headers:
        raise BadRecord("the record does not name its rules: add a line such as 'Rules: amiga'")
    name = comparable(headers["rules"].value[:40])
    words = set(words_in(name)) - {"the", "rules"}
    named = [r for r in RULES.values() if words <= {r.name, *comparable(r.title).split()}]
    try:
        return named[0] if len(named) == 1 else rules_named(name)
    except HockeyError as error:
        raise BadRecord(str(error), headers["rules"].line) from None


def _seats(headers: Headers, rules: Rules) -> tuple[Seat, ...]:
    given = {key: header for key, header in headers.items() if key.startswith("seat")}
    if given:
        keys = [f"seat {number}" for number in range(rules.seats)]
        if set(given) != set(keys):
            cause = f"{rules.name} has the seats 0 to {rules.seats - 1}: give each one line"
            raise BadRecord(cause, max(header.line for header in given.values()))
        return tuple(_seat(given[key]) for key in keys)
    if "players" not in headers:
        return ()
    text = re.sub("[“”]", '"', headers["players"].value[:1000])
    if "," not in text:
        # "and" might join partners, who do not sit side by side.
        joins = r"[;\t]|\s(?:and|&|vs?\.?)\s" if rules.seats == 2 else r"[;\t]"
        text = re.sub(joins, ",", text)
    names = next(csv.reader([text], skipinitialspace=True), [])
    names = [name.strip() for name in names if name.strip()]
    if len(names) != rules.seats:
        cause = f"{rules.name} is for {rules.seats} players: name each, with commas between"
        raise BadRecord(cause, headers["players"].line)
    return tuple(Seat(SeatKind.PERSON, name) for name in names)


def _seat(header: Header) -> Seat:
    typed = re.fullmatch(rf"({'|'.join(SeatKind)})[\s,;]++(.+)", header.value, re.I)
    if typed:
        return Seat(SeatKind(typed[1].casefold()), _unquoted(typed[2], header.line))
    return Seat(SeatKind.PERSON, _unquoted(header.value, header.line))


def _unquoted(text: str, line: int) -> str:
    if not text.startswith('"'):
        return text.strip("“”")
    try:
        return str(json.loads(text, strict=False))
    except ValueError:
        raise BadRecord('write a quoted name as "Ann", with \\" for a quote in it', line) from None


def _deal(headers: Headers) -> int | None:
    if "deal" not in headers:
        return None
    digits = re.sub(r"[\s,]", "", headers["deal"].value)
    try:
        return valid_deal(int(digits) if re.fullmatch("[0-9]{1,30}", digits) else None)
    except HockeyError as error:
        raise BadRecord(str(error), headers["deal"].line) from None


def _packs(headers: Headers) -> list[list[Card]]:
    packs: list[list[Card]] = []
    while header := headers.get(f"pack {len(packs) + 1}"):
        written = [str(read_card(word, header.line)) for word in words_in(header.value)]
        if sorted(written) != sorted(map(str, PACK)):
            raise BadRecord("a pack holds each of the 52 cards once", header.line)
        packs.append([Card.parse(card) for card in written])
    given = [header for key, header in headers.items() if key.startswith("pack")]
    if len(given) > len(packs):
        raise BadRecord(
            f"Pack {len(packs) + 1} is missing: number the packs from 1", given[-1].line
        )
    return packs


def _checking(headers: Headers) -> bool:
    header = headers.get("checking")
    if header and header.value.lower() not in _SWITCH:
        raise BadRecord("Checking is either on or off", header.line)
    return _SWITCH[header.value.lower()] if header else True
