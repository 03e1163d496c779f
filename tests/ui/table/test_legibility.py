import pygame

from hockey.personality import Mood
from hockey.speech.commentator import Commentator, Remark
from hockey.ui.art.cards import card_text
from hockey.ui.art.faces import face
from hockey.ui.art.font import CELL, write
from hockey.ui.core.palette import BLACK, RED, WHITE
from hockey.ui.table.draw import layout
from hockey.ui.table.opponent import CAPTION_SECONDS
from hockey.ui.widgets.charts import spread


def shows(canvas, picture, at):
    """Whether laying the picture there would change nothing."""
    copy = canvas.copy()
    copy.blit(picture, at)
    return copy.get_buffer().raw == canvas.get_buffer().raw


def test_quick_goals_stand_side_by_side_and_inside_the_graph():
    graph = pygame.Rect(40, 0, 400, 9)
    assert spread([100, 103, 105, 200, 436, 439], graph) == [100, 108, 116, 200, 431, 439]


def test_four_open_hands_show_every_card_with_its_suit(play):
    driver = play(rules="partners", seats=("rookie",) * 4)
    driver.until(lambda: driver.stage.dealt == 1 and driver.stage.cut is None)
    driver.frame()
    canvas = driver.loop.window.canvas
    for row, hand in enumerate(driver.stage.position.open_hands):
        assert len(hand) >= 12
        for card in hand:
            word = pygame.Surface((len(card_text(card)) * CELL, CELL))
            word.fill(WHITE)
            write(word, card_text(card), (0, 0), RED if card.suit in "DH" else BLACK)
            slots = (layout.listed_slot(row, slot).move(1, 1) for slot in range(13))
            assert any(shows(canvas, word, word.get_rect(midtop=slot.midtop)) for slot in slots)


def test_a_face_keeps_the_mood_of_its_words_while_they_show(play, monkeypatch):
    monkeypatch.setattr(Commentator, "greeting", lambda *_: Remark("What fun!", Mood.GLEEFUL))
    driver = play()
    driver.settle()
    looks = driver.table.opponent.personality.face
    driver.wait(CAPTION_SECONDS - 2)
    assert shows(driver.loop.window.canvas, face(looks, Mood.GLEEFUL), layout.FACE)
    driver.wait(3)
    assert shows(driver.loop.window.canvas, face(looks, Mood.CALM), layout.FACE)
