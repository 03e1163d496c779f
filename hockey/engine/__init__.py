"""The rules of Hockey and the state of a game. Standard library only; it knows no screen."""
