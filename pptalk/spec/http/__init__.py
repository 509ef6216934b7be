"""From an operation and its values to an HTTP request."""
