"""The screens of a game with a distant friend."""
