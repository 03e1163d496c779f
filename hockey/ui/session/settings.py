"""What is remembered from one evening to the next, apart from the score."""

import json
from collections.abc import Callable
from contextlib import suppress
from dataclasses import dataclass, replace
from itertools import count
from pathlib import Path
from typing import Any

from hockey.engine.rules import RULES
from hockey.players import PLAYERS
from hockey.ui.audio.mixer import MAX_VOLUME

# How long every pause is, against `quick`.
PACES = {"instant": 0.0, "quick": 1.0, "relaxed": 2.0}
FILE_NAME = "settings.json"
A_PERSON = "person"
MOST_SEATS = max(rules.seats for rules in RULES.values())
MAX_BYTES = 100_000


@dataclass(frozen=True)
class Settings:
    speech: bool = True
    spoken_table: bool = False
    volume: int = 7
    muted: bool = False
    pace: str = "quick"
    fullscreen: bool = False
    rules: str = "amiga"
    # For each seat, A_PERSON or a computer player; and the name that a person there goes by.
    seats: tuple[str, ...] = (A_PERSON, "amiga", "amiga", "amiga")
    names: tuple[str, ...] = ("",) * MOST_SEATS
    checking: bool = True
    tips_seen: tuple[str, ...] = ()
    ruthless_offered: bool = False


_DEFAULTS = vars(Settings())
_SOUND: dict[str, Callable[[Any], bool]] = {
    "volume": lambda volume: 0 <= volume <= MAX_VOLUME,
    "pace": lambda pace: pace in PACES,
    "rules": lambda rules: rules in RULES,
    "seats": lambda seats: len(seats) == MOST_SEATS and {*seats} <= {A_PERSON, *PLAYERS},
    "names": lambda names: len(names) == MOST_SEATS,
}


class SettingsFile:
    """Only what is passed to `change` is written; setting `settings` holds for this run alone."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._notices: list[str] = []
        self._unwritable = False
        known = {name: value for name, value in self._read().items() if name in _DEFAULTS}
        self.settings = Settings(**known)

    def change(self, **changes: Any) -> None:
        self.settings = replace(self.settings, **changes)
        # Read afresh, to keep what another window or a later release has written.
        self._write(self._read() | changes)

    def notices(self) -> list[str]:
        notices, self._notices = self._notices, []
        return notices

    def _read(self) -> dict[str, Any]:
        try:
            with self._path.open("rb") as file:
                stored = json.loads(file.read(MAX_BYTES))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except (OSError, ValueError, RecursionError):
            stored = None
        values = stored if isinstance(stored, dict) else {}
        values = {name: tuple(v) if isinstance(v, list) else v for name, v in values.items()}
        sound = {name: value for name, value in values.items() if _is_sound(name, value)}
        if not isinstance(stored, dict) or len(sound) < len(values):
            self._set_aside(sound)
        return sound

    def _set_aside(self, sound: dict[str, Any]) -> None:
        names = (self._path.with_name(f"{self._path.name}.bad-{number}") for number in count(1))
        with suppress(OSError):
            aside = self._path.rename(next(name for name in names if not name.exists()))
            self._notices.append(f"Some settings could not be read. The file is kept as {aside}")
            self._write(sound)

    def _write(self, values: dict[str, Any]) -> None:
        draft = self._path.with_suffix(".new")
        try:
            self._path.parent.mkdir(parents=True, exist_ok=True)
            draft.write_text(json.dumps(values, indent=1) + "\n", "ascii")
            draft.replace(self._path)
        except OSError as error:
            if not self._unwritable:
                self._notices.append(f"Settings hold for tonight only: {error.strerror}.")
            self._unwritable = True


def _is_sound(name: str, value: object) -> bool:
    if name not in _DEFAULTS:
        return True
    words = value if isinstance(value, tuple) else ()
    if type(value) is not type(_DEFAULTS[name]) or not all(isinstance(w, str) for w in words):
        return False
    return name not in _SOUND or _SOUND[name](value)
