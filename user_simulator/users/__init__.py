"""The simulated customer: what it hears, what it decides, and the voices that word it."""
