"""A class of simulated teachers and students who use the demo's assistant at the same time."""
