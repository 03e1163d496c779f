"""The way in: the first launch, the front page, and who is playing."""
