"""A game between distant friends. docs/contributors/protocol.md says how it works."""

# The kind of document in SCORES that holds a waiting game. A launch can look without loading more.
DOCUMENT = "friends"
