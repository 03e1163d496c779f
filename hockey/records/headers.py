"""What a record's headers mean."""

import csv
import json
import re
import unicodedata
from dataclasses import dataclass

from hockey.engine.cards import PACK, Card
from hockey.engine.deals import valid_deal
from hockey.engine.errors import BadRecord, HockeyError
from hockey.engine.rules import RULES, Rules, rules_named
from hockey.engine.seats import COMPUTER, PERSON, Seat, SeatKind
from hockey.records.parser import Header, written_cards

Headers = dict[str, Header]
_SWITCH = {"on": True, "yes": True, "off": False, "no": False}


@dataclass(frozen=True)
class Setting:
    """All that a record says before its first card."""

    rules: Rules
    seats: tuple[Seat, ...]
    dealer: int | None
    deal: int | None
    packs: list[list[Card]]
    checking: bool


def read_setting(headers: Headers) -> Setting:
    rules = _rules(headers)
    seats, deal = _seats(headers, rules), _deal(headers)
    if "dealer" not in headers and deal is None:
        raise BadRecord("the record does not say who dealt first: add a line such as 'Dealer: 0'")
    dealer = seat_named(headers["dealer"], seats, rules) if "dealer" in headers else None
    return Setting(rules, seats, dealer, deal, _packs(headers), _checking(headers))


def seat_named(header: Header, seats: tuple[Seat, ...], rules: Rules) -> int:
    """A seat, by its number or by its player's name."""
    number = re.fullmatch(r"(?:seat\s*)?([0-9])", header.value, re.I)
    if number and int(number[1]) < rules.seats:
        return int(number[1])
    wanted = _comparable(_unquoted(header.value, header.line))
    found = [index for index, seat in enumerate(seats) if _comparable(seat.name) == wanted]
    if len(found) != 1:
        cause = f"{header.value[:40]!r} is not one of the players"
        raise BadRecord(f"{cause}: give a name, or a seat from 0 to {rules.seats - 1}", header.line)
    return found[0]


def _comparable(name: str) -> str:
    return " ".join(unicodedata.normalize("NFKC", name).casefold().split())


def _rules(headers: Headers) -> Rules:
    if "rules" not in headers:
        raise BadRecord("the record does not name its rules: add a line such as 'Rules: amiga'")
    name = _comparable(headers["rules"].value[:40]).strip('"“”')
    titles = {_comparable(rules.title): rules for rules in RULES.values()}
    try:
        return rules_named(titles.get(name, name))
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
        text = re.sub(r";|\s(?:and|&|vs?\.?)\s" if rules.seats == 2 else ";", ",", text)
    names = next(csv.reader([text], skipinitialspace=True), [])
    names = [name.strip() for name in names if name.strip()]
    if len(names) != rules.seats:
        cause = f"{rules.name} is for {rules.seats} players: name each, with commas between"
        raise BadRecord(cause, headers["players"].line)
    return tuple(Seat(PERSON, name) for name in names)


def _seat(header: Header) -> Seat:
    typed = re.fullmatch(rf"({PERSON}|{COMPUTER})\s+(.+)", header.value, re.I)
    if typed:
        return Seat(SeatKind(typed[1].lower()), _unquoted(typed[2], header.line))
    return Seat(PERSON, _unquoted(header.value, header.line))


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
    digits = re.sub(r"[\s,#]", "", headers["deal"].value)
    try:
        return valid_deal(int(digits) if re.fullmatch("[0-9]{1,30}", digits) else None)
    except HockeyError as error:
        raise BadRecord(str(error), headers["deal"].line) from None


def _packs(headers: Headers) -> list[list[Card]]:
    packs: list[list[Card]] = []
    while header := headers.get(f"pack {len(packs) + 1}"):
        written = [str(card) for card in written_cards(header.value, header.line)]
        if sorted(written) != sorted(map(str, PACK)):
            raise BadRecord("a pack holds each of the 52 cards once", header.line)
        packs.append([Card.parse(card) for card in written])
    return packs


def _checking(headers: Headers) -> bool:
    header = headers.get("checking")
    if header and header.value.lower() not in _SWITCH:
        raise BadRecord("Checking is either on or off", header.line)
    return _SWITCH[header.value.lower()] if header else True
