"""Things that a service keeps: found by name, held in hand, and changed without loss."""
