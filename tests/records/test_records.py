import random
import re

import pytest
from hypothesis import given
from hypothesis import strategies as st

from hockey import Card, Game
from hockey.engine.errors import BadRecord
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.records.files import read_record
from tests.engine.games import random_game, stacked

deals, lengths = st.integers(0, 10**11), st.integers(0, 260)
every_rule_set = pytest.mark.parametrize("rules", RULES)
TYPED = "Rules: canadian\nPlayers: Zoë, Bob\nDealer: Bob\n\nPeriod 1\n4C 4D 10H 10S\n"


def ranks_played(game):
    return [move.rank for move in game.moves if isinstance(move, Card)]


@every_rule_set
@given(deal=deals, moves=lengths)
def test_a_record_is_the_whole_game(rules, deal, moves):
    game = random_game(rules, deal, moves)
    copy = Game.from_record(game.record())
    assert (copy.deal, copy.moves, copy.events) == (game.deal, game.moves, game.events)
    assert copy.view(0) == game.view(0)


@every_rule_set
@pytest.mark.parametrize("suits", [True, False])
@given(deal=deals, moves=lengths)
def test_a_record_needs_neither_its_deal_nor_its_suits(rules, suits, deal, moves):
    game = random_game(rules, deal, moves)
    text = re.sub(r"Deal: \d+\n", "", game.record())
    copy = Game.from_record(text if suits else re.sub(r"\b([AT2-9JQK])[CDHS]\b", r"\1", text))
    assert ranks_played(copy) == ranks_played(game)
    assert (copy.score, copy.over) == (game.score, game.over)
    assert Game.from_record(copy.record()).moves == copy.moves


@given(name=st.text(min_size=1))
def test_any_name_is_stored_whole(name):
    game = Game(deal=1, seats=(Seat(SeatKind.PERSON, name), Seat(SeatKind.COMPUTER, "amiga")))
    assert Game.from_record(game.record()).seats == game.seats
    assert game.record().replace("\n", "").isprintable()


@every_rule_set
@pytest.mark.parametrize("name", ["AC", "Period 1", "Lead", "check", "(", "1", "Deal", "Jack"])
def test_what_the_game_wrote_is_never_in_doubt(rules, name):
    names = [name, "5D", "AC 5D", "Format"][: RULES[rules].seats]
    for moves in (1, 2, 5, 11, 24, 53, 260):
        game = random_game(rules, 1987, moves, seats=[Seat(SeatKind.PERSON, n) for n in names])
        guessed, _ = Game.read(game.record().replace("Deal: 1987\n", ""))
        for written in (game, guessed):
            copy, doubts = Game.read(written.record())
            assert (copy.moves, copy.seats, doubts) == (game.moves, game.seats, [])


def test_stacked_packs_and_the_checking_switch_are_recorded():
    game = random_game("partners", 3, 9, packs=[stacked("4 4")], checking=False)
    copy = Game.from_record(game.record())
    assert (copy.view(0), copy.checking) == (game.view(0), False)


@pytest.mark.parametrize("rules", ["amiga", "partners"])
@pytest.mark.parametrize("packs", [1, 3])
def test_a_game_with_packs_goes_on_as_it_would_have(rules, packs):
    game = random_game(rules, 1987, 9, packs=[stacked("4 4")] * packs)
    copy = Game.from_record(game.record())
    assert (copy.deal, copy.moves) == (1987, game.moves)
    assert [copy.pack(n) for n in range(1, 6)] == [game.pack(n) for n in range(1, 6)]


def test_packs_with_no_deal_number_keep_their_checks():
    game = random_game("partners", 3, 40, packs=[stacked("4 4")])
    copy = Game.from_record(game.record().replace("Deal: 3\n", ""))
    assert Game.from_record(copy.record()).moves == game.moves


def test_true_is_seat_1():
    assert "Dealer: 1\n" in Game(dealer=True).record()


@pytest.mark.parametrize(
    "options",
    [
        *({"packs": packs} for packs in (1, [1], [None], "AC", [[1] * 52], stacked(""), [[]])),
        *({"dealer": dealer} for dealer in (2, -1, 1.0, "1")),
        *({"deal": deal} for deal in (True, -1, "7")),
        {"rules": ["amiga"]},
    ],
)
def test_a_bad_argument_is_a_value_error(options):
    with pytest.raises(ValueError, match=r"pack|card|seat|deal|rules"):
        Game(**options)


@pytest.mark.parametrize("text", [None, b"Rules: amiga"])
def test_a_record_is_text(text):
    with pytest.raises(ValueError, match="a record is text"):
        Game.from_record(text)


def test_a_format_1_record_opens():
    game = Game.from_record(
        'Format: 1\nRules: amiga\nSeat 0: person "Zoë, Jr."\nSeat 1: computer amiga\n'
        "Dealer: 1\nDeal: 1987\n\nPeriod 1\nAC 5D AS 9H 6S QS 7D 8C JH TC\n"
    )
    assert game.seats == (Seat(SeatKind.PERSON, "Zoë, Jr."), Seat(SeatKind.COMPUTER, "amiga"))
    assert len(game.moves) == 10


@pytest.mark.parametrize(
    "content",
    [
        TYPED.encode(),
        pytest.param(("Hockey" + " " * 900_000 + "night\n" + TYPED).encode(), id="long title"),
        TYPED.lower().replace("zoë", "Zoë").encode("utf-8-sig"),
        TYPED.replace("\n", "\r\n").encode("utf-16"),
        TYPED.encode("utf-16-be"),
        TYPED.encode("cp1252"),
        TYPED.encode("utf-16-le"),
        TYPED.encode("utf-32"),
        (TYPED + "♥♠♦♣ " * 200).encode(),
        ("Boxing Day: the rematch\n\n" + TYPED).encode(),
        TYPED.replace("4C 4D 10H 10S", "4♣, 4♦, t♥,\n\nT♠").encode(),
        TYPED.replace("4C 4D 10H 10S", "4 4 10 10").encode(),
        TYPED.replace("4C 4D 10H 10S", "4 ♣ 4 ♦ | 10♥10♠\ufe0f  # a goal").encode(),
        ("Sat: the cabin\nPeriod 1 was wild\n" + TYPED).encode(),
        TYPED.replace("Period 1", "First period:").encode(),
        TYPED.replace("Period 1", "Period: 1").encode(),
        TYPED.replace("Zoë, Bob", "Zoë and Bob").replace("canadian", '"Canadian"').encode(),
    ],
)
def test_a_record_as_a_person_types_it(tmp_path, content):
    (tmp_path / "game.txt").write_bytes(content)
    game = Game.from_record(read_record(tmp_path / "game.txt"))
    assert (game.score, game.seats[0].name, game.guessed_from) == ((0, 1), "Zoë", 0)


@pytest.mark.parametrize(
    ("text", "line", "cause"),
    [
        (TYPED + "9 9\n9 9\n9\n", 9, "a fifth 9"),
        (TYPED + "4C\n", 7, "already been played"),
        (TYPED + "Period 2\n5 5\n", 7, "4 of its 52 cards"),
        (TYPED + "Period 3\n5 5\n", 7, "period 2 should"),
        (TYPED + "Bob: 5\n", 7, "'Zoë' is to play"),
        (TYPED.replace("Period 1\n", "Eve: "), 5, "write the cards alone"),
        (TYPED + "5 fish 6\n", 7, "not a card"),
        (TYPED + "check(5H,6H)\n", 7, "may not check"),
        ("Deal: 1987\n" + TYPED, 7, "gives it no 4C"),
        ("Format: 2\n" + TYPED, 1, "upgrade"),
        (TYPED.replace("canadian", "poker"), 1, "no rules named"),
        (TYPED.replace("Dealer: Bob", "Dealer: Eve"), 3, "not one of the players"),
        (TYPED.replace("Dealer", "Deeler"), 3, "is 'dealer' meant"),
    ],
)
def test_an_impossible_record_is_refused_with_its_line_and_cause(text, line, cause):
    with pytest.raises(BadRecord, match=f"line {line}: .*{cause}"):
        Game.from_record(text)


@pytest.mark.parametrize("text", [TYPED.replace("Zoë", "Иван"), TYPED + "4♥4♠9♦9♣" * 13])
@pytest.mark.parametrize("encoding", ["utf-8", "utf-16"])
def test_a_file_is_read_letter_for_letter(tmp_path, text, encoding):
    (tmp_path / "game.txt").write_bytes(text.encode(encoding))
    assert read_record(tmp_path / "game.txt") == text


def test_a_huge_or_missing_file_is_refused(tmp_path):
    (tmp_path / "huge").write_bytes(TYPED.encode() + b"\n" * 1_000_000)
    with pytest.raises(BadRecord, match="over 1 MB"):
        Game.from_record(read_record(tmp_path / "huge"))
    with pytest.raises(BadRecord, match="cannot read"):
        Game.from_record(read_record(tmp_path / "missing"))


@every_rule_set
def test_a_mangled_record_is_a_possible_game_or_is_refused(rules):
    rng, refused = random.Random(rules), 0
    scraps = [
        "",
        "\n",
        "Period 2",
        "Lead: 1",
        "check(",
        ")",
        "9",
        "4C",
        ":",
        '"',
        "\0",
        "²",
        "Pack 1",
    ]
    for attempt in range(300):
        text = random_game(rules, attempt, rng.randrange(120)).record()
        words = re.split(r"(\W)", re.sub(r"Deal: \d+\n", "", text) if attempt % 2 else text)
        for _ in range(rng.randint(1, 3)):
            words[rng.randrange(len(words))] = rng.choice(scraps + words[:40])
        try:
            game, _ = Game.read("".join(words))
        except BadRecord:
            refused += 1
        else:
            assert Game.from_record(game.record()).moves == game.moves
    assert 0 < refused < 300
