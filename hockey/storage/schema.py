"""Format 1 of SCORES. The manual explains each column; a change here is a new format."""

APPLICATION_ID = int.from_bytes(b"HOKY")
FORMAT = 1

STATEMENTS = (
    f"PRAGMA application_id = {APPLICATION_ID}",
    f"PRAGMA user_version = {FORMAT}",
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
