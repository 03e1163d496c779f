"""The layout of SCORES, as the steps from each format to the next.

A new file takes every step, so it is laid out exactly like an old one that was brought up to date.
Never edit a step that has been released: add one. docs/contributors/scores-format.md says how.
"""

APPLICATION_ID = int.from_bytes(b"HOKY")
# The first with generated columns.
OLDEST_SQLITE = (3, 31)

_FORMAT_1 = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    "CREATE TABLE history (id TEXT NOT NULL, vanished INTEGER NOT NULL)",
    "INSERT INTO history VALUES (lower(hex(randomblob(16))), 0)",
    """CREATE TABLE games (
        number INTEGER PRIMARY KEY,
        uuid TEXT UNIQUE, time TEXT, rules TEXT, seats TEXT,
        deal INTEGER, dealer INTEGER, leader INTEGER,
        chosen_deal INTEGER, hinted INTEGER, open_count INTEGER,
        goals_0 INTEGER, goals_1 INTEGER, periods TEXT,
        passes_0 INTEGER, passes_1 INTEGER, steals_0 INTEGER, steals_1 INTEGER,
        shots_0 INTEGER, shots_1 INTEGER, saves_0 INTEGER, saves_1 INTEGER,
        checks_0 INTEGER, checks_1 INTEGER, deficit_0 INTEGER, deficit_1 INTEGER,
        sitting TEXT, record TEXT, crc INTEGER
    )""",
    "CREATE INDEX games_by_time ON games (time)",
    "CREATE INDEX games_by_seats ON games (seats, time)",
    "CREATE INDEX games_by_sitting ON games (sitting) WHERE sitting IS NOT NULL",
    """CREATE TABLE tallies (
        seats TEXT PRIMARY KEY, wins INTEGER NOT NULL, losses INTEGER NOT NULL,
        ties INTEGER NOT NULL
    )""",
    """CREATE TABLE playing (
        sitting TEXT PRIMARY KEY, state TEXT, time TEXT, moves INTEGER,
        chosen_deal INTEGER, hinted INTEGER, open_count INTEGER, record TEXT
    )""",
    """CREATE TABLE reviews (
        number INTEGER PRIMARY KEY REFERENCES games, evaluator TEXT NOT NULL,
        error_0 REAL NOT NULL, error_1 REAL NOT NULL, luck_0 REAL NOT NULL, luck_1 REAL NOT NULL
    )""",
    # However a game arrives, it is counted and cleared from play in the same transaction.
    """CREATE TRIGGER recorded AFTER INSERT ON games BEGIN
        DELETE FROM playing WHERE sitting = new.sitting;
        INSERT OR IGNORE INTO tallies VALUES (new.seats, 0, 0, 0);
        UPDATE tallies SET
            wins = wins + (new.goals_0 > new.goals_1),
            losses = losses + (new.goals_0 < new.goals_1),
            ties = ties + (new.goals_0 = new.goals_1)
        WHERE seats = new.seats;
    END""",
)

_COUNT_NEW_GAME = """
    INSERT INTO tallies SELECT new.seats, 0, 0, 0
    WHERE NOT EXISTS (SELECT 1 FROM tallies WHERE seats = new.seats);
    UPDATE tallies SET
        wins = wins + (new.winner IS 0),
        losses = losses + (new.winner IS 1),
        ties = ties + (new.winner IS NULL)
    WHERE seats = new.seats;"""

_FORMAT_2 = (
    "ALTER TABLE history ADD stamp TEXT",
    "UPDATE history SET stamp = lower(hex(randomblob(16)))",
    *(
        f"ALTER TABLE {table} ADD {mark} INTEGER DEFAULT 0"
        for table in ("games", "playing")
        for mark in ("replaced", "conceded", "forfeited")
    ),
    "ALTER TABLE games ADD gave_up INTEGER",
    "ALTER TABLE games ADD event TEXT",
    "ALTER TABLE games ADD not_before TEXT",
    "ALTER TABLE games ADD renamed INTEGER DEFAULT 0",
    """ALTER TABLE games ADD winner INTEGER AS (
        coalesce(1 - gave_up, CASE WHEN goals_0 != goals_1 THEN goals_1 > goals_0 END)
    )""",
    "ALTER TABLE games ADD sort_time TEXT AS (coalesce(not_before, time))",
    "DROP INDEX games_by_time",
    "DROP INDEX games_by_seats",
    "CREATE INDEX games_by_time ON games (sort_time)",
    "CREATE INDEX games_by_seats ON games (seats, sort_time)",
    "CREATE INDEX games_by_event ON games (event) WHERE event IS NOT NULL",
    "ALTER TABLE playing ADD event TEXT",
    "ALTER TABLE playing ADD written INTEGER DEFAULT 0",
    "ALTER TABLE reviews ADD seat_errors TEXT",
    "ALTER TABLE reviews ADD findings TEXT",
    "ALTER TABLE reviews ADD written INTEGER DEFAULT 0",
    """CREATE TABLE documents (
        kind TEXT, person TEXT, key TEXT, body TEXT, private INTEGER, written INTEGER, crc INTEGER,
        PRIMARY KEY (kind, person, key)
    )""",
    "DROP TRIGGER recorded",
    f"""CREATE TRIGGER recorded AFTER INSERT ON games BEGIN
        DELETE FROM playing WHERE sitting = new.sitting;
        {_COUNT_NEW_GAME}
    END""",
    f"""CREATE TRIGGER recounted AFTER UPDATE OF renamed ON games BEGIN
        UPDATE tallies SET
            wins = wins - (old.winner IS 0),
            losses = losses - (old.winner IS 1),
            ties = ties - (old.winner IS NULL)
        WHERE seats = old.seats;
        DELETE FROM tallies WHERE seats = old.seats AND wins + losses + ties = 0;
        {_COUNT_NEW_GAME}
    END""",
)

# `upgrade.py` then gives the rows their people. The schema's text must fit in the first page: any
# more would go at the end of the file, and then one that is cut short could not be salvaged.
_FORMAT_3 = (
    "DROP TRIGGER recorded",
    "DROP TRIGGER recounted",
    """CREATE TABLE people (
        id TEXT, name TEXT, distant INTEGER, removed INTEGER, joined TEXT, written INTEGER,
        crc INTEGER, PRIMARY KEY (id, written)
    )""",
    "ALTER TABLE games ADD people TEXT",
    "ALTER TABLE games ADD seating TEXT AS (seats || '|' || coalesce(people, ''))",
    "ALTER TABLE playing ADD people TEXT",
    "ALTER TABLE games ADD short INTEGER DEFAULT 0",
    "ALTER TABLE tallies RENAME seats TO seating",
    *(f"ALTER TABLE tallies ADD short_{n} INTEGER DEFAULT 0" for n in ("wins", "losses", "ties")),
    "DROP INDEX games_by_seats",
    "DROP INDEX games_by_sitting",
    "CREATE INDEX games_by_seating ON games (seating, sort_time)",
    "CREATE INDEX playing_by_state ON playing (state)",
    """INSERT OR REPLACE INTO playing (sitting, state, time, moves, record)
    SELECT sitting, 'recorded', time, 0, '' FROM games WHERE sitting IS NOT NULL""",
    """CREATE TRIGGER recorded AFTER INSERT ON games BEGIN
        DELETE FROM playing WHERE sitting = new.sitting;
        INSERT INTO playing (sitting, state, time, moves, record)
        SELECT new.sitting, 'recorded', new.time, 0, '' WHERE new.sitting IS NOT NULL;
        INSERT INTO tallies (seating, wins, losses, ties) SELECT new.seating, 0, 0, 0
        WHERE NOT EXISTS (SELECT 1 FROM tallies WHERE seating = new.seating);
        UPDATE tallies SET wins = wins + (new.winner IS 0), losses = losses + (new.winner IS 1),
        ties = ties + (new.winner IS NULL) WHERE seating = new.seating AND NOT new.short;
        UPDATE tallies SET short_wins = short_wins + (new.winner IS 0),
        short_losses = short_losses + (new.winner IS 1),
        short_ties = short_ties + (new.winner IS NULL) WHERE seating = new.seating AND new.short;
    END""",
)

MIGRATIONS = (_FORMAT_1, _FORMAT_2, _FORMAT_3)
FORMAT = len(MIGRATIONS)
