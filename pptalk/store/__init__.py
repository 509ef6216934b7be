"""A narrow document store, on MongoDB or SQLite."""
