"""Model-written sets for the class assistant."""
