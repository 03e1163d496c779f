"""STATS inside the game, and the cabinet of feats."""
