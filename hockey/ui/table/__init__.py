"""The table: what is on it, how it is drawn, and the order in which things happen."""
