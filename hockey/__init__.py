"""Hockey, the Canadian card game. Only the names in `__all__` are public."""

__version__ = "1.0.0"
__all__ = ["Card", "Event", "Game", "IllegalPlay", "View", "cut", "player"]

# The names load at first use, since every command and every spoken line begins by importing this.
TYPE_CHECKING = False
if TYPE_CHECKING:
    from hockey.api import Card, Event, Game, IllegalPlay, View, cut, player
else:

    def __getattr__(name):
        if name not in __all__:
            raise AttributeError(f"module 'hockey' has no attribute {name!r}")
        from hockey import api

        return globals().setdefault(name, getattr(api, name))

    def __dir__():
        return sorted({*globals(), *__all__})
