"""Training for `ruthless`, by self-play. See docs/contributors/ruthless.md."""
