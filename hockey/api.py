"""The public names. Import them from `hockey`."""

from hockey.engine.cards import Card
from hockey.engine.deals import cut
from hockey.engine.errors import IllegalPlay
from hockey.engine.events import Event
from hockey.engine.view import View
from hockey.game import Game
from hockey.players import player

__all__ = ["Card", "Event", "Game", "IllegalPlay", "View", "cut", "player"]
