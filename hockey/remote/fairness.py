"""A deal number that no one chose: everyone commits to a share before anyone sees another's.

Both are listed by seat, and a computer's is empty.
"""

import secrets
from collections.abc import Sequence
from hashlib import sha256
from uuid import UUID

from hockey.engine.deals import MAX_DEAL


def fresh_share() -> str:
    return secrets.token_hex(32)


def commitment(share: str) -> str:
    return _digest("commitment", [share]).hex() if share else ""


def deal_number(shares: Sequence[str]) -> int:
    return int.from_bytes(_digest("deal", shares)) & MAX_DEAL


def game_uuid(commitments: Sequence[str]) -> str:
    """No one chooses this either, so no one can pass a game off as one already recorded."""
    return str(UUID(bytes=_digest("uuid", commitments)[:16], version=4))


def _digest(purpose: str, parts: Sequence[str]) -> bytes:
    return sha256("/".join(["hockey", purpose, *parts]).encode()).digest()
