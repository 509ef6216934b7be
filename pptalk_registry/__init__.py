"""The registry: the only writer of specs."""
