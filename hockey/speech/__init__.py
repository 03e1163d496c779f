"""What to say about a game, and the voice that says it. docs/players/speech.md is the manual."""
