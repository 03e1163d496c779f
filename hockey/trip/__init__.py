"""The rules of the Road Trip: eight short games, with gear to choose. It knows no screen."""
