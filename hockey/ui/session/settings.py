"""What is remembered from one launch to the next, apart from the score."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import Annotated, Any, get_args, get_origin, get_type_hints

from hockey.engine.rules import RULES
from hockey.notices import Notices
from hockey.players import PLAYERS
from hockey.records.files import decode
from hockey.storage.files import set_aside, write_whole
from hockey.ui.audio import AudioSettings

FILE_NAME = "settings.json"
A_PERSON = "person"
MAX_BYTES = 100_000


class Pace(StrEnum):
    INSTANT = "instant"
    QUICK = "quick"
    RELAXED = "relaxed"

    @property
    def factor(self) -> float:
        """How long every pause is, against `quick`."""
        return {Pace.INSTANT: 0.0, Pace.QUICK: 1.0, Pace.RELAXED: 2.0}[self]


_Seat = Annotated[str, (A_PERSON, *PLAYERS)]
_Pixels = Annotated[int, range(-99_999, 100_000)]


@dataclass(frozen=True)
class Settings(AudioSettings):
    """A new setting is a new field. Its type says how it is read and checked.

    The types are bool, int, str, a StrEnum, and tuples of them. `Annotated` gives the values that
    an int or a str may have.
    """

    spoken_table: bool = False
    pace: Pace = Pace.QUICK
    fullscreen: bool = False
    maximised: bool = False
    # Left, top, width and height. With no size, the window chooses its own place.
    window: tuple[_Pixels, _Pixels, _Pixels, _Pixels] = (0, 0, 0, 0)
    rules: Annotated[str, RULES] = "amiga"
    # For each seat, A_PERSON or a computer player; and the name that a person there goes by.
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (A_PERSON, "amiga", "amiga", "amiga")
    names: tuple[str, str, str, str] = ("", "", "", "")
    # Their ids, by which they are found after taking another name.
    people: tuple[str, str, str, str] = ("", "", "", "")
    # An earlier release's list of who plays here, and against whom. It is moved into SCORES.
    household: tuple[tuple[str, _Seat], ...] = ()
    # Names in Chinese characters, each with its owner's spelling of it.
    spellings: tuple[tuple[str, str], ...] = ()
    checking: bool = True
    forced_plays: bool = False
    tutor: bool = False
    tips_seen: tuple[str, ...] = ()
    ruthless_offered: bool = False
    # With distant friends: the name to go by if `names` has none, and whether to hear their talk.
    nickname: str = ""
    banter: bool = True
    # The mailbox server, or nothing for the public one; and the last that the player was told of.
    relay: str = ""
    relay_seen: str = ""

    def __post_init__(self) -> None:
        """A choice may be given by its text, as the command line gives it."""
        for name, kind in _TYPES.items():
            if isinstance(kind, type) and issubclass(kind, StrEnum):
                object.__setattr__(self, name, kind(getattr(self, name)))


_TYPES = get_type_hints(Settings, include_extras=True)
_BOOLEANS = {"true": True, "on": True, "yes": True, "false": False, "off": False, "no": False}
# One thread for every file, so that writes keep their order. Python waits for it before it exits.
_writer = ThreadPoolExecutor(1, "settings")


class SettingsFile:
    """Only what is passed to `change` is written; setting `settings` holds for this run alone."""

    def __init__(self, path: Path) -> None:
        self._path = path
        self._notices = Notices()
        self.notices = self._notices.take
        self.flush()
        known = {name: value for name, value in self._read().items() if name in _TYPES}
        self.settings = Settings(**known)

    def change(self, **changes: Any) -> None:
        """It holds at once, and is written on another thread."""
        self.settings = replace(self.settings, **changes)
        # Read afresh, to keep what another window or a later release has written.
        _writer.submit(lambda: self._write(self._read() | changes))

    def flush(self) -> None:
        """Waits until every change is written."""
        _writer.submit(lambda: None).result()

    def _read(self) -> dict[str, Any]:
        """The values that are right. A file with any other is set aside."""
        try:
            with self._path.open("rb") as file:
                stored = _parsed(decode(file.read(MAX_BYTES)))
        except (FileNotFoundError, NotADirectoryError):
            return {}
        except OSError as error:
            return self._set_aside({}, f"The file cannot be opened: {error.strerror}.")
        except ValueError as error:
            return self._set_aside({}, f"{error}, so every setting is reset.")
        values, faults = {}, []
        for key, value in stored.items():
            name = re.sub("[- ]", "_", key.strip().lower())
            if name not in _TYPES:
                values[key] = value
                continue
            try:
                values[name] = _checked(_TYPES[name], value)
            except ValueError as error:
                faults.append(f'"{name}" is reset: {error}.')
        return self._set_aside(values, " ".join(faults)) if faults else values

    def _set_aside(self, values: dict[str, Any], fault: str) -> dict[str, Any]:
        notice = f"{self._path.name}: {fault}"
        with suppress(OSError):
            aside = set_aside(self._path, "bad", dated=False)
            notice += f" The file is kept as {aside}"
            self._write(values)
        self._notices.tell(notice)
        return values

    def _write(self, values: dict[str, Any]) -> None:
        try:
            write_whole(self._path, json.dumps(values, indent=1) + "\n")
        except OSError as error:
            self._notices.tell(f"Settings hold for tonight only: {error.strerror}.")


def settings_from(stored: object) -> Settings:
    """From JSON that may have come from anywhere. Whatever is wrong in it gets its default."""
    values: dict[str, Any] = {}
    for name, value in stored.items() if isinstance(stored, dict) else ():
        with suppress(KeyError, ValueError):
            values[name] = _checked(_TYPES[name], value)
    return replace(Settings(), **values)


def _parsed(text: str) -> dict[str, Any]:
    try:
        stored = json.loads(text)
    except json.JSONDecodeError as error:
        if (stored := _repaired(text)) is None:
            raise ValueError(f"Line {error.lineno} is not JSON") from None
    except (ValueError, RecursionError):
        stored = None
    if not isinstance(stored, dict):
        raise ValueError('It does not hold settings such as {"pace": "quick"}')
    return stored


def _repaired(text: str) -> dict[str, Any] | None:
    """A file that was edited by hand, unless the repair would lose a setting."""
    from json_repair import repair_json

    with suppress(ValueError, RecursionError):
        # In a list, whatever stands outside the braces shows as another item.
        match json.loads(repair_json(f"[{text}\n]")):
            case [dict(stored)] if "}" in text and not any('"' in key for key in stored):
                return stored
    return None


def _checked(kind: Any, value: object) -> object:
    """The value as that type, in any letter case. The error says what it should have been."""
    word = str(value).strip().lower()
    if get_origin(kind) is tuple:
        parts = get_args(kind)
        if isinstance(value, list):
            parts = parts[:1] * len(value) if ... in parts else parts
            if len(parts) == len(value):
                return tuple(map(_checked, parts, value))
        wanted = "a list" if ... in parts else f"a list of {len(parts)}"
    elif kind is str:
        if isinstance(value, str):
            return value
        wanted = "text in quotes"
    elif kind is bool:
        if word in _BOOLEANS:
            return _BOOLEANS[word]
        wanted = "true or false"
    else:
        allowed = range(-(2**63), 2**63) if kind is int else [kind, *get_args(kind)][-1]
        if isinstance(allowed, range):
            if (whole := re.fullmatch(r"(-?\d{1,19})(\.0)?", word)) and int(whole[1]) in allowed:
                return int(whole[1])
            wanted = f"a whole number from {allowed[0]} to {allowed[-1]}"
        else:
            if found := [choice for choice in allowed if choice.lower() == word]:
                return found[0]
            wanted = f"one of {', '.join(allowed)}"
    raise ValueError(f"{json.dumps(value, ensure_ascii=False)[:30]} is not {wanted}")
