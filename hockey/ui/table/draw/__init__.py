"""Paints the table from a Stage, and changes nothing."""
