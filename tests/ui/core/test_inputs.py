import pygame
import pytest
from pygame.event import Event

from hockey.ui.core import clipboard
from hockey.ui.core.inputs import Dropped, InputReader, Key, Pasted
from hockey.ui.parts import TextField


def chord(letter, mod):
    return {"key": ord(letter), "scancode": 0, "mod": mod, "unicode": ""}


def test_a_slow_double_click_is_one_click_but_steady_clicking_is_not():
    reader = InputReader(lambda point: point)
    down = [Event(pygame.MOUSEBUTTONDOWN, pos=(5, 5), button=1)]
    times = [1, 1.45, 3, 3.3, 3.6, 3.9, 6, 6.15, 6.3, 6.45, 6.6]
    assert [now for now in times if not next(reader.read(down, now)).again] == [1, 3, 3.6, 6]


def test_a_dropped_file_is_an_input(tmp_path):
    drop = Event(pygame.DROPFILE, file=str(tmp_path / "Zoë.txt"))
    assert [*InputReader(None).read([drop], 0)] == [Dropped(tmp_path / "Zoë.txt")]


@pytest.mark.parametrize("letter", "qw")
def test_cmd_q_and_cmd_w_close_the_window_and_keep_the_game(play, letter):
    driver = play()
    driver.take_turn()
    driver.settle()
    moves = driver.game.moves
    driver.post(pygame.KEYDOWN, **chord(letter, pygame.KMOD_LGUI))
    driver.frame()
    driver.frame()
    assert not driver.app.running
    assert play(deal=None).game.moves == moves != []


@pytest.mark.parametrize(
    ("mod", "inputs"),
    [
        (pygame.KMOD_LGUI, [Pasted("Zoë 李"), Key("copy")]),
        (pygame.KMOD_RCTRL, [Pasted("Zoë 李"), Key("copy")]),
        pytest.param(pygame.KMOD_LCTRL | pygame.KMOD_RALT, [], id="AltGr on Windows"),
    ],
)
def test_the_keys_for_paste_and_copy(play, mod, inputs):
    play()
    assert clipboard.copy("Zoë 李")
    presses = [Event(pygame.KEYDOWN, chord(letter, mod)) for letter in "vc"]
    assert [*InputReader(None).read(presses, 0)] == inputs


@pytest.mark.parametrize(
    ("allows", "clip", "text"),
    [
        (str.isdecimal, " Deal: 1,987\r\n", "41987"),
        (lambda text: len(text) <= 8, "Ann\t\x1b\u202eMarie\n", "4Ann Mar"),
    ],
)
def test_a_paste_is_cleaned_to_what_the_field_takes(allows, clip, text):
    changes = []
    TextField("", "4", changes.append, allows=allows).handle(Pasted(clip))
    assert changes == [text]
