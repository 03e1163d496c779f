import pygame
import pytest

from hockey.ui.art.font import MISSING, drawable
from hockey.ui.core import palette
from hockey.ui.core.output import TextureOutput
from hockey.ui.core.placement import fitted, placed
from hockey.ui.loop import MOST_STEPS
from hockey.ui.table.draw import layout
from tests.ui.playing import finish, picture, stacked
from tools.driving import in_window
from tools.shake.shaker import shake

SIZES = [(640, 480), (1366, 768), (3840, 2160), (1001, 1333), (333, 257)]


@pytest.mark.parametrize("size", [*SIZES, (1280, 1000), (1920, 1080)])
def test_the_picture_is_centred_large_and_about_4_to_3(size):
    area = fitted(size)
    assert pygame.Rect((0, 0), size).contains(area)
    assert abs(area.centerx - size[0] / 2) <= 1 and abs(area.centery - size[1] / 2) <= 1
    assert 1.22 <= area.width / area.height <= 1.45
    assert max(area.width / size[0], area.height / size[1]) > 0.9


def test_whole_factors_are_used_where_they_nearly_fill_the_window():
    assert fitted((1920, 1080)).size == (2 * 640, 5 * 200)
    assert fitted((3840, 2160)).size == (4 * 640, 10 * 200)


@pytest.mark.parametrize(
    ("remembered", "place"),
    [
        pytest.param((0, 0, 0, 0), (320, 54, 1280, 960), id="the first launch, at 125%"),
        pytest.param((100, 30, 800, 600), (100, 30, 800, 600), id="where it was"),
        pytest.param((-900, 90, 800, 600), (-900, 90, 800, 600), id="on the second screen"),
        pytest.param((2500, 90, 800, 600), (560, 234, 800, 600), id="on a screen that is gone"),
        pytest.param((1500, -200, 800, 600), (1120, 48, 800, 600), id="over the corner"),
        pytest.param((0, 0, 3840, 2160), (0, 48, 1920, 972), id="from a larger screen"),
    ],
)
def test_the_window_opens_where_it_was_and_never_off_screen(remembered, place):
    screens = [pygame.Rect(0, 0, 1920, 1020), pygame.Rect(-1280, 0, 1280, 1024)]
    assert placed(pygame.Rect(remembered), screens) == place


def test_the_output_for_a_retina_screen_shows_the_same_sharp_picture(play, monkeypatch):
    # Direct3D would be chosen on Windows, even for the dummy driver's window.
    monkeypatch.setenv("SDL_RENDER_DRIVER", "software")
    driver = play(size=(1400, 1000))
    driver.settle()
    output = TextureOutput((1400, 1000))
    output.show(driver.loop.window.canvas, afresh=True)
    shown = output.renderer.to_surface(), pygame.display.get_surface()
    output.window.destroy()
    assert len({pygame.image.tobytes(picture, "RGB") for picture in shown}) == 1


@pytest.mark.parametrize("size", SIZES)
def test_after_a_resize_mid_deal_a_click_lands_on_the_card_under_the_pointer(play, size):
    driver = play(pace="quick")
    game = stacked(driver, "3S 8H KS QS TS", "4D 9C 5C 6C 7C")
    driver.wait(0.1)
    driver.resize(size)
    driver.press("space")
    corner = layout.hand_slot(3, 5).inflate(-8, -4).topleft
    assert pygame.display.get_surface().get_at(in_window(corner))[:3] == palette.WHITE
    driver.click(corner)
    assert [str(card) for card in game.moves] == ["QS"]


def test_a_click_in_the_letterbox_plays_nothing(play):
    driver = play(size=(900, 300))
    game = stacked(driver, "3S 8H KS QS TS", "4D 9C 5C 6C 7C")
    for x in (-260, -40, 700):
        driver.click((x, layout.HAND.centery))
    assert game.moves == []


def test_showing_only_what_changed_gives_the_same_window_as_showing_all(play):
    driver = play(size=(777, 555), pace="quick")
    for _ in range(3):
        driver.take_turn()
    patched = pygame.display.get_surface().get_buffer().raw
    driver.loop.window.forget()
    driver.loop.window.show()
    assert pygame.display.get_surface().get_buffer().raw == patched


def test_nothing_is_drawn_while_nothing_changes(play, monkeypatch):
    driver, shown = play(), []
    driver.settle()
    assert driver.app.session.autosave.written(10)  # What it stores may change the names.
    driver.wait(7)
    monkeypatch.setattr(driver.loop.window, "show", lambda: shown.append(driver.now))
    driver.wait(5.5)
    assert len(shown) == 2  # The Amiga shuts its eyes, and opens them.


def test_a_freeze_is_not_caught_up(play, monkeypatch):
    driver, steps = play(), []
    monkeypatch.setattr(driver.app, "update", steps.append)
    driver.frame(10)
    driver.frame()
    assert len(steps) == MOST_STEPS + 1


def test_every_screen_keeps_to_the_sixteen_colours(play):
    driver = play()
    driver.settle()
    pictures = [picture(driver)]
    finish(driver)
    for key in ["space", "f1", "k", "a", "n", "s", *["right"] * 4, "r", "space", "enter", "q"]:
        driver.press(key)
        pictures.append(picture(driver))
    canvas = driver.loop.window.canvas
    used = {
        canvas.unmap_rgb(pixel)[:3] for raw in pictures for pixel in {*memoryview(raw).cast("I")}
    }
    assert used == {*palette.LETTERS.values()}
    assert len(used) == 16


def test_the_font_has_western_european_letters_and_spells_out_the_rest():
    letters = "ÀÁÂÃÄÅÆÇÈÉÊËÌÍÎÏÐÑÒÓÔÕÖØÙÚÛÜÝÞßàáâãäåæçèéêëìíîïðñòóôõöøùúûüýþÿŒœŠšŽžŸ"
    assert drawable(letters) == letters
    assert drawable("Zoe\u0308 Иван\x00\ud800") == f"Zoë Ivan{MISSING}{MISSING}"


def test_random_input_brings_no_crash_no_illegal_play_and_no_dead_end(play, monkeypatch):
    monkeypatch.setenv("SDL_AUDIODRIVER", "none")
    driver = play(deal=1)
    finish(driver)
    assert len(shake(driver, seed=1, events=1250)) >= 10
