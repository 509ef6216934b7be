"""What one bad neighbour costs another visitor."""
