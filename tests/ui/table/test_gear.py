import random
import re

import pytest

from hockey.engine.boxscore import box_score
from hockey.engine.cards import Card
from hockey.engine.events import EventKind
from hockey.engine.gear import Does, Gear
from hockey.engine.outlook import replies
from hockey.engine.seats import Seat, SeatKind
from hockey.engine.view import outcome
from hockey.game import Game
from hockey.players import PLAYERS
from hockey.speech import gear_words, narration
from hockey.speech.commentator import Commentator
from hockey.speech.heard_taunts import Heard
from hockey.speech.moment_finder import MomentFinder
from hockey.speech.rivalry import Rivalry
from hockey.speech.taunts import has, script_for
from hockey.trip.hosts import HOSTS
from hockey.trip.pieces import PIECES
from hockey.trip.trip import RULES
from hockey.ui.art.cards import card_text
from hockey.ui.table import gear_prompts, prompts
from hockey.ui.table.draw import gear
from hockey.ui.table.forced_plays import forced_card
from hockey.ui.table.names import Names
from hockey.ui.table.position import Position
from hockey.ui.table.stage import Stage
from tests.ui.playing import geared, picture

SEATS = (Seat(SeatKind.PERSON, "Ann"), Seat(SeatKind.COMPUTER, "ruthless"))
NAMES = Names(SEATS)
HANDS = "7C 5H 9D KS JH", "3S 8C 5D QH 9H"
DEEDS = {"score": "goal", "steal": "steal", "keep": "pass", "win": "pass"}


def moves(seed):
    """A random game with random bags: the game, and the card about to be played in it."""
    chance, pieces = random.Random(seed), [*PIECES.values()]
    rule = chance.choice([rule for host in HOSTS for rule in host.rules])
    rules = RULES.with_gear(chance.sample(pieces, 4), [rule, *chance.sample(pieces, seed % 3)])
    game = Game(rules, deal=seed + 1, seats=SEATS)
    while not game.over:
        view = game.view(game.turn)
        useful = [card for card in view.legal if outcome(view, card) in ("goal", "pass", "save")]
        yield game, chance.choice(useful or view.legal)


def test_the_prompt_the_marks_the_warning_and_the_trail_are_true():
    met = set()
    for seed in range(60):
        foreseen = ()
        for game, card in moves(seed):
            before = Position.of(game.view(0), game.events)
            view, stage = before.view, Stage(before, NAMES, asking=game.turn == 0)
            prompt, marks = prompts.turn(stage).text, gear.marks(stage, card)
            assert len(prompt) <= 64
            if stage.asking:
                foreseen = replies(view, card).goals
                said = prompts.defence(view) if stage.in_danger else prompt
                if claim := re.search(r"Your ([^.!]*) would (\w+)", said):
                    kind = DEEDS[claim[2]]
                    true = {card_text(c) for c in view.legal if outcome(view, c) == kind}
                    assert set(re.findall(r"\w+[♣♦♥♠]", claim[1])) == true
                if "Play any" in said or "no card" in said or "nothing steals" in said:
                    assert {outcome(view, c) for c in view.legal} <= {None, "lost", "save"}
            events = game.play(card)
            goals = game.score[view.turn] - view.score[view.turn]
            after = before.after(card)
            assert after.box.shots == box_score(game.events).shots
            if stage.asking:
                assert ("GOAL" in marks[0]) == bool(goals)
                assert goals < 2 or marks[0] == f"{goals} GOALS"
            else:
                assert not goals or card in foreseen
                assert not (goals and view.pass_holder == 1) or "DANGER" in prompt
                assert card not in foreseen or goals
            if goals:
                why, held = prompts.goal(after, NAMES), view.pass_holder == view.turn
                assert ("held the pass" in why) == held and len(why) <= 64
                assert after.trail[-1].goals == goals
                assert events[0].acts or (held and card.rank == view.top.rank and goals == 1)
            if events[0].acts:
                note = gear_prompts.acted(after, NAMES)
                spoken = narration.play(view, events, game.view(0), NAMES.subjects)
                assert len(note) <= 80
                for act in events[0].acts:
                    assert act.gear.name in note and act.gear.name in spoken
                    assert act in after.acting
                    met.add(act.effect.does)
    assert met == set(Does) - {Does.SEE, Does.FREE_PASS}


def test_the_host_keeps_the_score_and_speaks_only_of_gear_that_is_there():
    spoke = 0
    for seed in range(24):
        finder = MomentFinder(1)
        host = Commentator(PLAYERS[HOSTS[seed % 8].name], 1, SEATS, Heard(), seed)
        for game, card in moves(seed):
            before = game.view(1)
            events = game.play(card)
            moments, remark = finder.follow(before, events), host.remark(before, events)
            assert finder.score == game.score[::-1]
            if any(moment.endswith("wild_goal") for moment in moments):
                assert before.pass_holder == before.turn
            named = {name for name in PIECES if remark and name in remark.text}
            assert named <= {piece.name for bag in game.rules.gear for piece in bag}
            spoke += bool(named)
        shots = [e for e in game.events if e.kind in (EventKind.GOAL, "lost", "save")]
        assert sum(box_score(game.events).shots) == len(shots)
    assert spoke >= 24


@pytest.mark.parametrize("host", PLAYERS)
def test_a_host_greets_your_gear(host):
    script = script_for(PLAYERS[host])
    assert all(taunt.needs & {*map(has, PIECES)} for taunt in script["your_piece"])
    for name, piece in PIECES.items():
        own = [taunt.template for taunt in script["your_piece"] if has(name) in taunt.needs]
        text = Commentator(PLAYERS[host], 1, SEATS, Heard()).greeting(Rivalry(), [piece]).text
        assert text in own if own else name in text


def test_a_piece_is_read_by_pointer_and_by_keys(play):
    driver = geared(play(), ["Scout"], ["Knit One"], *HANDS)
    plain = picture(driver)
    driver.point((20, 58))
    pointed = picture(driver)
    driver.point((320, 5 + 120))
    assert picture(driver) != pointed != plain
    driver.press("down", "down")
    piece, _ = driver.table.layout().controls[driver.table.focus]
    assert piece.said_in_focus.startswith("House rule: Knit One. For both of you")
    assert "You play with Scout" in driver.table.spoken()
    assert "3 of spades, 5 of diamonds and 8 of clubs" in driver.table.spoken()


def test_the_coach_stays_out_of_a_whole_game(play):
    driver = geared(play(tutor=True), ["Face-off", "Rebound", "Blocker"], ["No Goalies"])
    driver.press("h")
    assert driver.stage.advised is None and not driver.table.source.marks.hinted
    driver.play_out()
    assert driver.game.over


def test_two_cards_of_one_rank_are_a_choice(play):
    view = geared(play(), ["Red Light"], [], *HANDS).stage.position.view
    pair = Card.parse("5H"), Card.parse("5S")
    assert forced_card(view._replace(hand=pair, legal=pair), watched=False) is None


def test_a_save_by_gear_is_explained_and_the_piece_is_then_used(play):
    hands = "7C 5H 9D KS JH", "7S 5C 4D QH 3H"
    driver = geared(play(), ["Goalie Mask"], ["Red Wool"], *hands, "7C 7S 5H 5C")
    why = prompts.miss(driver.stage.position, NAMES)
    assert why == "Goalie Mask stops the goal, and the pass is lost."
    driver.press("down")
    piece, _ = driver.table.layout().controls[driver.table.focus]
    assert piece.said_in_focus.startswith("Your Goalie Mask (used).")


def test_the_key_of_a_rank_that_is_held_twice_chooses_between_the_suits(play):
    driver = geared(play(keys_by_rank=True), ["Red Light"], [], "7C 7H 9D KS JH", HANDS[1])
    driver.press("7", "7")
    assert not driver.game.moves
    driver.press("enter")
    assert driver.game.moves[0] == Card.parse("7H")


@pytest.mark.parametrize(
    ("text", "said"),
    [
        ("Your 7s are wild too.", "My 7s are wild too."),
        ("For you, 3s match. But they see your 2s.", "For me, 3s match. But you see my 2s."),
        ("It is wild for you while you are behind.", "It is wild for me while I am behind."),
        ("You see their hand. A loose pass is yours.", "I see your hand. A loose pass is mine."),
        ("Match with an Ace, and you score.", "I match with an Ace, and I score."),
        ("Your Aces match their own suit.", "My Aces match their own suit."),
        ("When they lead, a 3 steals.", "For me, when you lead, a 3 steals."),
    ],
)
def test_a_host_tells_of_its_piece_in_its_own_words(text, said):
    assert gear_words.boast(Gear("Any", text, ())) == f'"{said}"'


def test_the_same_piece_on_both_sides_is_told_apart(play):
    hands, host = ("4C 5H 9D KS JH", "7S 8C 5D QH 9H"), ["Knit One", "Lucky Socks"]
    driver = geared(play(), ["Lucky Socks"], host, *hands, "4C 7S")
    stage, socks = driver.stage, PIECES["Lucky Socks"]
    assert "Amiga's Lucky Socks makes it wild" in gear_prompts.acted(stage.position, stage.names)
    assert gear.described(stage, socks, 0) == ("Your Lucky Socks", socks.text)
    assert gear.described(stage, socks, 1) == ("Amiga's Lucky Socks", gear_words.boast(socks))


def test_a_house_rule_that_a_release_has_dropped_is_still_the_house_rule():
    rule = Gear("Old Rule", "For both of you, nothing changes.", ())
    told = gear_words.described(RULES.with_gear([], [rule]), rule, 1, NAMES.subjects)
    assert told == ("House rule: Old Rule", rule.text)


def test_a_card_that_a_seen_card_scores_on_is_beaten_whatever_the_footer_was_saying(play):
    hands = "4C 5H 9D KS JH", "4S 8C 5D QH 9H"
    driver = geared(play(), ["Scout"], ["Red Wool"], *hands, "4C 4S")
    five = Card.parse("5H")
    assert gear.marks(driver.stage, five)[1] == "BEATEN"
    assert "Beaten by their 5 of diamonds" in narration.card(driver.stage.position.view, five)
    driver.point(driver.spot(five))
    assert driver.table.legend == "Amiga holds the 5♦, which would score on your 5♥."
    plain = picture(driver)
    driver.stage.note("Scout lets you peek.")
    driver.app.changed = True
    assert picture(driver) == plain


def test_the_last_unseen_card_is_one_card(play, monkeypatch):
    driver, written = geared(play(), ["Scout"], []), []
    monkeypatch.setattr(gear, "unseen", lambda view: [Card.parse("5H")])
    monkeypatch.setattr(gear, "write", lambda canvas, text, *rest: written.append(text))
    driver.app.changed = True
    picture(driver)
    assert "1 card" in written
