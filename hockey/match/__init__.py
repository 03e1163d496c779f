"""Computer against computer, with no window."""
