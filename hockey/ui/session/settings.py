"""What is remembered from one launch to the next, apart from the score."""

import json
import re
from concurrent.futures import ThreadPoolExecutor
from contextlib import suppress
from dataclasses import dataclass, replace
from enum import StrEnum
from pathlib import Path
from typing import TYPE_CHECKING, Annotated, Any, Literal, get_type_hints

from msgspec import Meta, convert, inspect

from hockey.engine.rules import LENGTHS, PERIODS, RULES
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


if TYPE_CHECKING:
    _Seat = str
    _Rules = str
    _Periods = int
else:
    _Seat = Literal[A_PERSON, *PLAYERS]
    _Rules = Literal[*RULES]
    _Periods = Literal[*LENGTHS]
_Pixels = Annotated[int, Meta(ge=-99_999, le=99_999)]


@dataclass(frozen=True)
class Settings(AudioSettings):
    """A new setting is a new field. Its type says how it is read and checked."""

    spoken_table: bool = False
    pace: Pace = Pace.QUICK
    fullscreen: bool = False
    maximised: bool = False
    # Left, top, width and height. With no size, the window chooses its own place.
    window: tuple[_Pixels, _Pixels, _Pixels, _Pixels] = (0, 0, 0, 0)
    rules: _Rules = "amiga"
    periods: _Periods = PERIODS
    # For each seat, A_PERSON or a computer player; and the name that a person there goes by.
    seats: tuple[_Seat, _Seat, _Seat, _Seat] = (A_PERSON, "amiga", "turbo", "purl")
    names: tuple[str, str, str, str] = ("", "", "", "")
    # Their ids, by which they are found after taking another name.
    people: tuple[str, str, str, str] = ("", "", "", "")
    # An earlier release's list of who plays here, and against whom. It is moved into SCORES.
    household: tuple[tuple[str, _Seat], ...] = ()
    # Names in Chinese characters, each with its owner's spelling of it.
    spellings: tuple[tuple[str, str], ...] = ()
    checking: bool = True
    forced_plays: bool = False
    keys_by_rank: bool = False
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
_BOOLEANS = {"on": "true", "yes": "true", "off": "false", "no": "false"}
_STRING_OR_COMMENT = re.compile(r"""("(?:[^"\\]|\\.)*+")|//.*|#.*|/\*(?s:.*?)(?:\*/|\Z)""")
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
        for name, value in stored.items():
            try:
                values[name] = _checked(_TYPES[name], value) if name in _TYPES else value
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
        stored = json.loads(text, object_pairs_hook=_by_name)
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
        repaired = repair_json(f"[{text}\n]")
        match json.loads(repaired, object_pairs_hook=_by_name):
            case [dict(stored)] if "}" in text and not any('"' in key for key in stored):
                return stored if _letters(repaired) == _letters(text) else None
    return None


def _letters(text: str) -> list[str]:
    """All but comments, escapes and punctuation: what no repair may change."""
    bare = re.sub(r"\\u....|\\.", "", _STRING_OR_COMMENT.sub(r"\1", text))
    return re.findall("[a-z0-9]", bare.lower())


def _by_name(pairs: list[tuple[str, Any]]) -> dict[str, Any]:
    """A setting that is given two values holds both, and so is wrong."""
    values: dict[str, Any] = {}
    for key, value in pairs:
        if (name := re.sub("[- ]", "_", key.strip().lower())) in _TYPES:
            twice = name in values and values[name] != value
            values[name] = [values[name], value] if twice else value
        else:
            values[key] = value
    return values


def _checked(kind: Any, value: object) -> object:
    """The value as that type, in any letter case. The error says what it should have been."""
    for reading in value, [*map(_word, value)] if isinstance(value, list) else _word(value):
        with suppress(ValueError):
            return convert(reading, kind, strict=False)
    wanted = _wanted(inspect.type_info(kind))
    raise ValueError(f"{json.dumps(value, ensure_ascii=False)[:30]} is not {wanted}")


def _word(value: object) -> object:
    return _BOOLEANS.get(word := value.strip().lower(), word) if isinstance(value, str) else value


def _wanted(kind: inspect.Type) -> str:
    match kind:
        case inspect.IntType(ge=least, le=most):
            return f"a whole number from {least} to {most}"
        case inspect.LiteralType(choices) | inspect.EnumType(choices):
            return f"one of {', '.join(map(str, choices))}"
        case inspect.TupleType(parts):
            return f"a list of {len(parts)}, each {_wanted(parts[0])}"
        case inspect.VarTupleType(part):
            return f"a list, each {_wanted(part)}"
    return "true or false" if isinstance(kind, inspect.BoolType) else "text in quotes"
