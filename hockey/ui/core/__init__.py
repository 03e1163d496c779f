"""The window, input, and what every screen is made of."""
