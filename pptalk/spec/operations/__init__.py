"""From a valid document to its operations and their fields."""
