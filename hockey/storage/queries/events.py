"""The games that were part of something, such as a season."""

from collections.abc import Sequence

from hockey.storage.database import Database
from hockey.storage.queries.filters import NEWEST_FIRST
from hockey.storage.rows import Finished, compact
from hockey.storage.tables import GAMES

_WITHIN = "event >= ?1 AND event < ?1 || char(1114111)"


def event_games(database: Database, prefix: str, ids: Sequence[str], last: int) -> list[Finished]:
    """The last so many whose event begins so, in order. With `ids`, those in which one sat."""
    seated = " OR ".join(f"instr(people, ?{n})" for n, _ in enumerate(ids, 3)) or "1"
    chosen = f"SELECT number FROM games WHERE {_WITHIN} AND ({seated}) {NEWEST_FIRST} LIMIT ?2"
    games = GAMES.read(database, f"number IN ({chosen})", prefix, last, *ids)
    return sorted(games, key=lambda game: game.sort_time)


def deal_games(database: Database, deals: Sequence[int]) -> list[Finished]:
    return GAMES.read(database, "deal IN (SELECT value FROM json_each(?))", compact(deals))


def event_counts(database: Database, prefix: str) -> dict[str, tuple[int, str]]:
    """By the next part of their event: how many games there are, and when the last came."""
    rest = "substr(event, length(?1) + 1)"
    rows = database.rows(
        f"""SELECT part, played, (SELECT sort_time FROM games WHERE number = last) FROM
        (SELECT substr({rest}, 1, instr({rest}, '/') - 1) AS part, count(*) AS played,
        max(number) AS last FROM games WHERE {_WITHIN} GROUP BY part)""",
        prefix,
    )
    return {part: (played, time) for part, played, time in rows}
