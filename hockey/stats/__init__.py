"""Figures from the recorded games, for the terminal, the window and other programs."""
