"""SCORES. A window writes through `autosave`, and `hockey.stats.history` reads the games."""
