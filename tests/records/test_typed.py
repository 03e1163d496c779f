"""Records as people type them: read, refused or warned of, but never misread in silence."""

import csv
import io

import pytest

from hockey import Card, Game
from hockey.engine.errors import BadRecord
from hockey.records.files import read_record
from tests.engine.games import random_game

HEAD = "Rules: amiga\nPlayers: Ann, Bob\nDealer: Bob\n"
FIRST = HEAD + "Period 1\n4 4 9 9 10 K K 2 J 7\n"
SECOND = "A 3 3 Q Q K 5 J 6 A"
WHOLE = FIRST + SECOND + "\n"
NAMES = ["Ann", "Bob", "Cy", "Mary Jo"]


def ranks(game):
    return "".join(move.rank for move in game.moves if isinstance(move, Card))


def read_quietly(text):
    game, warnings = Game.read(text)
    assert warnings == []
    return game


@pytest.mark.parametrize(
    "text",
    [
        FIRST + "Hand 2: Ace 3 3 Queen Queen King 5 Jack 6 Ace",
        FIRST + "Second hand - ace three three queen queen king five jack six ace.",
        FIRST + "Hand #2\nAce of spades, 3, 3, Q hearts, Queen♣, K, 5, J, 6, A",
        FIRST + "Deal 2: " + SECOND,
        FIRST + "2. " + SECOND,
        FIRST + "2) " + SECOND,
        FIRST + "2 - " + SECOND,
        FIRST + "A\nFinal hand: 3 3\nQ Q K 5 J 6 A",
        FIRST + "• " + SECOND,
        FIRST + "1. A 3 2. 3 Q 3. Q K 4. 5 J 5. 6 A",
        FIRST + "A–3 3—Q Q-K 5‑J 6 - A",
        FIRST + "Ann: A 3 Q 5 6\nBob: 3 Q K J A",
        FIRST + "".join(f"{NAMES[n % 2]}: {c}\n" for n, c in enumerate(SECOND.split())),
        FIRST + "Score: 0-1\n" + SECOND,
        WHOLE + "Final score: 1-1",
        WHOLE + "Result: Ann 1, Bob 1",
        WHOLE + "Date: 10/3/2024\nTime: 7:30\nWhen: 4 May\nSent from my phone",
        WHOLE.replace("Bob\nD", "Bob # the kids\nD").replace("amiga", "amiga # ours"),
        WHOLE.replace("Dealer: Bob", "Dealer: Bob #he cut a King"),
        WHOLE.replace("Period 1", "--- Period I ---"),
        WHOLE.replace(" ", "\u00a0").replace("\n", "\u2028"),
        WHOLE.replace(" ", "\u202f\u200b").replace("9", "９"),
        "On 3 May, Ann wrote:\n>\n" + "".join(f"> > {line}\n" for line in WHOLE.splitlines()),
        WHOLE.replace(": ", ",").replace(", ", ",").replace(" ", ",").replace("\n", ",,\n"),
        "sep=;\n" + WHOLE.replace(": ", ":;").replace(", ", ";").replace("\n", ";;\n"),
        WHOLE.replace("amiga", "amiga,,checked").replace("Bob\n", "Bob,,,checked\n"),
        WHOLE.replace(": ", "\t").replace(", ", "\t"),
        WHOLE.replace("Players: Ann, Bob", '"Players: Ann, Bob",,'),
    ],
)
def test_what_people_type_is_read(text):
    game = read_quietly(text)
    assert (ranks(game), game.score) == ("4499TKK2J7A33QQK5J6A", (1, 1))
    assert [seat.name for seat in game.seats] == ["Ann", "Bob"]


@pytest.mark.parametrize(
    ("players", "dealer", "names"),
    [
        ("Ann, O’Dell", "o'dell", ["Ann", "O’Dell"]),
        ("Ann #1, Ann #2 # twins", "Ann #2", ["Ann #1", "Ann #2"]),
        ('C#, "Bob # 2" # kids', '"Bob # 2"', ["C#", "Bob # 2"]),
    ],
)
def test_a_name_is_kept_as_typed(players, dealer, names):
    game = read_quietly(f"Rules: amiga\nPlayers: {players}\nDealer: {dealer}\n")
    assert ([seat.name for seat in game.seats], game.dealer) == (names, 1)


def test_a_player_may_be_named_like_a_card_or_a_header():
    head = "Rules: amiga\nPlayers: Jack, Lea\nDealer: Lea\n"
    game = read_quietly(head + "Jack: 4\nLea: Jack\nJack Lea\n9 8\nLove, Jack")
    assert ranks(game) == "4J98"


@pytest.mark.parametrize("deal", ["#1987", "1987 # 2nd try", "1,987"])
def test_a_deal_number_is_not_its_comment(deal):
    assert read_quietly(f"Rules: amiga\nDeal: {deal}").deal == 1987


def test_cards_with_full_stops_are_no_list():
    assert ranks(read_quietly(HEAD + "4. 4. 9. 9.\n2.\n")) == "44992"


def sheet(game, order):
    """Each period's rows, with the seats' columns in this order."""
    periods, replay = {}, game.rewound()
    for number, card in enumerate(game.moves):
        rows = periods.setdefault(replay.period, [])
        if number % len(order) == 0:
            rows.append([""] * len(order))
        rows[-1][order.index(replay.turn)] = str(card)
        replay.play(card)
    return periods


@pytest.mark.parametrize("numbered", [False, True])
@pytest.mark.parametrize("delimiter", [" ", ",", ";", "\t", "|"])
@pytest.mark.parametrize("order", [(0, 1), (1, 0), (0, 2, 1, 3)])
def test_columns_are_read_under_a_row_of_names(order, delimiter, numbered):
    rules = "amiga" if len(order) == 2 else "partners"
    for deal in range(3):
        game, text = random_game(rules, deal, checking=False), io.StringIO()
        text.write(f"Rules: {rules}\nPlayers: {', '.join(NAMES[: len(order)])}\n")
        dealer = NAMES[game.first_dealer]
        text.write(f"Deal: {deal}\n" if rules == "partners" else f"Dealer: {dealer}\n")
        write = csv.writer(text, delimiter=delimiter).writerow
        write(["Turn"] * numbered + [NAMES[seat] for seat in order])
        for period, rows in sheet(game, order).items():
            text.write(f"Period {period}\n")
            for number, row in enumerate(rows, start=1):
                write([number] * numbered + row)
        assert read_quietly(text.getvalue()).moves == game.moves


@pytest.mark.parametrize("rows", ["4 4\n9 9", "4-4\n9-9", "1. 4 4\n2. 9 9"])
def test_two_cards_a_line_and_no_names_are_read_in_order_with_a_warning(rows):
    with pytest.warns(UserWarning, match="line 4: .* a row of their names"):
        game = Game.from_record(HEAD + rows)
    assert (ranks(game), game.score) == ("4499", (0, 1))


@pytest.mark.parametrize(
    "heading",
    [
        *("Overtime", "OT", "O.T.", "o/t:", "Over time", "Over-time 1", "OT1", "1st OT"),
        *("First overtime", "Sudden death", "Extra time", "Overtime period", "Period 4 (OT)"),
        *("4th period", "**Overtime**", "Overtime,,"),
    ],
)
def test_overtime_in_its_usual_spellings(heading):
    game = next(g for g in (random_game("amiga", deal) for deal in range(99)) if g.period == 4)
    assert read_quietly(game.record().replace("Period 4", heading)).moves == game.moves


@pytest.mark.parametrize(
    ("text", "warning"),
    [
        (FIRST + "Note: then came a 9 and a King", "line 6: .* taken for a note"),
        (FIRST + "Next: Ace Queen", "line 6: .* taken for a note"),
        (FIRST + "#2 " + SECOND, "line 6: .* taken for a note"),
        ("4 4\n" + FIRST, "line 1: .* taken for a note"),
        (FIRST + "7. A 3 3", "line 6: '7.' was taken for the number"),
        (FIRST + "3-2", "line 6: .* If they are a score"),
        (FIRST + "Final score: 3-2", "line 6: this says 3-2, but the cards make it 0-1"),
        (HEAD + "Ann Bob\n4 4\n9\n8 7", "line 6: this card is alone"),
        (FIRST + "Result: 3 3\nQ", "line 6: this says 3-3"),
        (FIRST + "A 3 (3 Q)", "line 6: '3 Q' was taken for a note"),
        (FIRST + "A33Q", "line 6: .* taken for a note"),
        (FIRST + "A\nQeen\n3", "line 7: 'Qeen' was taken for a note"),
        (FIRST + "A\n?\n3", "line 7: .* taken for a note"),
        (HEAD + "Thanks Ann, Bob\n4 4\n9 9", "line 5: this card is alone"),
        (FIRST + "Eve: 4", "line 6: .* taken for a note"),
        (FIRST + "Love,\nJ", "line 7: this was read as a card"),
        (FIRST.replace("Ann", "Jack") + "Jack", "line 6: 'Jack' was taken for a note"),
    ],
)
def test_a_line_in_doubt_is_warned_of(text, warning):
    with pytest.warns(UserWarning, match=warning):
        Game.from_record(text)


@pytest.mark.parametrize(
    ("text", "cause"),
    [
        (FIRST + "Hand 2: Ace 3 3 Qeen", "line 6: 'Qeen' is not a card"),
        (FIRST + "Then: Ace 3 3 Queen Queen", "line 6: .* write the cards alone"),
        (FIRST + "A 3 ? Q", "line 6: '[?]' is not a card"),
        (FIRST + "Dealer: Ann\nA 3", "line 6: it is for 'Bob' to deal period 1"),
        (HEAD + "Ann,Bob,Ann,Bob\n4,4,9,9", "line 4: give each player one column"),
        (HEAD + "Ann,Bob\n4,4,9,9", "line 5: .* one card for each"),
        (HEAD.replace("amiga", "Canadian 1961"), "line 1: there are no rules"),
        (FIRST + "# so\n" * 10_000, "over 10,000 lines"),
        (FIRST + "\n" * 10_000 + "A", "over 10,000 lines"),
        (FIRST + "# " + "so " * 50_000, "over 50,000 words"),
        (FIRST + "K 3: gaol 5", "line 6: .* not a card"),
        (FIRST + "1 3 3", "line 6: '1' is not a card"),
        (HEAD + "Bob: 4\nAnn: 4", "line 4: 'Ann' is to play"),
        (HEAD + "Ann,Bob\n4,4\n9,\n8,7\n6,", "line 8: 'Bob' is to play"),
        (HEAD + "Ann Bob\n4 4 9", "line 5: .* one card for each"),
        (HEAD + "Pack 2: AC", "line 4: Pack 1 is missing"),
        ("{\\rtf1\\ansi " + WHOLE, "save it as plain text"),
    ],
)
def test_what_cannot_be_read_is_refused(text, cause):
    with pytest.raises(BadRecord, match=cause):
        Game.from_record(text)


@pytest.mark.parametrize("mark", [b"PK\x03\x04", b"\xd0\xcf\x11\xe0\xa1\xb1", b"{\\rtf1"])
def test_a_word_processors_file_is_told_to_be_plain_text(tmp_path, mark):
    (tmp_path / "game").write_bytes(mark + WHOLE.encode())
    with pytest.raises(BadRecord, match="save it as plain text"):
        read_record(tmp_path / "game")


def test_a_flood_of_accents_is_refused_and_a_flood_of_warnings_is_cut_short():
    with pytest.raises(BadRecord, match=r"line 6: .* not a card"):
        Game.from_record(FIRST + "A 3 x" + "\u0301\u0316" * 80_000)
    _, warnings = Game.read(FIRST + "Note: what a 9\n" * 50)
    assert (len(warnings), warnings[-1]) == (10, "41 more lines are in doubt")


# Bob leads, so `4 4 9 9` is a goal for Ann.
ANN_DEALS = HEAD.replace("Dealer: Bob", "Dealer: Ann")
GOAL = ANN_DEALS + "4 4 9 9\n"


@pytest.mark.parametrize(
    "text",
    [
        *(ANN_DEALS + cards for cards in ("4 4 9 9 (goal)", "4 4 [pass] 9 9!", "4 4 9 9 (1-0)")),
        *(ANN_DEALS + cards for cards in ("4❤️ 4♠️ 9❤ 9♦️ 🎉", "4 4 9 9 1-0", "4/4/9/9")),
        ANN_DEALS + "Period 1 (Ann dealt)\nBob 4 9\nAnn - 4 9",
        ANN_DEALS + "Period 1 - after lunch\nBob,4,9\nAnn (dealer): 4 9",
        ANN_DEALS + "Turn,Bob,Ann,Notes\n1,4,4,\n2,9,9,goal",
        ANN_DEALS + 'Turn,Bob,Ann,Notes\n1,4,4,a 4 too\n2,9,9,"oh, a 9"\n3,,,\nTotal,0,1',
        ANN_DEALS + "Period;Turn;Ann;Bob;Score\n1;1;4;4;0-0\n1;2;9;9;1-0",
        ANN_DEALS + "| # | Bob | Ann |\n|---|---|---|\n| 1 | 4 | 4 |\n| 2 | 9 | 9 |",
        ANN_DEALS + ",Bob,Ann\n1,4,4\n2,9,9",
        ANN_DEALS + "Bob, Ann\n1. 4, 4\n2. 9, 9\nLove, Ann",
        *(GOAL + end for end in ("Love, Ann", "What a game!\nAs ever,\nAnn", "Love, Ann and Bob")),
        *(GOAL + end for end in ("10 October", "Oct 10, 2024", "10/10/24", "Date: 10/10", "1-0")),
        *(GOAL + end for end in ("Final score: Bob 0, Ann 1", "Ann won 1-0", "Bob lost 1-0")),
        *(GOAL + end for end in ("Ann 1 - 0 Bob", "1-0 to Ann", "Goal!")),
        *(GOAL.replace("amiga", name) for name in ("1987", "Amiga rules", "amiga (the usual)")),
        *(GOAL.replace(": ", mark) for mark in (" - ", " – ", " = ", ", ")),
        *(GOAL.replace(": Ann\n", f": {who}\n") for who in ("0", "Ann (she cut a King)", "Ann.")),
    ],
)
def test_an_ordinary_record_is_read_without_a_word(text):
    game = read_quietly(text)
    assert (ranks(game), game.score, game.rules.name) == ("4499", (1, 0), "amiga")


@pytest.mark.parametrize(
    "rows", ["4 9 3 5 7\n4 9 K 6 8", "4 9 3 5 7 / 4 9 K 6 8", "4 9 3\n4 9 K", "4 9\n4 9"]
)
def test_a_row_for_each_player_with_no_names_is_warned_of(rows):
    with pytest.warns(UserWarning, match="line 4: the cards were read in the order written"):
        Game.from_record(ANN_DEALS + rows)


@pytest.mark.parametrize("header", ["Dealer: 1", "Dealer: seat 1"])
def test_a_seat_number_beside_a_list_of_names_says_whom_it_means(header):
    with pytest.warns(UserWarning, match="line 3: seats count from 0, so this is 'Bob'"):
        assert Game.from_record(GOAL.replace("Dealer: Ann", header)).first_dealer == 1


@pytest.mark.parametrize(
    "score",
    [
        *("Final score: Ann 0, Bob 1", "Bob 1, Ann 0", "Ann 0-1 Bob", "Bob won 1-0", "2-0"),
        *("Bob beat Ann 1 to 0", "Ann lost to Bob 1-0", "1-0 to Bob", "Score: 2 2\n5 6 7"),
    ],
)
def test_a_score_that_the_cards_do_not_give_is_warned_of(score):
    with pytest.warns(UserWarning, match="line 5: this says .*, but the cards make it"):
        Game.from_record(GOAL + score)


@pytest.mark.parametrize("date", ["10/10", "10.10.", "3/4"])
def test_a_closing_date_is_not_played(date):
    with pytest.warns(UserWarning, match=f"line 5: '{date}' was taken for a note"):
        assert ranks(Game.from_record(GOAL + date)) == "4499"


def test_each_period_may_name_its_dealer_and_end_with_the_score():
    games = (random_game("1961", deal) for deal in range(999))
    game = next(game for game in games if game.period == 3 and min(game.score) > 1)
    text = game.record().replace("Period 2", f"Period 2\nDealer: {1 - game.first_dealer}")
    assert read_quietly(text + "{}-{}".format(*game.score)).moves == game.moves


@pytest.mark.parametrize(
    "play",
    [
        *("4 4 9 9 goal", "4 4 pass 9 9 GOAL!", "4 4 9 9 - goal for Ann, what a start"),
        *("4 4 9 9 goal 1-0", "4 4 9 9 Ann scores", "4 4 9 9 Ann 1, Bob 0"),
        *("4\n4 pass\n9\n9 goal for Ann", "Bob: 4\nAnn: 4 pass\nBob: 9\nAnn: 9 goal for me"),
        *("Bob Ann\n4 4 pass\n9 9 goal", "Bob,Ann\n4,4 pass\n9,9,goal", "4 4 9 9: goal"),
        *(
            "4 4 shot 9 9\nA pass, a steal",
            "4 4 9 9\nA goal for Ann",
            "Turn,Bob,Ann,Winner\n1,4,4,\n2,9,9,Ann",
        ),
    ],
)
def test_words_may_follow_the_cards(play):
    game = read_quietly(ANN_DEALS + play)
    assert (ranks(game), game.score) == ("4499", (1, 0))


@pytest.mark.parametrize(
    ("play", "played"),
    [
        ("4 4 9 9 goal with a 9", "4499"),
        ("4 4 9 9 nice one", "4499"),
        ("4 4 9 9 a goal", "4499A"),
        ("4 4 9 9 2 goals now", "44992"),
        ("4 4 9 9 Kign", "4499"),
        ("4 4 9 9 goal, Bob 1 Ann 0", "4499"),
        *((f"4 4 9 9\n{note}", "4499") for note in ("A pass", "Goal 2, goal 3", "10 minutes")),
    ],
)
def test_words_that_may_hide_a_card_or_own_one_are_warned_of(play, played):
    game, warnings = Game.read(ANN_DEALS + play)
    assert (ranks(game), len(warnings)) == (played, 1)


@pytest.mark.parametrize(
    "result",
    ["Winner: {0}", "Winner,{0},", "{0} won!", "{0} beat {1}", "{1} lost the game", "Loser: {1}"],
)
@pytest.mark.parametrize("place", ["{1}\n{0}", "{0}{1}"])
def test_a_winner_is_checked_against_the_cards(result, place):
    read_quietly(place.format(GOAL, result.format("Ann", "Bob")))
    with pytest.warns(UserWarning, match="says that 'Bob' won, but the cards make it 0-1"):
        Game.from_record(place.format(GOAL, result.format("Bob", "Ann")))


def test_a_tie_is_checked_and_the_cut_is_no_result():
    read_quietly(GOAL + "Bob won the cut\nAnn lost her glasses\nBob wore a tie")
    with pytest.warns(UserWarning, match="line 5: this says it was a tie, but the cards make it"):
        Game.from_record(GOAL + "Result: a draw")


@pytest.mark.parametrize(
    "rows", ["Bob,Ann\n4,4\n9,9\n2,3", "Turn,Bob,Ann\n1,4,4\n2,9,9\n,2,3", "4 4\t9 9\n\n\n2 3"]
)
def test_a_last_row_that_may_be_the_totals_is_warned_of(rows):
    with pytest.warns(UserWarning, match="line 7: .* If they are a score"):
        assert ranks(Game.from_record(ANN_DEALS + rows)) == "449923"


@pytest.mark.parametrize("periods", [3, 4])
@pytest.mark.parametrize("every_period", [False, True])
def test_totals_that_cannot_be_cards_are_the_score(periods, every_period):
    games = (random_game("amiga", deal) for deal in range(999))
    game = next(game for game in games if game.period == periods and min(game.score) > 1)
    lines = [HEAD.replace("Dealer: Bob", f"Dealer: {NAMES[game.first_dealer]}"), "Ann,Bob"]
    for period, rows in sheet(game, (0, 1)).items():
        lines += [f"Period {period}", *map(",".join, rows)]
        if every_period and period < periods:
            lines.append("{},{}".format(*game.rewound(52 * period).score))
    text, (ann, bob) = "\n".join(lines), game.score
    assert read_quietly(f"{text}\n{ann},{bob}").moves == game.moves
    with pytest.warns(UserWarning, match=f"this says {ann + 2}-{bob}"):
        Game.from_record(f"{text}\n{ann + 2},{bob}")


def test_a_fifth_card_is_not_taken_for_the_totals():
    with pytest.raises(BadRecord, match="line 7"):
        Game.from_record(HEAD + "Ann,Bob\n9,9\n9,9\n9,9")


def test_a_score_sheet_may_stand_above_the_headers():
    assert ranks(read_quietly("Turn,Bob,Ann,Notes\n1,4,4,\n2,9,9,goal\n" + ANN_DEALS)) == "4499"
    assert read_quietly("Ann,Bob\n4,4\n9,9\n" + ANN_DEALS).score == (1, 0)
    assert ranks(read_quietly("Ann, Bob\n" + GOAL)) == "4499"
