"""The game, run from a copy whose assets have been spoilt."""

import os
import random
import shutil
import subprocess
import sys

import pytest

DAMAGE = {
    "cut short": lambda path: path.write_bytes(path.read_bytes()[: path.stat().st_size // 3]),
    "noise": lambda path: path.write_bytes(random.Random(1).randbytes(3000)),
    "missing": lambda path: path.unlink(),
}
VISIT = """
from tools.driving import driven
with driven(1987, pace="instant", speech=False) as driver:
    for _ in range(6):
        driver.take_turn()
    driver.settle()
    driver.press("h")
    driver.wait(0.1)
    print(driver.app.notices.showing)
    driver.press("u", "f1", "right", "right", "k", "a", "s", "r", "n")
    print(len(driver.game.moves))
"""


@pytest.fixture
def copy(tmp_path, pytestconfig):
    for folder in "hockey", "assets", "tools":
        shutil.copytree(pytestconfig.rootpath / folder, tmp_path / folder)
    return tmp_path


def run(folder, *words):
    env = os.environ | {"PYTHONPATH": str(folder)}
    command = [sys.executable, *words]
    return subprocess.run(command, env=env, capture_output=True, text=True, timeout=120)


@pytest.mark.parametrize("damage", DAMAGE)
def test_with_every_picture_sound_taunt_and_weight_damaged_the_game_goes_on(copy, damage):
    for path in copy.glob("assets/*/*"):
        DAMAGE[damage](path)
    done = run(copy, "-c", VISIT)
    assert done.returncode == 0, done.stderr
    about_the_hint, moves = done.stdout.splitlines()
    assert about_the_hint and int(moves) >= 12


def test_without_its_font_it_says_so_plainly(copy):
    DAMAGE["cut short"](copy / "assets" / "font.txt")
    done = run(copy, "-m", "hockey")
    assert done.returncode == 2
    assert "font.txt, is damaged. Install the game again" in done.stderr
