"""Whether a value suits its field."""
