from itertools import product

import pygame
import pytest

from hockey.engine.rules import RULES
from hockey.personality import ORIGINAL_RINK
from hockey.players import PLAYERS
from hockey.speech.rivalry import Occasion
from hockey.ui.art.font import CELL
from hockey.ui.art.sprites import has_sprite, sprite
from hockey.ui.core.palette import FROST, HEIGHT, LETTERS, WHITE, WIDTH
from hockey.ui.table.animations import Animations
from hockey.ui.table.draw import boards, layout
from hockey.ui.table.draw.table import draw_table, powers
from tests.ui.gallery.rinks import staged, under_attack

HOMES = [entry.rink for entry in PLAYERS.values() if entry.rink != ORIGINAL_RINK]


def colours(picture):
    spots = product(*map(range, picture.get_size()))
    return {picture.get_at(at)[:3] for at in spots} & {*LETTERS.values()}


def test_each_computer_has_a_rink_of_its_own_and_the_amiga_the_original():
    assert len({entry.rink.pictures for entry in PLAYERS.values()}) == len(PLAYERS)
    assert PLAYERS["amiga"].rink == ORIGINAL_RINK


@pytest.mark.parametrize("rink", HOMES, ids=lambda rink: rink.pictures)
def test_a_rink_has_its_pictures_and_nothing_dark_on_its_ice(rink):
    assert all(has_sprite(f"{rink.pictures} {part}") for part in ("fan", "bench"))
    assert colours(sprite(f"{rink.pictures} ice")) == {WHITE}
    assert colours(sprite(f"{rink.pictures} crest")) == {WHITE, FROST}
    for rules in RULES.values():
        assert len(f"{rink.title} · {rules.title}") * CELL <= layout.BUBBLE.width


def test_the_end_in_danger_and_the_keys_are_the_same_in_every_rink(play):
    stage, seen = under_attack(play, "amiga").stage, set()
    assert stage.in_danger
    keys = pygame.Rect(layout.BENCH.bottomleft, (layout.BENCH.width, CELL))
    for stage.rink, stage.occasion in product([ORIGINAL_RINK, *HOMES], Occasion):
        draw_table(canvas := pygame.Surface((WIDTH, HEIGHT)), stage)
        areas = layout.END_ZONE.inflate(-32, -12), keys
        seen.add(tuple(pygame.image.tobytes(canvas.subsurface(each), "RGB") for each in areas))
    assert len(seen) == 1


@pytest.mark.parametrize(
    ("occasion", "fanfares"),
    [(Occasion.FIXTURE, []), (Occasion.PLAYOFF, ["play_off"]), (Occasion.CUP_FINAL, ["cup_final"])],
)
def test_a_play_off_opens_with_its_fanfare(play, monkeypatch, occasion, fanfares):
    driver, heard = play(), []
    monkeypatch.setattr(driver.app.audio, "play", heard.append)
    staged(driver, occasion).settle()
    assert [sound for sound in heard if sound in ("play_off", "cup_final")] == fanfares


def test_the_powers_of_cards_do_not_read_as_a_score():
    assert powers(RULES["partners"]) == "Any 2 scores. A 3 or Jack never does."


@pytest.mark.parametrize("occasion", [Occasion.PLAYOFF, Occasion.CUP_FINAL])
def test_the_end_of_a_play_off_game_is_not_called_the_final(play, monkeypatch, occasion):
    driver, written = staged(play(), occasion), []
    monkeypatch.setattr(boards, "write", lambda canvas, text, *_: written.append(text))
    boards.draw_scoreboard(pygame.Surface((WIDTH, HEIGHT)), driver.stage, final=True)
    next(Animations(driver.app, driver.stage).horn())
    assert written[-1] == driver.stage.banner[0] == "GAME OVER"
