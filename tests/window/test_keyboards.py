"""Real keys on real layouts. A key is pressed by its place, which is X's number for it."""

import os
import shutil
import subprocess
import sys

import pytest

from tools.desktop import RealWindow, display

SHIFT, CTRL, ALT_GR, NUM_LOCK, PAD_4, F9 = 50, 37, 108, 77, 83, 75
# Prints each input, and a line's end for F9.
ECHO = """
from hockey.ui.core.inputs import InputReader, Key, Pasted, Typed
from hockey.ui.core import clipboard
from hockey.ui.core.window import Window
import pygame
window = Window(pygame.Surface((1, 1)), pygame.Surface((1, 1)))
reader = InputReader(window.on_canvas)
clipboard.copy("Zoë")
while True:
    for done in reader.read([pygame.event.wait(), *pygame.event.get()], 0):
        match done:
            case Key("f9"):
                print(flush=True)
            case Key(name, also=also) if name not in MODIFIERS:
                print(f"[{name}{also}]", end="")
            case Typed(text) | Pasted(text):
                print(text, end="")
""".replace("MODIFIERS", repr(("left shift", "numlock")))


@pytest.fixture(scope="module")
def press(desktop, pytestconfig):
    """On a display of its own, as a layout outlives the program that chose it."""
    assert shutil.which("setxkbmap"), "it comes with Xvfb, in x11-xkb-utils"
    with display() as variables:
        env = os.environ | variables | {"LC_ALL": "C.UTF-8"}
        command, root = [sys.executable, "-c", ECHO], pytestconfig.rootpath
        with subprocess.Popen(command, env=env, cwd=root, stdout=subprocess.PIPE) as echo:
            try:
                window = RealWindow(echo.pid, variables)

                def pressed(layout, keys):
                    # X gives the made-up keyboard its own layout at its first key.
                    window.press(str(SHIFT))
                    subprocess.run(["setxkbmap", layout], env=env, check=True)
                    window.press(str(SHIFT), *keys.split(), str(F9))
                    return echo.stdout.readline().decode().rstrip()

                yield pressed
            finally:
                echo.kill()


@pytest.mark.parametrize(
    ("layout", "keys", "inputs"),
    [
        pytest.param("fr", f"{SHIFT}+34 26", "[ë]ë", id="a dead key is no key"),
        pytest.param("fr", "34 24", "[â]â", id="an accented letter is not the key in its place"),
        pytest.param("fr", f"11 {SHIFT}+11", "[2]é[2]2", id="French digits need no shift"),
        pytest.param("fr", "15 17", "[6-]-[8]_", id="the French minus is both"),
        pytest.param("fr", "71 72", "[-][+]", id="F5 and F6 are always volume"),
        pytest.param("ch", f"{SHIFT}+10 10", "[+]+[1]1", id="the Swiss plus is no card"),
        pytest.param("cz", "10", "[1+]+", id="the Czech plus is both"),
        pytest.param("de", f"{SHIFT}+19", "[=]=", id="the German equals is nothing"),
        pytest.param("us", f"{SHIFT}+10 21", "[!]![+]=", id="the American plus needs no shift"),
        pytest.param("us(intl)", f"{SHIFT}+15 26", "[ê]ê", id="a dead key above a digit"),
        pytest.param("pl", f"{ALT_GR}+52", "ż", id="AltGr only types"),
        pytest.param("ru", f"43 {CTRL}+55", "[h]рZoë", id="Russian letters go by their place"),
        pytest.param("us", f"{PAD_4} 85 104", "[left][right][enter]", id="Num Lock off"),
        pytest.param(
            "us", f"{NUM_LOCK} {PAD_4} {SHIFT}+{PAD_4} {NUM_LOCK}", "[4]4[left]", id="Num Lock on"
        ),
    ],
)
def test_a_key_means_what_is_printed_on_it(press, layout, keys, inputs):
    assert press(layout, keys) == inputs
