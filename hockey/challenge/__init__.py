"""Challenges: two people play one deal against one computer, and swap their games as a line."""
