"""Frozen dataclasses to JSON values and back. A field's type says what it may hold."""

import re
from dataclasses import MISSING, fields, is_dataclass
from enum import StrEnum
from functools import cache, partial
from types import UnionType
from typing import Annotated, Any, TypeVar, Union, cast, get_args, get_origin, get_type_hints

from hockey.engine.cards import PACK, Card

T = TypeVar("T")
_CARDS = {str(card): card for card in PACK}
_types = cache(partial(get_type_hints, include_extras=True))


class Malformed(ValueError):
    """A value of the wrong shape. It never quotes the value, which may be a secret."""


def dumped(value: Any) -> Any:
    """A field that has its default is left out."""
    if isinstance(value, Card):
        return str(value)
    if isinstance(value, tuple):
        return [dumped(part) for part in value]
    if is_dataclass(value):
        held = ((field, getattr(value, field.name)) for field in fields(value))
        return {field.name: dumped(part) for field, part in held if part != field.default}
    return value


def loaded(kind: type[T], value: object) -> T:
    """`Annotated` gives a pattern that a str must match, or the values that are allowed."""
    return cast(T, _loaded(kind, value))


def _loaded(kind: Any, value: Any) -> object:
    origin, parts = get_origin(kind), get_args(kind)
    if origin is Annotated:
        rule = parts[1]
        _loaded(parts[0], value)
        if rule.fullmatch(value) if isinstance(rule, re.Pattern) else value in rule:
            return value
    elif origin in (Union, UnionType):
        return None if value is None else _loaded(parts[0], value)
    elif origin is tuple:
        if isinstance(value, list):
            return tuple(_loaded(parts[0], part) for part in value)
    elif kind is Card:
        if isinstance(value, str) and value in _CARDS:
            return _CARDS[value]
    elif issubclass(kind, StrEnum):
        if value in tuple(kind):
            return kind(value)
    elif is_dataclass(kind):
        return _instance(kind, value)
    elif type(value) is kind:
        return value
    raise Malformed


def _instance(kind: Any, value: object) -> object:
    """Keys that are not known are skipped, so that a later release may add some."""
    if not isinstance(value, dict):
        raise Malformed
    if any(field.default is MISSING and field.name not in value for field in fields(kind)):
        raise Malformed
    known = _types(kind).items()
    return kind(**{name: _loaded(part, value[name]) for name, part in known if name in value})
