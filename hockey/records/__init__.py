"""Game records: plain text that people can read, send or type. See docs/reference/records.md."""

FORMAT = 1
MAX_BYTES = 1_000_000
