"""A last hand is played out from a puzzle, a retry and a replay."""

from hockey.engine.cards import rank_name
from hockey.practice.puzzles import puzzles
from hockey.ui.core.inputs import Device, Key
from hockey.ui.screens.practice.puzzles import open_puzzle
from hockey.ui.table.draw.layout import RINK
from tests.ui.playing import finish, press_button, top
from tests.ui.screens.practice.test_practice import press_card, said


def test_a_wrong_first_card_ends_a_puzzle_and_both_lines_can_be_stepped(play):
    driver, puzzle = play(), puzzles()[100]
    open_puzzle(driver.app, puzzle, puzzles())
    press_card(driver, lambda card: card.rank != puzzle.answer)
    verdict, wrong = said(driver), driver.game.moves[-1]
    assert verdict.startswith("Missed")
    assert len(driver.game.moves) == len(puzzle.game().moves) + 1
    press_button(driver, "Show solution")
    shown = driver.app.nav.top
    assert shown.line[0].card.rank == puzzle.answer
    assert {*shown.stage.position.seen(1)} == {*puzzle.game().hands[1]}
    ways = [
        lambda: driver.press("right"),
        lambda: driver.click(RINK.center),
        lambda: driver.app.handle(Key("enter", device=Device.PAD)),
        lambda: press_button(driver, "Next card"),
    ]
    for number, step in enumerate(shown.line):
        ways[number % len(ways)]()
        assert shown.stage.position.trail[-1].card == step.card
        assert shown.news().startswith(shown.stage.prompt.text)
    driver.press("right", "left")
    assert shown.stage.position.trail[-1].card == shown.line[-2].card
    press_button(driver, f"{rank_name(wrong.rank)} first")
    driver.press("enter")
    assert shown.stage.position.trail[-1].card == wrong and "This card costs" in shown.spoken()
    driver.press("escape")
    assert said(driver) == verdict


def test_a_replay_and_a_retry_show_why_in_a_last_hand_alone(play):
    driver = play()
    game = finish(driver)
    driver.press("r", "right", *["page down"] * 25, *["left"] * 8)
    press_button(driver, "Why?")
    line = driver.app.nav.top.line
    assert line[0].view.hand == (then := game.rewound(len(game.moves) - 8)).view(then.turn).hand
    driver.press("escape", "y")
    driver.take_turn(lambda stage: line[0].card)
    said(driver)
    press_button(driver, "Show why")
    assert [p.card.rank for p in driver.app.nav.top.line] == [p.card.rank for p in line]
    driver.press("escape", "escape", "page up")
    assert top(driver) == "Replay" and "Why?" not in driver.buttons
    driver.press("y")
    driver.take_turn()
    said(driver)
    assert "Show why" not in driver.buttons
