"""Hours, places, and the operations that a hosted business is given."""
