"""Training for `ruthless`, by self-play. See docs/ruthless.md."""
