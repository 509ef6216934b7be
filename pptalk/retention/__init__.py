"""How long each business keeps its customers' details, and the sweep that holds it to that."""
