"""Seeded random input at every screen."""

import hockey.ui  # noqa: F401  # It must be the one to import pygame.
