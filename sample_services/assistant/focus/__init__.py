"""Focus mode: interrupt for what is urgent, answer what can wait, and keep the rest for a digest."""
