"""Things to play for: the season, a series, and the deal of the day. It draws nothing."""
