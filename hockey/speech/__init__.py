"""What to say about a game, and the voice that says it. docs/reference/speech.md is the manual."""
