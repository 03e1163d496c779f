"""The Road Trip's screens. `journey.py` leads from each to the next."""
