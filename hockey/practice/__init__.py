"""Lessons, puzzles, mistakes to put right and the counting drill. None of it counts as a game."""
