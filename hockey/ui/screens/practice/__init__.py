"""The screens of practice. Each lies over the game in play, and none of them is recorded."""
