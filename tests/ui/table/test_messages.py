"""What the table says, and for how long."""

import random
import re

import pytest

from hockey.engine.cards import rank_name
from hockey.engine.rules import RULES
from hockey.engine.seats import Seat
from hockey.engine.view import outcome
from hockey.game import Game
from hockey.ui.art.cards import card_text
from hockey.ui.art.font import CELL
from hockey.ui.loop import STEP
from hockey.ui.table import prompts
from hockey.ui.table.draw import layout
from hockey.ui.table.draw.table import offers_check
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Stage
from hockey.ui.table.tips import tip, topic_of
from tests.ui.playing import TWO_PEOPLE, recorded, stacked

THEIRS = "4D 9C 5C 6C 7C"


def test_match_to_score_is_said_only_to_one_who_holds_the_match(play):
    driver = play()
    stacked(driver, "JS 9H KS QS TS", THEIRS, plays="JS 9C")
    assert driver.stage.prompt.text == "Your pass! Match the 9 to score."
    stacked(driver, "JS 8H KS QS TS", THEIRS, plays="JS 9C")
    assert driver.stage.prompt.text == "Your pass, but no 9. Play any card."


def test_danger_stays_in_view_through_a_deal(play, monkeypatch):
    driver = play(pace="quick")
    game = stacked(driver, "3S 8H KS QS TS", "TD 9C 5C 6C 7C", "3S 9C 8H 5C KS 6C QS 7C")
    driver.press("3")
    driver.until(lambda: driver.stage.in_danger)
    seen = set()
    while not driver.stage.asking:
        seen.add((driver.stage.prompt.text[:7], driver.stage.dealt < 1))
        driver.frame()
    assert game.view(0).pass_holder == 1
    assert seen == {("DANGER!", False), ("DANGER!", True)}


@pytest.mark.parametrize(("pace", "seconds"), [("quick", 0.2), ("relaxed", 0.4)])
def test_the_last_card_of_a_hand_stays_to_be_read(play, pace, seconds):
    driver = play(pace=pace)
    stacked(driver, "3S 8H KS QS TS", "4D 9C 5C 6C 7C", "3S 9C 8H 5C KS 6C QS 7C")
    driver.press("3")
    driver.until(lambda: len(driver.stage.position.trail) == 10 and not driver.stage.flight)
    frames = 0
    while len(driver.stage.position.trail) == 10:
        frames += 1
        driver.frame()
    assert frames * STEP == pytest.approx(seconds, abs=0.04)


def test_a_goal_is_explained_and_the_tip_is_given_once(play):
    driver = play()
    for tips in (1, 0):
        stacked(driver, "JS 9H KS QS TS", THEIRS, plays="JS 9C")
        driver.press("1")
        notes = [note.text for note in driver.stage.notes]
        assert "GOAL: You held the pass and matched Amiga's 9." in notes
        assert sum(note.startswith("A goal takes two steps") for note in notes) == tips


@pytest.mark.parametrize(("rules", "calls"), [("canadian", 3), ("amiga", 0)])
def test_table_talk_is_shown_and_spoken_where_the_rules_have_it(play, monkeypatch, rules, calls):
    driver, spoken, shown = play(rules=rules, **TWO_PEOPLE), [], []
    monkeypatch.setattr(driver.app.audio, "call", lambda words, _: spoken.append(words))
    stacked(driver, "4S 9H KS QS TS", "4D 8C 5C 6C 7C", plays="4S")
    for key in "125":
        driver.press("enter", key)
        shown += [driver.stage.call] * bool(driver.stage.call)
    assert spoken == shown == ["Breakaway", "Shoots", "Hit the post"][:calls]


def test_the_spoken_table_reads_the_hand_each_play_and_the_score(play, monkeypatch):
    driver, said = play(tips_seen=("goal", "pass", "wild", "steal", "start")), []
    monkeypatch.setattr(driver.app.audio, "narrate", said.append)
    stacked(driver, "JS 9H KS QS TS", THEIRS, plays="JS 9C")
    driver.press("t")
    assert "Key 1: 9." in said[-1]
    driver.press("1")
    driver.settle()
    assert said[-2].startswith("You: 9. Goal!")
    assert "1 to 0" in said[-2]
    assert said[-1].startswith("Amiga: ")


def test_hints_and_the_open_count_mark_the_game(play):
    driver = play()
    driver.settle()
    assert driver.table.source.marks.words == ("chosen deal",)
    driver.press("h", "u", "u")
    assert driver.stage.advised in driver.game.hands[0]
    driver.play_out()
    assert recorded()[0].marks.words == ("chosen deal", "hinted", "open count")


@pytest.mark.parametrize("rules", RULES.values(), ids=RULES)
def test_over_random_games_snapshots_agree_with_the_game_and_every_line_fits(rules):
    dice = random.Random(3)
    for people in (1, rules.seats):
        game = Game(rules, deal=dice.randrange(999))
        seats = [Seat("person", f"{letter}lexandrina the Great") for letter in "ABCD"[:people]]
        names = Names(seats + [Seat("computer", "ruthless")] * (rules.seats - people))
        while not game.over:
            seat = game.turn
            before = Position.of(game.view(seat), game.events)
            stage = Stage(before, names, asking=True)
            room = layout.PROMPT.width - layout.CHECK.width * offers_check(stage)
            assert len(prompts.turn(stage).text) * CELL < room
            events = game.play(dice.choice(game.view(game.turn).legal))
            after = before.after(events[0].card)
            if events[-1].kind not in ("hand", "over"):
                now = Position.of(game.view(seat), game.events)
                assert (after.trail, after.slots, after.box) == (now.trail, now.slots, now.box)
                asked = {"legal": (), "can_check": False}
                assert after.view == now.view._replace(**asked)
            if after.trail[-1].outcome == "goal":
                assert len(prompts.goal(after, names)) * CELL <= layout.PROMPT.width
            if found := tip(topic_of(after.trail[-1], rules) or "start", rules, ()):
                assert len(found[1]) * CELL < layout.FOOTER.width


@pytest.mark.parametrize("rules", ["amiga", "canadian", "1961"])
def test_a_periods_last_card_is_promised_no_pass_and_threatened_with_no_goal(rules):
    names, said = Names([Seat("person", "Ann"), Seat("computer", "amiga")]), set()
    for deal in range(60):
        game = Game(rules, deal=deal)
        while not game.over:
            view = game.view(game.turn)
            if game.turn == 0 and len(view.hand) == 1 and not view.stock:
                text = prompts.turn(Stage(Position.of(view, game.events), names, asking=True)).text
                scores = outcome(view, view.hand[0]) == "goal"
                threatened = view.pass_holder == 1 and view.hand_sizes[1] > 0
                assert ("to score" in text, "DANGER" in text) == (scores, threatened)
                assert scores or threatened or text.startswith("Your last card of the period.")
                said.add(text[:6])
            game.play(view.legal[0])
    assert said >= {"DANGER", "Your l"}


def test_seats_with_one_name_are_told_apart():
    amiga, you = Seat("computer", "amiga"), Seat("person", "Zoë")
    assert Names([you, amiga, amiga, amiga]).labels == ["Zoë", "Amiga 2", "Amiga 3", "Amiga 4"]
    assert Names([you, amiga, amiga, amiga]).tags == ["Zoë", "Ami 2", "Ami 3", "Ami 4"]
    four = Names([you, amiga, amiga, amiga])
    assert [four.side(0, 10), four.side(1, 10), four.fitted(3, 6)] == [
        "Zoë&Amiga",
        "Amiga 2&4",
        "Amig 4",
    ]
    assert Names([amiga, amiga]).labels == ["Amiga 1", "Amiga 2"]


def hot_seat_prompts(*people):
    names, said = Names([Seat("person", name) for name in people]), set()
    for deal in range(5):
        game = Game("amiga", deal=deal)
        while not game.over:
            view = game.view(game.turn)
            before = Position.of(view, game.events)
            said |= {prompts.turn(Stage(before, names, asking=a)).text for a in (True, False)}
            card = max(view.legal, key=lambda card: outcome(view, card) == "goal")
            if outcome(view, card) == "goal":
                said.add(prompts.goal(before.after(card), names))
            said |= {prompts.miss(before.after(card), names)}
            game.play(card)
    return said


@pytest.mark.parametrize("name", ["You", "YOU"])
def test_a_person_called_you_is_spoken_to_beside_another_person(name):
    said = hot_seat_prompts(name, "Ann")
    assert said >= {
        "Your lead. Play any card.",
        "Ann, your lead. Play any card.",
        "You miss, and the pass is lost.",
        "Ann misses, and the pass is lost.",
        "DANGER! If your card is matched, it's a goal.",
    }
    assert not [text for text in said if re.search(r"(?i)\byou(,|'s| matches| misses)", text)]


def test_a_name_with_braces_stays_text():
    said = hot_seat_prompts("{word}", "{0")
    assert said >= {"{word} misses, and the pass is lost.", "{0's turn."}


def test_a_card_that_turns_up_because_its_holder_checked_is_explained(play):
    driver = play(deal=3, rules="partners")
    notes = set()
    driver.after_frame = lambda: notes.update(note.text[:-4] for note in driver.stage.notes)
    while not driver.stage.position.view.shown:
        driver.take_turn()
    assert any(note.startswith("Amiga checked, and so had to show you the") for note in notes)


@pytest.mark.parametrize("pause", ["deal", "reply"])
def test_a_hint_asked_for_in_a_pause_comes_with_the_turn_and_only_once(play, pause):
    driver = play(pace="quick")
    game = stacked(driver, "JS 8H KS QS TS", THEIRS, plays="JS" if pause == "reply" else "")
    driver.press("h")
    assert (driver.stage.asking, driver.table.source.marks.hinted) == (False, False)
    driver.settle()
    driver.frame()
    assert driver.stage.advised in game.hands[0]
    assert driver.table.source.marks.hinted
    driver.take_turn()
    driver.settle()
    driver.wait(0.1)
    assert driver.stage.advised is None


def test_the_legend_explains_last_as_a_hand_ends(play):
    driver = play()
    stacked(driver, "3S 8H KS QS TS", THEIRS, "3S 9C 8H 5C KS 6C")
    assert "LAST" not in driver.table.legend
    stacked(driver, "3S 8H KS QS TS", THEIRS, "3S 9C 8H 5C KS 6C QS 7C")
    assert driver.table.legend.startswith("LAST marks this hand's last card.")


def test_partners_seats_three_different_computers_by_their_names(play):
    assert play(rules="partners").stage.names.labels[1:] == ["Amiga", "Turbo", "Purl"]


def test_the_card_that_a_check_gave_away_is_told_until_it_is_played(play):
    driver = play(deal=3, rules="partners")
    driver.take_turn()
    driver.settle()
    driver.press("c")
    driver.settle()
    card = driver.game.moves[-1].shown
    assert driver.stage.position.view.exposed == (card,)
    assert driver.stage.notes[-1].text.endswith(f"Purl has seen your {card_text(card)}.")
    assert f"Purl has seen your {rank_name(card.rank)}." in driver.table.spoken()
    driver.take_turn(lambda stage: card)
    driver.settle()
    assert "has seen" not in driver.table.spoken()
