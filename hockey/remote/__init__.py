"""A game between distant friends. docs/contributors/protocol.md says how it works."""
