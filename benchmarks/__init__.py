"""Speed and scale measurements."""
