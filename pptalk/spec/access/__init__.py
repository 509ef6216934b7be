"""What of a document the public may see and do."""
