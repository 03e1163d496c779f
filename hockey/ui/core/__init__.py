"""The window and its loop, input, and what every screen is made of."""
