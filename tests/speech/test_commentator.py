import random
from functools import cache
from itertools import cycle
from statistics import mean

import pytest

from hockey.engine.cards import PACK
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat, SeatKind
from hockey.players import PLAYERS
from hockey.speech.commentator import Commentator
from hockey.speech.heard_taunts import Heard
from hockey.speech.rivalry import Occasion, Rivalry
from hockey.speech.taunts import MAX_LETTERS, script_for
from tests.engine.games import random_game

AMIGA = PLAYERS["amiga"]
RIVALS = Rivalry(wins=2, losses=6, streak=-1, last_score=(1, 2))
game_for = cache(random_game)


def seats(count, name="Ida", kind=SeatKind.PERSON):
    return [Seat(kind, name)] + [Seat(SeatKind.COMPUTER, "amiga")] * (count - 1)


def talk(finished, memory, computer="amiga", disguise=lambda view: view, moves=0, **person):
    """The greeting, and then a line or None for each move after the first `moves`."""
    game = finished.rewound(moves)
    speaker = Commentator(PLAYERS[computer], 1, seats(game.rules.seats, **person), memory, seed=1)
    lines = [speaker.greeting(RIVALS)]
    for move in finished.moves[moves:]:
        lines.append(speaker.remark(disguise(game.view(1)), game.apply(move)))
    memory.flush()
    return lines


@pytest.mark.parametrize(
    ("rules", "computer"), [*zip(cycle(RULES), PLAYERS), ("partners", "amiga")]
)
def test_a_game_has_about_15_lines_with_a_first_and_a_last_word(rules, computer):
    memory, counts = Heard(), []
    for deal in range(6):
        lines = talk(game_for(rules, deal), memory, computer)
        texts = [line.text for line in lines if line]
        assert lines[0] and lines[-1]
        assert len(set(texts)) == len(texts)
        assert all(len(text) <= MAX_LETTERS and "{" not in text for text in texts)
        counts.append(len(texts))
    assert 12 <= mean(counts) <= 18


@pytest.mark.parametrize("rules", RULES)
def test_no_line_and_no_mood_depends_on_a_hidden_card(rules, tmp_path):
    rng = random.Random(1)

    def other_cards(view):
        hand = tuple(rng.sample(PACK, len(view.hand)))
        return view._replace(hand=hand, legal=hand, shown=((2, rng.choice(PACK)),))

    for deal in range(4):
        game = game_for(rules, deal)
        true = talk(game, Heard(tmp_path / "true"))
        assert talk(game, Heard(tmp_path / "other"), disguise=other_cards) == true


def test_the_least_recently_used_line_comes_first_from_one_launch_to_the_next():
    count, greetings = len(script_for(AMIGA)["my_last_game"]), []
    for launch in range(2 * count):
        memory = Heard()
        greetings.append(Commentator(AMIGA, 1, seats(2), memory, launch).greeting(RIVALS))
        memory.flush()
    assert len(set(greetings[:count])) == count
    assert greetings[count:] == greetings[:count]


def test_the_same_game_twice_gets_other_lines():
    first, second = (set(talk(game_for("amiga", 1), Heard())) for _ in range(2))
    assert first & second == {None}


@pytest.mark.parametrize("rules", RULES)
def test_a_game_can_be_taken_up_at_any_card(rules):
    game = game_for(rules, 0)
    for moves in range(1, len(game.moves), 17):
        assert talk(game, Heard(), moves=moves)[-1]


@pytest.mark.parametrize(
    ("name", "said"),
    [("Zoë", True), ("You", False), ("{card}", False), ("\1Bob", False), ("Wilhelminetta", False)],
)
def test_a_name_is_said_only_if_it_is_one_short_word(name, said):
    memory, speakers = Heard(), range(len(script_for(AMIGA)["my_last_game"]))
    lines = [Commentator(AMIGA, 1, seats(2, name), memory).greeting(RIVALS) for _ in speakers]
    memory.flush()
    assert any(line.text == f"{name}! My favourite runner-up." for line in lines) == said


def test_another_computer_is_not_taken_for_a_person():
    script = script_for(AMIGA)
    personal = {taunt.template for taunt in script["my_record"] + script["my_last_game"]}
    personal |= {
        each.template for group in script.values() for each in group if "human" in each.needs
    }
    memory = Heard()
    for deal in range(8):
        lines = talk(game_for("amiga", deal), memory, kind=SeatKind.COMPUTER)
        assert not personal & {line.text for line in lines if line}


def templates(moment):
    return {taunt.template for taunt in script_for(AMIGA)[moment]}


@pytest.mark.parametrize(
    ("occasion", "series", "wins_needed", "moment"),
    [
        (Occasion.FIRST_PLACE, (0, 0), 0, "first_place"),
        (Occasion.MUST_WIN, (0, 0), 0, "must_win"),
        (Occasion.PLAYOFF, (0, 0), 2, "playoff"),
        (Occasion.CUP_FINAL, (0, 0), 1, "cup_final"),
        (Occasion.CUP_FINAL, (1, 1), 3, "cup_final"),
        (Occasion.CUP_FINAL, (2, 2), 3, "decider"),
        (Occasion.PLAYOFF, (0, 1), 2, "your_elimination"),
        (Occasion.PLAYOFF, (1, 0), 2, "my_elimination"),
        (Occasion.EXHIBITION, (1, 2), 4, "my_series_lead"),
        (Occasion.EXHIBITION, (1, 0), 3, "your_series_lead"),
    ],
)
def test_the_greeting_knows_what_is_at_stake(occasion, series, wins_needed, moment):
    rivalry = RIVALS._replace(occasion=occasion, series=series, wins_needed=wins_needed)
    assert Commentator(AMIGA, 1, seats(2), Heard()).greeting(rivalry).text in templates(moment)
    assert "my_last_meeting" in rivalry.asides()


@pytest.mark.parametrize("winner", [0, 1])
@pytest.mark.parametrize(
    ("occasion", "prize"), [(Occasion.CUP_FINAL, "cup"), (Occasion.PLAYOFF, "series")]
)
@pytest.mark.parametrize("wins_needed", [2, 3])
def test_the_last_word_is_of_the_prize_only_once_it_is_won(winner, occasion, prize, wins_needed):
    finished = next(g for deal in range(9) if (g := game_for("amiga", deal)).winner == winner)
    game = finished.rewound(len(finished.moves) - 1)
    speaker = Commentator(AMIGA, 1, seats(2), Heard())
    speaker.greeting(RIVALS._replace(occasion=occasion, series=(1, 1), wins_needed=wins_needed))
    line = speaker.remark(game.view(1), game.apply(finished.moves[-1]))
    assert (line.text in templates(f"{('your', 'my')[winner]}_{prize}")) == (wins_needed == 2)
