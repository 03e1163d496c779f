"""Challenges: taking one up, playing it, comparing the games, and the record."""
