"""Frozen dataclasses to JSON values and back. A field's type says what it may hold."""

from abc import ABC
from dataclasses import fields, is_dataclass
from typing import TYPE_CHECKING, Any, TypeVar

import msgspec

from hockey.engine.cards import PACK, Card

T = TypeVar("T")
_CARDS = {str(card): card for card in PACK}

if TYPE_CHECKING:
    SentCard = Card
else:

    class SentCard(ABC):  # noqa: B024
        """A Card, which travels as `TH`. msgspec would expect an object for the dataclass."""

    SentCard.register(Card)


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
    """Keys that are not known are skipped, so that a later release may add some."""
    try:
        return msgspec.convert(value, kind, dec_hook=lambda _, text: _CARDS.get(text))
    except ValueError:
        raise Malformed from None
