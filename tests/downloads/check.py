"""The check of a built download: `python tools/run.py check-package SYSTEM`.

It is too slow for the suite, which passes over this file's name. The steps run in order, on one
machine, as a player would.
"""

import json
import select
import shutil
import sqlite3
import subprocess
import sys
from contextlib import closing, contextmanager
from pathlib import Path

import pefile
import pytest
from PIL import ImageChops, ImageGrab

from hockey.storage.secrets import read_secrets
from tests.downloads.machines import Windows, clean_machine
from tests.window.visitor import OVER, Visitor, spoke
from tools.desktop import RealWindow, eventually
from tools.relay import Relay
from tools.run import CACHE, ROOT

NOWHERE = subprocess.DEVNULL
PATIENCE = 300


@pytest.fixture(scope="module", params=["linux", "windows"])
def machine(request, tmp_path_factory):
    with clean_machine(request.param, tmp_path_factory.mktemp("machine")) as machine:
        machine.install()
        machine.as_installed = contents(machine.program)
        yield machine


@pytest.fixture(autouse=True)
def new_log(machine):
    (machine.data / "hockey.log").unlink(missing_ok=True)


def contents(folder):
    return {path: path.stat().st_mtime_ns for path in folder.rglob("*") if path.is_file()}


def run(machine, name, *words, **variables):
    command, env = [*machine.command(name), *words], machine.env | variables
    ran = subprocess.run(command, env=env, input=b"", capture_output=True, timeout=PATIENCE)
    assert ran.returncode == 0, ran.stderr.decode(errors="replace") + log(machine)
    return ran.stdout.decode(errors="replace")


@contextmanager
def started(machine, *words, command=None, stdout=NOWHERE, **variables):
    """With no terminal, in the program's own folder."""
    command, env = [*(command or machine.command("hockey")), *words], machine.env | variables
    streams = {"stdin": NOWHERE, "stdout": stdout, "stderr": NOWHERE}
    with subprocess.Popen(command, env=env, cwd=machine.program, **streams) as game:
        try:
            yield game
        finally:
            game.kill()
            print(log(machine))


def log(machine):
    path = machine.data / "hockey.log"
    return path.read_text("utf-8") if path.exists() else ""


def stored(machine, query):
    with closing(sqlite3.connect(f"{(machine.data / 'SCORES').as_uri()}?mode=ro", uri=True)) as db:
        return db.execute(query).fetchone()[0]


def picture(machine, name):
    """Kept in the build cache, for a person to look at."""
    screen = ImageGrab.grab(xdisplay=machine.screen["DISPLAY"])
    screen.save(CACHE / f"{type(machine).__name__.lower()}-{name}.png")
    return screen


def colours(screen):
    return len(screen.getcolors(2**24))


def share_changed(before, after):
    same = ImageChops.difference(before, after).convert("L").histogram()[0]
    return 1 - same / (before.width * before.height)


def test_it_is_in_the_menu_and_holds_its_licences(machine):
    assert "Hockey" in machine.menu_entries()
    licences = machine.program / "licences"
    notice = (licences / "README.txt").read_text("utf-8")
    assert all(name in notice for name in ("eSpeak NG", "pygame", "numpy", "magic-wormhole"))
    assert "noiseprotocol" in notice and any(machine.program.rglob("certifi/core.py"))
    assert "not recorded" not in notice + (licences / "SOURCES.txt").read_text("utf-8")
    assert "states no licence" not in notice
    assert "MIT License" in (licences / "packages/espeakng-loader/LICENSE").read_text("utf-8")
    assert "Version 3, 29 June 2007" in (licences / "GPL-3.0.txt").read_text("utf-8")
    assert (licences / "hockey-source.tar.gz").is_file()
    if isinstance(machine, Windows):
        assert "STATS" in machine.menu_entries()
        with pefile.PE(machine.program / "hockey.exe", fast_load=True) as program:
            assert (
                program.OPTIONAL_HEADER.Subsystem
                == pefile.SUBSYSTEM_TYPE["IMAGE_SUBSYSTEM_WINDOWS_GUI"]
            )
        assert run(machine, "hockey.com", "--version").startswith("hockey ")


def test_the_doctor_finds_that_everything_works(machine):
    found = json.loads(run(machine, "hockey", "doctor", "--json", SDL_AUDIODRIVER="dummy"))
    assert all(part["ok"] for part in found.values() if isinstance(part, dict)), log(machine)
    assert "eSpeak" in found["voice"]["detail"]


def test_a_whole_game_by_mouse_with_speech_a_hint_and_a_review(machine, tmp_path):
    machine.data.mkdir(parents=True, exist_ok=True)
    # With the effects off, speech stands in the mixer's output byte for byte.
    (machine.data / "settings.json").write_text('{"muted": true}')
    mixer = tmp_path / "mixer.raw"
    sound = {"SDL_AUDIODRIVER": "disk", "SDL_DISKAUDIOFILE": machine.path(mixer)}
    with started(machine, "--pace", "instant", "--deal", "1987", "--name", "Zoë", **sound) as game:
        window = RealWindow(game.pid, machine.screen)
        visitor = Visitor(game, window, machine.data)
        visitor.turn()
        # On a busy machine the greeting is dropped as late. The table read aloud waits its turn.
        window.press("i")
        eventually(lambda: spoke(mixer, machine.speech), "speech in the mixer's output")

        window.press("h")
        loaded = Path(f"/proc/{game.pid}/maps").read_text
        eventually(lambda: "_multiarray_umath" in loaded(), "the coach to think of a hint")
        assert sys.prefix not in loaded() and "site-packages" not in loaded()
        visitor.play(until=lambda played: played.period == 2)
        picture(machine, "table")
        assert visitor.play() == OVER
        assert stored(machine, "SELECT hinted FROM games")
        eventually(lambda: stored(machine, "SELECT count(*) FROM reviews"), "the reviewer")

        final = picture(machine, "final")
        window.press("r")
        eventually(lambda: share_changed(final, picture(machine, "review")) > 0.1, "the coach")
        # The page that waits for the review has five colours.
        eventually(lambda: colours(picture(machine, "review")) > 6, "the review")
        visitor.quit()
    assert "ERROR" not in log(machine) and "WARNING" not in log(machine)
    assert not list(machine.data.glob("*-journal"))


def test_the_game_is_in_stats_and_has_its_review(machine):
    assert json.loads(run(machine, "STATS", "--json"))["games"] == 1
    assert "Zo" in run(machine, "STATS") and "Zoë" in run(machine, "STATS", "--csv")
    assert len(json.loads(run(machine, "hockey", "review", "--json"))["plays"]) > 50
    assert json.loads(run(machine, "hockey", "habits", "--json"))["games"] == 1


def test_every_module_and_asset_is_there(machine):
    packed = next(machine.program.glob("*/hockey/assets"))
    assets = [path.relative_to(ROOT / "assets") for path in contents(ROOT / "assets")]
    assert [name for name in assets if not (packed / name).is_file()] == []
    files = [path.relative_to(ROOT).with_suffix("") for path in ROOT.glob("hockey/**/*.py")]
    names = [".".join(path.parts).removesuffix(".__init__") for path in files]
    Path("modules.txt").write_text("\n".join(names))
    shutil.copy(Path(__file__).with_name("inside.py"), ".")
    words = ["match", "inside:player", "ruthless", "--games", "1", "--json"]
    assert json.loads(run(machine, "hockey", *words))["games"] == 1


def test_a_guest_joins_a_host(machine, tmp_path):
    def window(name, *words, **streams):
        home = {"HOCKEY_HOME": machine.path(tmp_path / name), **relay.variables}
        words = [*words, "--name", name, "--pace", "instant"]
        return started(machine, *words, SDL_AUDIODRIVER="dummy", **home, **streams)

    with (
        closing(Relay(tmp_path)) as relay,
        window("Annabel", "host", stdout=subprocess.PIPE) as host,
    ):
        eventually(lambda: select.select([host.stdout], [], [], 0)[0], "an invitation code")
        with window("Bob", "join", host.stdout.readline().decode().strip()):
            friends = tmp_path / "Bob" / "friends"
            eventually(lambda: "Annabel" in str(read_secrets(friends)), "the host")


def test_opened_with_no_options_it_shows_a_window(machine):
    with started(machine, SDL_AUDIODRIVER="dummy") as game:
        RealWindow(game.pid, machine.screen)
        eventually(lambda: colours(picture(machine, "first")) > 4, "a picture")
        assert game.poll() is None and "ERROR" not in log(machine)


def test_a_failure_at_start_shows_a_box(machine):
    eventually(lambda: colours(picture(machine, "failure")) == 1, "an empty desktop")
    with started(machine, command=machine.icon(), SDL_VIDEODRIVER="none-such") as game:
        eventually(lambda: "no display" in log(machine), "the failure")
        eventually(lambda: colours(picture(machine, "failure")) > 2, "the box")
        assert game.poll() is None
        if isinstance(machine, Windows):
            press_ok = ["xdotool", "mousemove", "400", "290", "click", "1", "key", "Return"]
            subprocess.run(press_ok, env=machine.env, check=True)
            assert game.wait(60) == 2


def test_installing_again_and_uninstalling_leave_scores_alone(machine):
    assert contents(machine.program) == machine.as_installed
    scores = (machine.data / "SCORES").read_bytes()
    machine.install()
    assert (machine.data / "SCORES").read_bytes() == scores
    assert json.loads(run(machine, "STATS", "--json"))["games"] == 1
    scores = (machine.data / "SCORES").read_bytes()
    if isinstance(machine, Windows):
        # The 1987 manual has people keep a SCORES beside the program.
        (machine.program / "SCORES").write_bytes(scores)
    machine.uninstall()
    assert (machine.data / "SCORES").read_bytes() == scores
    assert machine.menu_entries() == []
    left = [path.name for path in contents(machine.program)]
    assert left == ["SCORES"] * isinstance(machine, Windows)
