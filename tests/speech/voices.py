"""Stand-ins for the voice's process, and ways to watch it."""

import io
import json
import os
import sys
import tempfile
import time
import wave

from hockey import processes
from hockey.players import PLAYERS
from hockey.speech.clips import RATE

AMIGA = PLAYERS["amiga"].voice
# Logs its order, and then does the next thing in its list; the last, for ever after.
_PROGRAM = """
import json, os, sys, time, wave
log, seconds, *acts = sys.argv[1:]
order = json.load(sys.stdin)
with open(log, "r+") as file:
    act = acts[min(len(file.readlines()), len(acts) - 1)]
    file.write(json.dumps({**order, "pid": os.getpid()}) + "\\n")
if act == "leak":
    import subprocess
    waiting = "import os, sys, time\\nwhile os.path.exists(sys.argv[1]): time.sleep(0.05)"
    subprocess.Popen([sys.executable, "-c", waiting, log], stdout=sys.stdout)
    open(log + ".leaked", "w").close()
if act in ("hang", "leak"):
    time.sleep(600)
if act == "crash":
    sys.exit(1)
letters = b"".join(bytes([letter, 16]) for letter in order["text"].encode())
repeats = 0 if act == "empty" else int(44100 * float(seconds) / len(letters))
with wave.open(sys.stdout.buffer, "wb") as file:
    file.setparams((1, 2, 22050, 0, "NONE", ""))
    file.writeframes(letters * repeats)
"""


class FakeVoice:
    """Each take is one of `speak`, `empty`, `crash`, `hang` and `leak`.

    The last hangs too, and a process of its own holds its output open while the log is there.
    """

    def __init__(self, monkeypatch, folder, *acts, seconds=0.05):
        self._log = folder / "orders"
        self._log.write_text("")
        self.scratch = private_temporary_folder(monkeypatch, folder)
        command = [sys.executable, "-I", "-S", "-c", _PROGRAM, str(self._log), str(seconds)]
        monkeypatch.setattr(processes, "command", lambda _: [*command, *(acts or ["speak"])])

    @property
    def orders(self):
        return [json.loads(line) for line in self._log.read_text().split("\n")[:-1]]

    @property
    def texts(self):
        return [order["text"] for order in self.orders]

    def left_nothing_behind(self):
        alive = os.name == "posix" and any(_is_alive(order["pid"]) for order in self.orders)
        return not alive and not any(self.scratch.iterdir())


def sound_of(text):
    """The samples that a FakeVoice repeats for this text."""
    return b"".join(bytes([letter, 16]) for letter in text.encode())


def private_temporary_folder(monkeypatch, folder):
    scratch = folder / "scratch"
    scratch.mkdir(exist_ok=True)
    monkeypatch.setattr(tempfile, "tempdir", str(scratch))
    return scratch


def wav(samples, rate=RATE, channels=1):
    content = io.BytesIO()
    with wave.open(content, "wb") as file:
        file.setparams((channels, 2, rate, 0, "NONE", ""))
        file.writeframes(samples)
    return content.getvalue()


def wait_until(done, meanwhile=lambda: None):
    """The limit only keeps a failure from hanging the suite."""
    limit = time.monotonic() + 60
    while not done():
        assert time.monotonic() < limit, "it never happened"
        meanwhile()
        time.sleep(0.003)


def _is_alive(pid):
    try:
        os.kill(pid, 0)
    except ProcessLookupError:
        return False
    return True
