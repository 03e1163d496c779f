"""A game as one line of text. docs/reference/challenges.md gives the format, which is promised."""

import re
import string
import struct
from collections.abc import Callable, Iterator
from datetime import date
from functools import partial
from typing import NamedTuple
from zlib import crc32

from hockey.challenge.attempt import Attempt, BadChallenge, Edge, Terms
from hockey.engine.cards import Card
from hockey.engine.deals import MAX_DEAL
from hockey.engine.rules import LENGTHS
from hockey.engine.view import View
from hockey.game import Game
from hockey.names import NAME_LETTERS
from hockey.players import player_for_move
from hockey.season.daily import RULES_OF_THE_DAY, Daily
from hockey.text import pasted, plain, printable

VERSION, LONGEST = 1, 200
GREETING = "Hockey challenge:"
# A line holds places in these, so they are only ever added to.
RULE_SETS = ("amiga", "canadian", "1961")
OPPONENTS = ("rookie", "purl", "chomp", "quill", "turbo", "amiga", "gumshoe", "ruthless")
# No mail or chat program restyles a letter or a digit, and all else can be taken for wrapping.
_DIGITS = string.digits + string.ascii_uppercase + string.ascii_lowercase
_START = re.compile("HOKY([0-9]{1,3})(?:x([0-9]{3}))?")
_HEAD = struct.Struct(">5sBBBBBQIH4s4sB")
_NO_ANSWER = bytes(4)

NOT_FOUND = "There is no challenge in that text. Copy the whole line, with the word HOKY in it."
DAMAGED = "That challenge is cut short or damaged. Copy all of it, or ask again."
NEWER = "That challenge is from a newer release of Hockey. Upgrade to play it."
DIFFERS = (
    "That challenge does not replay: {} answers differently here, so its score cannot be "
    "trusted. You both need the same release of Hockey."
)


class _Head(NamedTuple):
    sender: bytes
    rules: int
    periods: int
    dealer: int
    opponent: int
    edge: int
    deal: int
    day: int
    moves: int
    digest: bytes
    answers: bytes
    name_bytes: int


def line_of(attempt: Attempt, words: str = GREETING) -> str:
    """It is replayed first, so that no friend is sent one that they would have to refuse."""
    line = _fitted(attempt, words)
    try:
        next(attempts_in(line))
    except BadChallenge:
        raise BadChallenge(
            f"That game cannot be a challenge: {attempt.terms.opponent.capitalize()} would not "
            "play the same cards again, as with a game from an earlier release. Play a new one."
        ) from None
    return line


def code_of(attempt: Attempt, name: str) -> str:
    terms, spelt = attempt.terms, name.encode(errors="replace")
    head = _Head(
        bytes.fromhex(attempt.sender),
        RULE_SETS.index(terms.rules),
        terms.periods,
        terms.dealer,
        OPPONENTS.index(terms.opponent),
        attempt.edge.value,
        terms.deal,
        attempt.day.toordinal() if attempt.day else 0,
        len(attempt.game.moves),
        bytes.fromhex(attempt.digest),
        bytes.fromhex(attempt.answers) or _NO_ANSWER,
        len(spelt),
    )
    return sealed(_HEAD.pack(*head) + spelt + _as_bytes(_choices(attempt.game)))


def sealed(body: bytes) -> str:
    number, digits = int.from_bytes(b"\1" + body + crc32(body).to_bytes(4)), ""
    while number:
        number, digit = divmod(number, len(_DIGITS))
        digits = _DIGITS[digit] + digits
    return f"HOKY{VERSION}x{len(digits):03}{digits}"


def mentions_one(text: str) -> bool:
    """Whole or not."""
    return bool(_START.search(_unwrapped(text)))


def attempts_in(text: str, reply: Callable[[View], Card] | None = None) -> Iterator[Attempt]:
    """Each whole one, replayed. Then it raises, if there was none or another was refused.

    `reply` stands in for the computer, where its cards were kept from an earlier replay.
    """
    text, found, refusals = _unwrapped(text), False, []
    codes = (
        (int(start[1]), int(start[2] or 0), text[start.end() : start.end() + int(start[2] or 0)])
        for start in _START.finditer(text)
    )
    for code in dict.fromkeys(codes):
        try:
            yield _replayed(_opened(*code), reply)
            found = True
        except BadChallenge as refusal:
            refusals.append(refusal)
    if refusals or not found:
        raise refusals[0] if refusals else BadChallenge(NOT_FOUND)


def _fitted(attempt: Attempt, words: str) -> str:
    """The name is shortened to fit. If that is not enough, the words go."""
    name = attempt.name[:NAME_LETTERS]
    names = [name, *(f"{name[:letters]}…" for letters in range(len(name) - 1, 0, -1))]
    lines = (f"{before}{code_of(attempt, n)}" for before in (f"{words} ", "") for n in names)
    if not (line := next((line for line in lines if len(line) <= LONGEST), None)):
        raise BadChallenge("That game had too many overtimes to fit in a line.")
    return line


def _unwrapped(text: str) -> str:
    return re.sub("[^0-9A-Za-z]+", "", plain(text))


def _opened(version: int, length: int, digits: str) -> bytes:
    if version > VERSION and length:
        raise BadChallenge(NEWER)
    number = 0
    for digit in digits:
        number = number * len(_DIGITS) + _DIGITS.index(digit)
    body = _as_bytes(number)[1:-4]
    if len(body) < _HEAD.size or sealed(body) != f"HOKY{version}x{length:03}{digits}":
        raise BadChallenge(DAMAGED)
    return body


def _replayed(body: bytes, reply: Callable[[View], Card] | None) -> Attempt:
    head, rest = _Head(*_HEAD.unpack_from(body)), body[_HEAD.size :]
    terms, name = _terms(head), rest[: head.name_bytes].decode(errors="replace")
    name = printable(pasted(name))[:NAME_LETTERS]
    game, choices = terms.game(name), int.from_bytes(rest[head.name_bytes :])
    reply = reply or partial(_computers_card, terms)
    while len(game.moves) < head.moves and not game.over:
        if game.turn:
            game.play(reply(game.view(1)))
        else:
            choices, place = divmod(choices, len(game.hands[0]))
            game.play(game.hands[0][place])
    answers = "" if head.answers == _NO_ANSWER else head.answers.hex()
    day = _day(head.day, terms)
    attempt = Attempt(terms, game, head.sender.hex(), name, Edge(head.edge), day, answers)
    if choices or len(game.moves) != head.moves or attempt.digest != head.digest.hex():
        raise BadChallenge(DIFFERS.format(terms.opponent.capitalize()))
    return attempt


def _terms(head: _Head) -> Terms:
    known = head.rules < len(RULE_SETS) and head.opponent < len(OPPONENTS)
    if not known or head.periods not in LENGTHS or head.edge > (~Edge.NONE).value:
        raise BadChallenge(NEWER)
    if head.dealer > 1 or head.deal > MAX_DEAL:
        raise BadChallenge(DAMAGED)
    rules, opponent = RULE_SETS[head.rules], OPPONENTS[head.opponent]
    return Terms(rules, head.periods, head.deal, head.dealer, opponent)


def _day(ordinal: int, terms: Terms) -> date | None:
    """A line cannot pass other cards off as a deal of the day."""
    if not ordinal:
        return None
    if ordinal < date.max.toordinal():
        daily = Daily(date.fromordinal(ordinal))
        game = Game(RULES_OF_THE_DAY, deal=daily.deal)
        if terms == (RULES_OF_THE_DAY, game.periods, game.deal, game.first_dealer, daily.opponent):
            return daily.day
    raise BadChallenge(DAMAGED)


def _computers_card(terms: Terms, view: View) -> Card:
    return player_for_move(terms.opponent, terms.deal, view).choose(view)


def _choices(game: Game) -> int:
    """Each of the person's cards is a digit, whose base is the size of the hand. Lowest first."""
    replay, number, weight = game.rewound(), 0, 1
    for move in game.moves:
        if not replay.turn:
            number += weight * replay.hands[0].index(move)
            weight *= len(replay.hands[0])
        replay.apply(move)
    return number


def _as_bytes(number: int) -> bytes:
    return number.to_bytes((number.bit_length() + 7) // 8)
