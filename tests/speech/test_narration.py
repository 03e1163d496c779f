import pytest

from hockey import Game
from hockey.engine.rules import RULES
from hockey.speech import narration
from hockey.speech.accents import MAX_LETTERS
from hockey.speech.subjects import Subjects
from tests.engine.games import played_out, random_game, stacked

NAMES = {seats: Subjects(("Ann", "Amiga", "Ida", "Rookie")[:seats], 0) for seats in (2, 4)}


def told(finished):
    """What seat 0 hears for each move."""
    game, names = finished.rewound(), NAMES[finished.rules.seats]
    return [
        narration.play(game.view(0), game.apply(move), game.view(0), names)
        for move in finished.moves
    ]


@pytest.mark.parametrize(
    ("rules", "ranks", "words"),
    [
        ("amiga", "T", "You: 10."),
        ("amiga", "K K", "Amiga: King. Amiga takes the pass."),
        ("amiga", "4 4 4", "You: 4. You steal the pass."),
        ("amiga", "J 5 2", "You: 2. You keep the pass."),
        ("amiga", "4 4 9 8", "Amiga: 8. Pass lost."),
        ("amiga", "2 7 7", "You: 7. Goal! You lead, 1 to 0."),
        ("amiga", "2 7 7 J 5 5", "Amiga: 5. Goal! Tied at 1."),
        ("amiga", "A 3 5 7 9 K 3 5 7 4", "Amiga: 4. New hand."),
        ("canadian", "4 4 9", "You: 9. Shoots."),
        ("canadian", "4 4 9 8", "Amiga: 8. Hit the post. Breakaway lost."),
        ("canadian", "4 4 9 5", "Amiga: 5. Save. Breakaway lost."),
        ("canadian", "9 9 9 J 9", "You: 9. Clears the ice."),
        ("1961", "4 4 9 9", "Amiga: 9. Goal! Amiga keeps the breakaway. Amiga leads, 1 to 0."),
        ("partners", "4 4", "Amiga: 4. Goal! Amiga and Rookie lead, 1 to 0."),
        ("partners", "4 3 3", "Ida: 3. Save."),
    ],
)
def test_a_play_is_told_with_all_that_came_of_it(rules, ranks, words):
    assert told(played_out(rules, ranks)[0])[-1] == words


def test_the_table_is_told_as_a_glance_would_tell_it():
    game = Game("amiga", deal=1, dealer=1, packs=[stacked("4 4 7 A 7 A 9 A J K")])
    game.play("4C")
    game.play("4D")
    view = game.view(0)
    assert narration.situation(view, NAMES[2], zip("234X", view.hand, strict=True)) == (
        "Period 1. No score. Hand 1 of 5. Top card: 4. Amiga holds the pass. Your turn. "
        "Keys 2 and 3: 7. Key 4: 9. Key X: Jack, wild."
    )
    assert [narration.card(view, card) for card in view.hand[2:]] == [
        "9.",
        "Jack, steals the pass.",
    ]


def test_a_forced_lead_is_named():
    view = played_out("partners", "4")[0].rewound().view(0)
    key = view.hand.index(view.legal[0])
    assert narration.hand(view, enumerate(view.hand)).endswith(f"Lead the 4 of clubs, key {key}.")


def test_a_check_tells_a_card_only_to_the_seat_that_saw_it():
    game = played_out("partners", "4")[0]
    before, events = [game.view(seat) for seat in range(4)], game.check()
    heard = [narration.play(before[seat], events, game.view(seat), NAMES[4]) for seat in range(4)]
    assert heard[0].startswith("Amiga checks. Amiga holds: ")
    assert heard[1].startswith("Amiga checks. Ida holds: ")
    assert "has seen your" in heard[1] and "has seen" not in heard[0]
    assert heard[2] == heard[3] == "Amiga checks."


@pytest.mark.parametrize("rules", RULES)
def test_a_whole_game_can_be_followed_by_ear(rules):
    for deal in range(3):
        game = random_game(rules, deal)
        lines, (low, high) = told(game), sorted(game.score)
        assert all(lines)
        assert sum("Goal!" in line for line in lines) == low + high
        assert sum("Period 2." in line for line in lines) == 1
        assert "Game over." in lines[-1]
        assert lines[-1].endswith((f"{high} to {low}.", f"Tied at {high}.", "No score."))


def test_the_fullest_table_is_not_too_long_to_be_spoken():
    game = random_game("partners", 1, moves=20)
    view, names = game.view(game.turn), Subjects(["Alexandria Bartholomew"] * 4, None)
    assert len(narration.situation(view, names, enumerate(view.hand))) <= MAX_LETTERS
