"""What a document leaves unsaid about a field: its kind, its label and its question."""
