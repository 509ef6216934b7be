"""The pages of focus mode, and its route for other messengers."""
