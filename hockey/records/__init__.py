"""Game records: plain text that a person can read, send or type. See docs/players/records.md."""

FORMAT = 1
MAX_BYTES = 1_000_000
