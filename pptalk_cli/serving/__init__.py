"""The platform put together, and the server that runs it."""
