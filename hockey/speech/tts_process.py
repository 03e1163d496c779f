"""Records one line, and exits. This is the child process named `voice`.

A process for each line is the one dependable way: a reused pyttsx3 engine writes empty files, its
`stop` blocks, and eSpeak ends the whole process when it cannot find its data. The order comes
as JSON on standard input, and the recording leaves as a WAV on standard output. Nothing here
imports the game, so that it starts quickly.
"""

import contextlib
import ctypes
import json
import os
import subprocess
import sys
import threading
import wave
from pathlib import Path
from typing import Any

# In place of the name of an eSpeak voice: whichever voice the system has of its own.
SYSTEM = "system"
RATE = 22050
# The exit status of a voice that ran out of time.
HUNG = 3
# How long to wait for the event at which pyttsx3 writes its file. Linux's eSpeak sends it when
# its thread is done, and the Mac's should. Windows' has no thread, and never does.
_EVENT_SECONDS = {"win32": 0.0, "darwin": 2.0}
# eSpeak's number for a setting that pyttsx3 has no name for.
_WORD_GAP = 7


def main() -> None:
    order = json.load(sys.stdin)
    # A hung voice ends itself, even if the game was killed and cannot end it.
    watchdog = threading.Timer(order.pop("seconds"), os._exit, [HUNG])
    watchdog.daemon = True
    watchdog.start()
    path = Path(order.pop("folder")) / "line.wav"
    try:
        with contextlib.redirect_stdout(sys.stderr):
            _record(path, **order)
        wav = path.read_bytes()
    finally:
        # A game that has been killed meanwhile cannot remove the folder.
        with contextlib.suppress(OSError):
            path.unlink(missing_ok=True)
            path.parent.rmdir()
    sys.stdout.buffer.write(wav)
    sys.stdout.flush()
    # eSpeak's own thread can crash an orderly shutdown.
    os._exit(0)


def _record(
    path: Path, text: str, voice: str, rate: int, pitch: int, volume: float, gap: int
) -> None:
    if voice != SYSTEM:
        _load_bundled_espeak()
        _espeak(path, text, gap, voice=voice, rate=rate, pitch=pitch, volume=volume)
    elif sys.platform == "win32":
        _save(_engine("sapi5"), path, text, rate=rate)
    elif sys.platform == "darwin":
        # pyttsx3 would need the whole of pyobjc for this, and write a file that is no WAV.
        form = ["--file-format=WAVE", f"--data-format=LEI16@{RATE}"]
        command = ["/usr/bin/say", "-r", str(rate), "-o", str(path), *form]
        subprocess.run(command, input=text.encode(), stdout=subprocess.DEVNULL, check=True)
    else:
        _espeak(path, text, gap, voice="en-us", rate=rate)


def _load_bundled_espeak() -> None:
    """Gives pyttsx3 the eSpeak NG that pip installed, where it would try only fixed paths."""
    import espeakng_loader

    library = ctypes.CDLL(espeakng_loader.get_library_path())
    # eSpeak has a short buffer for this path, and a deep virtual environment overflows it.
    os.chdir(Path(espeakng_loader.get_data_path()).parent)
    os.environ["ESPEAK_DATA_PATH"] = "."
    loader = vars(ctypes.cdll)
    loader["LoadLibrary"] = lambda _: library
    try:
        import pyttsx3.drivers._espeak  # noqa: F401
    finally:
        del loader["LoadLibrary"]


def _espeak(path: Path, text: str, gap: int, **properties: object) -> None:
    from pyttsx3.drivers import _espeak as library

    engine, finished = _engine("espeak"), threading.Event()
    engine.connect("finished-utterance", lambda **_: finished.set())
    library.SetParameter(_WORD_GAP, gap, 0)
    _save(engine, path, text, **properties)
    if finished.wait(_EVENT_SECONDS.get(sys.platform)):
        return
    # The samples are then in this private buffer, which is why pyttsx3 is pinned to one release.
    with wave.open(str(path), "wb") as file:
        file.setparams((1, 2, RATE, 0, "NONE", ""))
        file.writeframes(engine.proxy._driver._data_buffer)


def _engine(driver: str) -> Any:
    import pyttsx3  # The game imports this module too, for SYSTEM, and has no use for it.

    return pyttsx3.init(driver)


def _save(engine: Any, path: Path, text: str, **properties: object) -> None:
    for name, value in properties.items():
        engine.setProperty(name, value)
    engine.save_to_file(text, str(path))
    engine.runAndWait()
