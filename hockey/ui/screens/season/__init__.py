"""The season, a series and the deal of the day, on screen."""
