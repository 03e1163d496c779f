"""STATS as text."""
