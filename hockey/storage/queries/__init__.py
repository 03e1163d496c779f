"""Reading recorded games out of SCORES."""
