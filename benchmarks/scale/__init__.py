"""How the cost of a turn grows with the catalogue, the conversation and the crowd."""
